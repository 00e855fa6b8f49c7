import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { which } from '../../scripts/programs.js';
import { startGitHub } from '../support/github-api.js';
import { configMap, deployment, secret } from '../support/objects.js';
import { LOGIN, startRegistry } from '../support/registry.js';
import { artifactRoutes } from '../support/runs.js';
import { listen } from '../support/servers.js';
import { suite } from '../support/suites.js';
import { startTokenService } from '../support/token-service.js';
import { Workspace } from '../support/workspace.js';

suite('stores', ['docker-registry', 'git', 'oras', 'zip', 'openssl'], () => {
  const space = new Workspace({
    'v1/all.yaml': [configMap('a'), configMap('stale')],
    'v2/all.yaml': deployment('web'),
    'plain/a.yaml': secret('db', { a: 'b' }),
  });
  const git = (command) => space.exec('git', command.split(' '));
  const bare = async (name) => (
    await git(`init -q --bare -b main ../${name}`),
    `git+file://${space.path(`../${name}`)}`
  );
  const runs = {};
  let registry, github;
  beforeAll(async () => {
    [registry, github] = await Promise.all([startRegistry(space), startGitHub(artifactRoutes(runs))]);
    space.write({
      '../home/.docker/config.json': registry.dockerConfig,
      '../home/.gitconfig': '[core]\nautocrlf = true\n',
    });
    Object.assign(space.env, { GITHUB_API_URL: github.url, GITHUB_TOKEN: 'good' });
    await space.ok('keygen keys');
  });
  afterAll(() => Promise.all([registry.stop(), github.close()]));

  const render = (source, to, ...more) =>
    space.ok(['render', source, '--name', 'shop', '--sign-key', 'keys/signing.key', '--to', to, ...more]);
  /** Only a runner can upload an artifact, which the tests under act do. Here a stand-in for GitHub is given the file. */
  async function asArtifact(source, more) {
    const id = Object.keys(runs).length + 1;
    const { digest } = await render(source, `../runs/${id}/shop.tgz`);
    runs[id] = { file: space.path(`../runs/${id}/shop.tgz`), digest, ...more };
    return { digest, ref: `artifact://shop?run=${id}&repo=org/app#${digest}` };
  }

  describe.each([
    ['file', () => 'out/shop.tgz'],
    ['folder', () => 'out/shop/'],
    ['oci', () => `oci://${registry.host}/org/contract:v1`],
    ['git', async () => `${await bare('contract.git')}?ref=live&path=apps/shop`],
    ['artifact', () => undefined],
  ])('the contract of %s', (store, locate) => {
    const isRemote = !['file', 'folder'].includes(store);
    let place, first, second;
    beforeAll(async () => {
      place = await locate();
      const put = (source) => (place ? render(source, place) : asArtifact(source));
      [first, second] = [await put('v1'), await put('v2')];
      place ??= second.ref.split('#')[0];
    });

    test('gives back the latest bundle, with its digest and signature', async () => {
      expect(await space.ok(['inspect', place, '--verify-key', 'keys/signing.pub'])).toMatchObject({
        digest: second.digest,
        signer: expect.any(String),
      });
      expect((await space.ok(['inspect', second.ref])).digest).toBe(second.digest);
    });

    test("never gives another bundle for a pin, and a remote store's reference outlives a move", async () => {
      await space.fails(4, ['inspect', `${place}#${first.digest}`]);
      expect((await space.run(['inspect', first.ref])).code).toBe(isRemote ? 0 : 4);
    });

    test('a remote bundle is used only if it is pinned, verified or expressly allowed', async () => {
      const codes = [
        [place],
        [second.ref],
        [place, '--verify-key', 'keys/signing.pub'],
        [place, '--allow-unverified'],
      ].map(async (args, index) => {
        return (await space.run(['promote', ...args, '--to', `copy-${index}.tgz`])).code;
      });
      expect(await Promise.all(codes)).toEqual([isRemote ? 4 : 0, 0, 0, 0]);
      expect(await space.fails(isRemote ? 4 : 2, ['deploy', place])).toMatch(
        isRemote ? /#sha256:DIGEST.*--verify-key.*--allow-unverified/ : /no cluster/,
      );
      // These change nothing, and so need neither.
      await space.ok(['inspect', place]);
      expect((await space.ok(['diff', place, '--against', place])).changed).toBe(false);
    });

    test('Secrets go to a remote store only when that is allowed', async () => {
      expect(
        (
          await space.run(['render', 'plain', '--to', store === 'artifact' ? 'artifact://shop' : place])
        ).stderr.includes('in the clear'),
      ).toBe(isRemote);
    });
  });

  test('one bundle travels from an artifact through a registry and git to a file', async () => {
    let { ref, digest } = await asArtifact('v1');
    for (const to of [
      `oci://${registry.host}/org/travel:rc`,
      `oci://${registry.host}/org/travel:live`,
      await bare('travel.git'),
      'arrived.tgz',
    ]) {
      ({ ref } = await space.ok(['promote', ref.split('#')[0], '--to', to, '--verify-key', 'keys/signing.pub']));
    }
    expect(await space.ok('inspect arrived.tgz --verify-key keys/signing.pub')).toMatchObject({
      digest,
      signer: expect.any(String),
    });
  });

  test("an artifact from a fork's run needs a pin, whatever else is given", async () => {
    const { ref } = await asArtifact('v1', { fork: true });
    expect(
      await space.fails(4, ['deploy', ref.split('#')[0], '--allow-unverified', '--verify-key', 'keys/signing.pub']),
    ).toMatch(/fork/);
    await space.ok(['promote', ref, '--to', 'fork.tgz']);
  });

  test('oras pulls the bundle, and sees its type and annotations', async () => {
    const image = `${registry.host}/org/oras:v1`;
    const env = { GITHUB_REPOSITORY: 'org/app', GITHUB_RUN_ID: '1', GITHUB_SHA: 'abc' };
    const { digest } = await space.ok(['render', 'v1', '--name', 'shop', '--to', `oci://${image}`], { env });
    await space.exec('oras', ['pull', '--plain-http', '--output', 'pulled', image]);
    expect((await space.ok('inspect pulled/shop.waybill.tgz')).digest).toBe(digest);
    expect(JSON.parse(await space.exec('oras', ['manifest', 'fetch', '--plain-http', image]))).toMatchObject({
      artifactType: 'application/vnd.waybill.bundle.v1',
      annotations: {
        'org.opencontainers.image.source': 'https://github.com/org/app',
        'org.opencontainers.image.revision': 'abc',
      },
    });
  });

  test('a registry takes bearer tokens, with the login from a credential helper', async () => {
    const tokens = await startTokenService(space);
    const guarded = await startRegistry(space, tokens.auth);
    const helper = `#!/bin/sh\necho '${JSON.stringify({ Username: LOGIN.username, Secret: LOGIN.password })}'\n`;
    space.write({
      '../bin/docker-credential-test': helper,
      '../helped/config.json': { credHelpers: { [guarded.host]: 'test' } },
    });
    const env = { DOCKER_CONFIG: space.path('../helped'), PATH: `${space.path('../bin')}:${space.env.PATH}` };
    try {
      const to = `oci://${guarded.host}/org/shop:v1`;
      expect(await space.fails(2, ['render', 'v1', '--to', to])).toMatch(/Not allowed to push.*docker login/);
      const { ref, digest } = await space.ok(['render', 'v1', '--to', to], { env });
      expect((await space.ok(['inspect', ref], { env })).digest).toBe(digest);
    } finally {
      await Promise.all([guarded.stop(), tokens.close()]);
    }
  });

  test('credentials do not follow a redirect to another host', async () => {
    const { digest } = await render('v1', `oci://${registry.host}/org/moved:v1`);
    const given = [];
    const storage = await listen(
      http.createServer((request, response) => {
        given.push(request.headers.authorization);
        const hash = request.url.slice(1);
        response.end(
          readFileSync(space.path(`${registry.data}/docker/registry/v2/blobs/sha256/${hash.slice(0, 2)}/${hash}/data`)),
        );
      }),
    );
    const front = await listen(
      http.createServer(({ url, headers }, response) => {
        const hash = /blobs\/sha256:(\w+)/.exec(url)?.[1];
        if (hash && headers.authorization) return response.writeHead(307, { location: `${storage.url}/${hash}` }).end();
        http.get(`http://${registry.host}${url}`, { headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        );
      }),
    );
    space.write({ '../front/config.json': { auths: { [front.url]: LOGIN } } });
    const fetched = await space.ok(`inspect oci://127.0.0.1:${front.port}/org/moved:v1`, {
      env: { DOCKER_CONFIG: space.path('../front') },
    });
    await Promise.all([storage.close(), front.close()]);
    expect([fetched.digest, given]).toEqual([digest, [undefined]]);
  });

  test('git gets a readable folder: stale files go, other paths stay, and nothing new makes no commit', async () => {
    const remote = await bare('folder.git');
    await render('v1', `${remote}?path=other`);
    for (const source of ['v1', 'v2', 'v2']) await render(source, remote);
    await git('clone -q ../folder.git clone');
    expect((await git('-C clone rev-list --count HEAD')).trim()).toBe('3');
    expect(space.list('clone/shop/default')).toEqual(['shop/deployment_default_web.yaml']);
    for (const folder of ['shop', 'other']) await space.ok(`inspect clone/${folder} --verify-key keys/signing.pub`);
    expect(await space.fails(2, ['render', 'v1', '--to', `${remote}?path=shop/default`])).toMatch(
      /something other than a bundle/,
    );
  });

  test('pushes that race all land, and none is forced', async () => {
    const remote = await bare('race.git');
    await git('-C ../race.git config receive.denyNonFastForwards true');
    await Promise.all(['a', 'b', 'c', 'd'].map((path) => render('v1', `${remote}?ref=main&path=${path}`)));
    expect((await git('-C ../race.git ls-tree --name-only main')).trim().split('\n')).toEqual(['a', 'b', 'c', 'd']);
  });

  test("the token goes to the run's own git server alone, and into no argument list or log", async () => {
    await bare('http.git');
    const given = new Set();
    const server = await listen(
      http.createServer(async (request, response) => {
        given.add(request.headers.authorization);
        if (!request.headers.authorization) return response.writeHead(401).end();
        const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?');
        const cgi = {
          GIT_PROJECT_ROOT: space.root,
          GIT_HTTP_EXPORT_ALL: '1',
          REMOTE_USER: 'me',
          REQUEST_METHOD: request.method,
          CONTENT_TYPE: request.headers['content-type'],
        };
        const backend = spawn(which('git'), ['http-backend'], {
          env: { ...cgi, PATH_INFO, QUERY_STRING, GIT_PROTOCOL: request.headers['git-protocol'] },
        });
        request.pipe(backend.stdin);
        const answer = await buffer(backend.stdout);
        const end = answer.indexOf('\r\n\r\n');
        response
          .writeHead(200, { 'content-type': /Content-Type: (\S+)/.exec(answer)[1] })
          .end(answer.subarray(end + 4));
      }),
    );
    space.write({ '../spy/git': `#!/bin/sh\necho "$@" >> "$HOME/git-args"\nexec ${which('git')} "$@"\n` });
    const env = { GITHUB_TOKEN: 'token-value', PATH: `${space.path('../spy')}:${space.env.PATH}` };
    const push = (more) =>
      space.run(['render', 'v1', '--to', `git+${server.url}/http.git`], { env: { ...env, ...more } });
    expect([(await push()).code, [...given]]).toEqual([1, [undefined]]);
    const { code, output } = await push({ GITHUB_SERVER_URL: server.url });
    await server.close();
    const header = btoa('x-access-token:token-value');
    expect([code, given.has(`Basic ${header}`)]).toEqual([0, true]);
    expect(output + space.read('../home/git-args')).not.toMatch(new RegExp(`token-value|${header}`));
    expect(await space.fails(2, 'inspect git+https://me:token-value@127.0.0.1/a.git')).not.toContain('token-value');
  });
});
