import { cpSync } from 'node:fs';
import { config, configMap, deployment, hook, object, plainApp, secret } from '../support/objects.js';
import { policy } from '../support/policies.js';
import { Workspace } from '../support/workspace.js';

const NO_LATEST = { policy: { paths: ['policies/no-latest.yaml'] } };

function withChecks(fields, files) {
  const space = new Workspace({
    'waybill.yaml': config({ apps: { web: plainApp('web.yaml') }, ...fields }),
    'web.yaml': [configMap('a'), deployment('web', 'web')],
    ...files,
  });
  cpSync('examples/policies', space.path('policies'), { recursive: true });
  return space;
}

test.concurrent(
  'policies judge each profile after image replacement, from the cache and in a later render',
  async () => {
    const space = withChecks({
      checks: [NO_LATEST],
      profiles: { dev: { checks: null }, staging: {}, production: {} },
    });
    const { code, stdout } = await space.action({ mode: 'render', to: 'a.tgz' });
    expect([code, ...stdout.match(/^::error .*/gm)]).toEqual([
      2,
      expect.stringMatching(
        /file=web.yaml,line=\d\d::.*Profiles staging, production: Deployment "web" of app "web" violates policy "no-latest": .*: web$/,
      ),
    ]);

    const { provenance } = await space.ok('render --image web=web:1 --to a.tgz');
    const passed = [{ check: 'policy', name: 'no-latest', objects: 1 }];
    expect(provenance.checks).toEqual({ staging: passed, production: passed });

    space.write({ 'elsewhere/.keep': '' });
    const again = (image) => space.run(`render ../a.tgz --image web=${image} --to b.tgz --json`, { cwd: 'elsewhere' });
    expect((await again('web:latest')).json.error).toMatchObject({ code: 'check-failed', kind: 'input' });
    expect(space.list('elsewhere')).toEqual(['.keep']);
    expect((await again('web:2')).json.provenance.checks).toEqual(provenance.checks);
  },
);

test.concurrent(
  'a changed policy judges an app that comes from the cache, and a warning fails with --strict',
  async () => {
    const script = `export default () => [${JSON.stringify(configMap('made'))}];`;
    const space = withChecks(
      { checks: [{ policy: { paths: ['own'] } }], apps: { web: { render: [{ script: { path: 'a.js' } }] } } },
      {
        'a.js': script,
        'own/p.yml': policy('p', { validations: ['true'] }),
        'own/kustomization.yaml': 'resources: [p.yml]\n',
      },
    );
    await space.ok('render');
    space.write({ 'own/p.yml': policy('p', { binding: { validationActions: ['Warn'] } }) });
    const { stderr, json } = await space.run('render --json');
    expect([stderr, json.provenance]).toMatchObject([
      expect.stringMatching(/^warning: .*violates policy "p"/m),
      { cached: ['default/web'] },
    ]);
    expect(json.provenance.checks).toEqual({ default: [] });
    expect(await space.fails(2, 'render --strict')).toMatch(/^error: .*violates policy "p"/m);
  },
);

test.concurrent('a fault in a policy is reported at its line, and files with no binding are refused', async () => {
  const space = withChecks({ checks: [NO_LATEST] });
  const text = space.read('policies/no-latest.yaml');
  space.write({ 'policies/no-latest.yaml': text.replace('size(variables', 'sise(variables') });
  const line = text.split('\n').findIndex((each) => each.includes('size(variables')) + 1;
  expect(await space.fails(2, 'render')).toMatch(new RegExp(`no-latest.yaml:${line}: .*knows no function sise`));
  space.write({ 'policies/no-latest.yaml': text.split('---')[0] });
  expect(await space.fails(2, 'render')).toMatch(/waybill.yaml:\d+: These files check nothing/);
});

test.concurrent(
  'a program gets the objects with secrets hidden, and what it prints is shown when it fails',
  async () => {
    const space = new Workspace(
      {
        'deploy/waybill.yaml': config({
          checks: [{ run: ['./check', 'web:bad'] }],
          apps: { web: plainApp('web.yaml') },
        }),
        'deploy/web.yaml': [
          deployment('web'),
          secret('login', { key: 'canary-7f3a' }),
          configMap('copy', { url: 'db://canary-7f3a' }),
        ],
        'deploy/check':
          '#!/bin/sh\ncat > seen\nenv >> seen\nif grep -q "$1" seen; then printf "\\033[31mFAIL\\033[0m - $WAYBILL_PROFILE"; echo "1 failure" >&2; exit 3; fi\n',
      },
      { WAYBILL_SECRET_OTHER: 'canary-env' },
    );
    const { provenance } = await space.ok('render deploy --to a.tgz');
    expect(provenance.checks).toEqual({ default: [{ check: 'run', name: './check web:bad', objects: 3 }] });
    expect(space.read('deploy/seen')).toMatch(/kind: Secret/);
    expect(space.read('deploy/seen')).not.toMatch(new RegExp(`canary|${btoa('canary-7f3a').slice(0, 12)}`));

    const again = 'render a.tgz --image web=web:bad --to b.tgz';
    expect(await space.fails(4, again)).toMatch(/checks run commands.*--allow-commands[^]*\.\/check web:bad/);
    expect(await space.fails(2, `${again} --allow-commands`)).toMatch(
      /The check .\/check failed with exit code 3:\s+FAIL - default\s+1 failure/,
    );
    expect(await space.fails(2, 'render deploy --image web=web:bad')).toMatch(
      /^error: deploy\/waybill.yaml:\d+: The check/m,
    );
    expect((await space.ok(`${again} --skip-commands`)).provenance.checks).toEqual({ default: [] });
  },
);

test.concurrent('a failing command step shows what it printed, but none of the objects', async () => {
  const printed =
    'echo "apiVersion: v1\nkind: Secret\nstringData:\n  key: canary-new\ndata: {a: canary-flow}\nerror: no owner\n---\n  2 tests"';
  const space = new Workspace({
    'waybill.yaml': config({ apps: { web: { render: [{ command: { run: ['sh', '-c', `${printed}; exit 1`] } }] } } }),
  });
  expect(await space.fails(2, 'render')).toMatch(
    /sh failed with exit code 1:\s+error: no owner\s+2 tests\nHelp for .*\n$/,
  );
});

test.concurrent('schema findings have their lines, and kinds without a schema are counted once', async () => {
  const space = new Workspace({
    'a.yaml':
      'apiVersion: v1\nkind: Service\nmetadata:\n  name: a\nspec:\n  ports:\n    - port: 80\n      protocol: tcp\n',
    'b.yaml': ['a', 'b'].map((name) => object('example.com/v1', 'Widget', name)),
  });
  expect(await space.fails(2, 'render .')).toMatch(/^error: a.yaml:8: Service "a": spec.ports\[0\].protocol .*"TCP"/m);
  const { stderr } = await space.run('render b.yaml --strict');
  expect(stderr.match(/^.*Not checked.*/gm)).toEqual([expect.stringContaining('2 objects of Widget.example.com')]);
});

test.concurrent.each([
  ['pre-install', 2, /^error: .*violates/m],
  ['test', 0, /^warning: .*violates/m],
  ['pre-delete', 0, /^warning: .*violates/m],
])('a %s hook that violates a policy gives exit code %d', async (event, code, said) => {
  const web = plainApp('web.yaml', { deploy: { helm: {} } });
  const space = withChecks(
    { checks: [NO_LATEST], apps: { web } },
    { 'web.yaml': [configMap('a'), hook('h', event, 'task')] },
  );
  expect(await space.run('render')).toMatchObject({ code, stderr: expect.stringMatching(said) });
});
