import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { serveFolder } from '../support/file-server.js';
import { config, configMap, deployment, plainApp } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

suite('fetched sources and pinned images', ['git', 'oras', 'zip', 'docker-registry'], () => {
  const space = new Workspace({ 'src/k8s/a.yaml': configMap('a'), 'src/other.yaml': configMap('other') });
  let registry, web;
  beforeAll(async () => {
    [registry, web] = await Promise.all([startRegistry(space), serveFolder(space.dir)]);
    space.write({ '../home/.docker/config.json': registry.dockerConfig });
  });
  afterAll(() => Promise.all([registry.stop(), web.close()]));
  const inSource = (command) => space.exec(command.split(' ')[0], command.split(' ').slice(1), { cwd: 'src' });
  async function fetched(source) {
    const { profiles } = await space
      .write({ 'waybill.yaml': config({ apps: { web: plainApp('.', { fetch: [source] }) } }) })
      .ok('render --to ../out/');
    const [{ digest }] = JSON.parse(space.read('../out/provenance.json')).predicate.buildDefinition
      .resolvedDependencies;
    return [profiles[0].apps[0].objects.map(({ name }) => name), digest];
  }

  test('a git ref is resolved on every render', async () => {
    await inSource('git init -q -b live');
    for (const name of ['b', 'c']) {
      space.write({ 'src/k8s/moving.yaml': configMap(name) });
      for (const command of ['git add .', 'git commit -qm x']) await inSource(command);
      const gitCommit = (await inSource('git rev-parse HEAD')).trim();
      expect(await fetched({ git: { url: `file://${space.path('src')}`, ref: 'live', path: 'k8s' } })).toEqual([
        ['a', name],
        { gitCommit },
      ]);
    }
  });

  test.each([
    ['a.tgz', 'tar -czf ../a.tgz k8s/a.yaml'],
    ['a.zip', 'zip -q ../a.zip k8s/a.yaml'],
  ])('the archive %s is checked against its hash', async (name, command) => {
    await inSource(command);
    const http = { url: `${web.url}/${name}`, path: 'k8s', sha256: sha256(readFileSync(space.path(name))) };
    expect(await fetched({ http })).toEqual([['a'], { sha256: http.sha256 }]);
    await expect(fetched({ http: { ...http, sha256: sha256('other') } })).rejects.toThrow(/has the sha256/);
  });

  test('an OCI artifact gives its files and digest, and pinImages gives the digest of an index', async () => {
    const image = `${registry.host}/org/files:v1`;
    await inSource(`oras push --plain-http ${image} other.yaml`);
    const manifest = await inSource(`oras manifest fetch --plain-http ${image}`);
    expect(await fetched({ oci: { image } })).toEqual([['other'], { sha256: sha256(manifest) }]);

    const mediaType = 'application/vnd.oci.image.index.v1+json';
    const entry = {
      mediaType: JSON.parse(manifest).mediaType,
      digest: `sha256:${sha256(manifest)}`,
      size: manifest.length,
      platform: { os: 'linux', architecture: 'amd64' },
    };
    const multi = image.replace('v1', 'multi');
    space.write({
      'index.json': { schemaVersion: 2, mediaType, manifests: [entry] },
      'pinned/a.yaml': deployment('web', multi),
    });
    await inSource(`oras manifest push --plain-http ${multi} ../index.json`);
    const { profiles } = await space.ok('render pinned --pin-images');
    expect(profiles[0].apps[0].images).toEqual([`${multi}@sha256:${sha256(space.read('index.json'))}`]);
    expect(await space.fails(2, `render pinned --pin-images --image ${multi}-gone`)).toMatch(/has no multi-gone/);
  });
});
