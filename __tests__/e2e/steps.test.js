import { cpSync } from 'node:fs';
import { ENTRY, which } from '../../scripts/programs.js';
import { config, configMap, secret } from '../support/objects.js';
import { IMAGE, withPodman } from '../support/podman.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';
import { stringify } from 'yaml';

/** A workspace whose one app has the ConfigMap `first`, and then the given steps. */
const after = (steps, files, fields) => {
  const render = [{ manifests: { paths: ['first.yaml'] } }, ...[steps].flat()];
  return {
    'first.yaml': configMap('first'),
    'waybill.yaml': config({ apps: { web: { render } }, ...fields }),
    ...files,
  };
};
const dataOf = async (space, options) => {
  await space.ok('render --to ../out/', options);
  return Object.fromEntries((await space.objects('../out')).map(({ metadata, data }) => [metadata.name, data]));
};
const yamlMap = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  key: ${value}\n`;
const values = { values: { word: 'given' } };
const FIRST = { first: { key: 'value' } };
const MADE = { ...FIRST, made: { key: 'given' } };
const chart = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: c\nversion: 1.0.0\n',
  'chart/templates/a.yaml': yamlMap('made', '{{ .Values.word }}'),
};
const MAP = `{apiVersion: "v1", kind: "ConfigMap", metadata: {name: "made"}, data: {key: WORD}}`;

const STEPS = [
  [
    'script',
    [],
    { script: { path: 'a.ts', inputs: ['lib'], ...values } },
    {
      'a.ts':
        "import { make } from './lib/make.js';\nexport default ({ objects, values }: any) => (console.log('noise'), [objects, make(values.word)]);",
      'lib/make.ts': `export const make = (WORD: string): object => (${MAP});`,
    },
  ],
  [
    'command',
    [],
    { command: { run: ['./make'], ...values } },
    { make: `#!/bin/sh\ncat\necho ---\ncat <<END\n${yamlMap('made', '$(cut -d\\" -f4 "$WAYBILL_VALUES")')}END\n` },
  ],
  ['helm', ['helm'], { helm: { chart: 'chart', ...values } }, chart],
  [
    'helmfile',
    ['helmfile', 'helm'],
    { helmfile: { path: 'helmfile.yaml' } },
    {
      ...chart,
      'helmfile.yaml': stringify({
        releases: [
          { name: 'a', namespace: 'x', chart: './chart', values: [values.values] },
          { name: 'b', chart: './chart', installed: false },
        ],
      }),
    },
  ],
  [
    'jsonnet',
    ['jsonnet'],
    { jsonnet: { path: 'j/main.jsonnet', libraries: ['lib'], ...values } },
    {
      'j/main.jsonnet': "{nested: [import 'map.libsonnet']}",
      'lib/map.libsonnet': MAP.replace('WORD', "std.extVar('values').word"),
    },
  ],
  [
    'cue',
    ['cue'],
    { cue: { path: 'c', ...values } },
    { 'c/main.cue': `package main\nvalues: word: string\nmaps: made: ${MAP.replace('WORD', 'values.word')}\n` },
  ],
  [
    'ytt',
    ['ytt'],
    { ytt: { paths: ['y'], ...values } },
    { 'y/a.yml': `#@ load("@ytt:data", "data")\n---\n${yamlMap('made', '#@ data.values.word')}` },
  ],
  [
    'kpt',
    ['kpt'],
    { kpt: { path: 'pkg', allowExec: true } },
    {
      'pkg/a.yaml': yamlMap('made', 'blank'),
      'pkg/Kptfile':
        'apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata:\n  name: pkg\npipeline:\n  mutators:\n    - exec: sed s/blank/given/\n',
    },
  ],
];

for (const [name, programs, step, files] of STEPS) {
  suite(`the ${name} step`, ['kubectl', ...programs], () => {
    test.concurrent(
      'keeps the objects so far, adds its own, and leaves the checkout and the temporary folder as they were',
      async () => {
        const space = new Workspace(after(step, files));
        const before = space.list().map((file) => [file, space.read(file)]);
        expect(await dataOf(space)).toEqual(MADE);
        expect([space.list().map((file) => [file, space.read(file)]), space.list('../tmp')]).toEqual([before, []]);
      },
    );
  });
}

suite('custom steps', ['kubectl', 'kustomize', 'helm'], () => {
  const shell = (script, options) => ({ command: { run: ['sh', '-c', script], ...options } });

  test('ytt gets exactly its files, values and flags', async () => {
    const step = { ytt: { paths: ['y'], ignoreUnknownComments: true, fileMarks: ['a:type=data'], ...values } };
    const space = new Workspace(
      after(step, {
        'y/a.yml': '',
        '../bin/ytt': `#!/bin/sh\n[ $1 = version ] && exit\ncat\necho "---\n${yamlMap('args', '$*')}"`,
      }),
    );
    const { args } = await dataOf(space, { env: { PATH: `${space.path('../bin')}:${space.env.PATH}` } });
    expect(args.key).toMatch(
      /^--file=- --file=y --data-values-file=\S+values.yaml --ignore-unknown-comments --file-mark=a:type=data$/,
    );
  });

  test('see only the files and variables that they declare', async () => {
    const script = `echo "${yamlMap('seen', '$(find . ../x -type f | xargs) [$WANTED$GITHUB_TOKEN$ACTIONS_RUNTIME_TOKEN$INPUT_TOKEN]')}"`;
    const space = new Workspace(
      after(shell(script, { inputs: ['*.txt', '../x'], env: ['WANTED', 'INPUT_TOKEN'], output: 'add' }), {
        'a.txt': '',
        'b.md': '',
        '../x/c': '',
      }),
    );
    const env = { WANTED: 'yes', GITHUB_TOKEN: 'no', ACTIONS_RUNTIME_TOKEN: 'no', INPUT_TOKEN: 'no' };
    expect(await dataOf(space, { env })).toEqual({ ...FIRST, seen: { key: './a.txt ../x/c [yes]' } });
  });

  test.each([
    [
      'a failure shows stderr without secrets, and then no stdout',
      shell('echo manifest; echo "bad $DB_PASSWORD" >&2; exit 3', { env: ['DB_PASSWORD'] }),
      2,
      /^error: waybill.yaml:\d+: sh failed with exit code 3:\n {2}bad \*\*\*\nHelp for .*\n$/,
    ],
    ['the time is limited', shell('exec sleep 60', { timeout: '0.3s' }), 1, /did not finish within 0.3s/],
    ['the output is limited', shell('exec yes', { maxOutputMiB: 1 }), 1, /wrote more than 1 MiB/],
    ['a script that throws is shown at its own line', { script: { path: 'throws.ts' } }, 2, /throws.ts:4: no luck/],
    ['so is a syntax error', { script: { path: 'broken.js' } }, 2, /broken.js:2: Syntax error/],
    ['also in nested functions with types', { script: { path: 'broken.ts' } }, 2, /broken.ts:4: Syntax error/],
    [
      'and a chart that it cannot render',
      { script: { path: 'chart.js' } },
      2,
      /chart.js:2: .*nowhere has no Chart.yaml/,
    ],
    [
      'a script that reads what it did not declare is told so',
      { script: { path: 'reads.js' } },
      2,
      /reads.js:2: .*only its "inputs"/,
    ],
  ])('%s', async (_, step, code, message) => {
    const scripts = {
      'throws.ts': 'interface A {\n  a: string }\nexport default (): A => {\n  throw new Error("no luck");\n};',
      'broken.ts':
        'export default async (a: object): Promise<[]> => {\n  return [].map((b) => {\n    b;\n    1 2;\n  });\n};',
      'broken.js': 'export default () => [\n  1 2];',
      'chart.js': 'export default ({ helm }) =>\n  helm("nowhere");',
      'reads.js': 'import fs from "node:fs";\nexport default () => fs.readFileSync("first.yaml");',
    };
    expect(
      await new Workspace(after(step, scripts)).fails(code, 'render', { env: { DB_PASSWORD: 'canary-value' } }),
    ).toMatch(message);
  });

  test("a KRM function's results are errors and warnings, which --strict makes fail", async () => {
    const result = (severity) =>
      `cat; echo 'results: [{message: too small, severity: ${severity}, resourceRef: {kind: ConfigMap, name: first}}]'`;
    const space = (severity) => new Workspace(after(shell(result(severity), { protocol: 'krm' })));
    const message = /first.yaml:1: sh: ConfigMap "first": too small/;
    expect(await space('error').fails(2, 'render')).toMatch(message);
    expect(await space('warning').fails(0, 'render')).toMatch(message);
    expect(await space('warning').fails(2, 'render --strict')).toMatch(message);
  });

  suite("on the Action's version of Node", ['node24'], () => {
    test('a script returns text with a Unicode line separator', async () => {
      const script = 'export default () => ({ files: { "a.txt": "a\\u2028b" } });';
      const space = new Workspace(after({ script: { path: 'a.mjs' } }, { 'a.mjs': script }));
      await space.exec(which('node24'), [ENTRY, 'render', '--to', 'out/']);
      expect(space.read('out/default/web/a.txt')).toBe('a\u2028b');
    });
  });

  test('a script gets its profile and images, builds kustomizations, and returns plain files', async () => {
    const script =
      'export default ({ profile, images, kustomize }) => ({ objects: kustomize("k"), files: { "a/b.json": { profile, images } } });';
    const space = new Workspace(
      after(
        { script: { path: 'a.mjs' } },
        { 'a.mjs': script, 'k/kustomization.yaml': 'resources: [a.yaml]', 'k/a.yaml': yamlMap('k', 'x') },
        { profiles: { live: {} } },
      ),
    );
    await space.ok('render --to out/ --image web=web:2');
    expect(space.list('out/live/web')).toEqual(['a/b.json', 'configmap_default_k.yaml']);
    expect(JSON.parse(space.read('out/live/web/a/b.json'))).toEqual({ profile: 'live', images: { web: 'web:2' } });
  });

  test("kustomize patches the objects so far, and a chart's renamed hook and password stay what they were", async () => {
    const patch = { target: { name: 'first' }, patch: '- {op: replace, path: /data/key, value: patched}' };
    const steps = [{ helm: { chart: 'store' } }, { kustomize: { path: 'part', patches: [patch] } }];
    const space = new Workspace(
      after(steps, {
        'part/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nnamePrefix: my-\n',
      }),
    );
    cpSync('__tests__/fixtures/charts', space.dir, { recursive: true });
    expect((await dataOf(space))['my-first']).toEqual({ key: 'patched' });
    const { files } = JSON.parse(space.read('../out/waybill.json')).profiles.default.apps.web;
    const file = (name) => files.find(({ object }) => object?.name === name);
    expect([file('my-login').generated, file('my-check').role]).toEqual([['password'], 'hook']);
    expect(JSON.stringify(await space.objects('../out'))).not.toContain('internal.');
  });
});

suite('the sops step', ['sops', 'helm', 'kubectl'], () => {
  test('what it decrypts is secret from then on, wherever it ends up', async () => {
    const steps = [{ sops: { paths: ['db.yaml'], valuesFiles: ['values.yaml'] } }, { helm: { chart: 'chart' } }];
    const space = new Workspace(
      after(steps, { ...chart, 'db.yaml': secret('db', { key: 'canary-one' }), 'values.yaml': 'word: canary-two\n' }),
    );
    const { sealing } = await space.ok('keygen ../keys');
    for (const file of ['db.yaml', 'values.yaml'])
      await space.exec('sops', ['--encrypt', '--in-place', '--age', sealing.publicKey, file]);
    expect(await space.fails(2, 'render db.yaml')).toMatch(/is encrypted/);
    space.env.SOPS_AGE_KEY_FILE = sealing.privateKeyFile;
    expect(await dataOf(space)).toMatchObject({ made: { key: 'canary-two' } });
    expect((await space.run('inspect ../out --objects')).stdout).not.toContain('canary');
    expect(await space.fails(2, 'render --to artifact://x')).toMatch(
      /ConfigMap default\/made, Secret default\/db would go/,
    );
    await space.ok(['render', '--to', '../sealed/', '--seal-to', sealing.publicKey]);
    const kept = ['../sealed', '../home'].flatMap((folder) =>
      space.list(folder).map((file) => space.read(`${folder}/${file}`)),
    );
    expect(kept.join()).not.toContain('canary');
  });
});

test("a container's inputs lie under RUNNER_TEMP, which an engine in another container can see", async () => {
  const space = new Workspace({
    '../bin/docker': `#!/bin/sh\n[ "$1" = run ] || { echo '[{"Id":"sha256:0"}]'; exit; }\necho "$@" > "$HOME/args"\necho '${JSON.stringify(configMap('a'))}'`,
    '../work/.keep': '',
    'waybill.yaml': config({ apps: { web: { render: [{ container: { image: 'tool', engine: 'docker' } }] } } }),
  });
  await space.ok('render', {
    env: { PATH: `${space.path('../bin')}:${space.env.PATH}`, RUNNER_TEMP: space.path('../work') },
  });
  expect(space.read('../home/args')).toContain(`--volume=${space.path('../work')}/`);
  expect(space.list('../work')).toEqual(['.keep']);
});

clusterSuite('containers and examples', ['podman', 'conmon', 'runc', 'busybox', 'helm'], () => {
  test('a container has no network, capabilities, root or writable input, and its digest is recorded', async () => {
    const facts =
      '$(id -u) $(ls /sys/class/net) $(grep CapBnd /proc/self/status | sed "s/.*\t//") $(touch /x in.txt 2>&1 | grep -c Read-only) $(cat in.txt) [$WANTED$GITHUB_TOKEN]';
    const step = {
      container: {
        image: IMAGE,
        args: ['sh', '-c', `cat; echo "---\n${yamlMap('facts', facts)}"`],
        inputs: ['in.txt'],
        env: ['WANTED'],
      },
    };
    const space = await withPodman(new Workspace(after(step, { 'in.txt': 'read' })));
    expect(await dataOf(space, { env: { WANTED: 'yes', GITHUB_TOKEN: 'no' } })).toEqual({
      ...FIRST,
      facts: { key: '65534 lo 0000000000000000 2 read [yes]' },
    });
    const digest = (await space.exec('podman', ['image', 'inspect', '--format={{.Digest}}', IMAGE])).trim();
    expect(space.read('../out/provenance.json')).toContain(digest.slice(7));

    space.write(after({ container: { image: IMAGE, args: ['sleep', '60'], timeout: '2s' } }));
    expect(await space.fails(1, 'render')).toMatch(/did not finish/);
    expect((await space.exec('podman', ['ps', '--quiet'])).trim()).toBe('');
  });

  test.each([
    ['script', 'deployments', ['north', 'south']],
    ['container', 'configmaps', ['page-index']],
  ])('the %s example deploys', async (name, plural, names) => {
    const stage = name === 'container' ? await withPodman(new Stage()) : new Stage();
    cpSync(`examples/${name}`, stage.dir, { recursive: true });
    await stage.ok(['run', '--namespace', stage.namespace, '--strict']);
    expect(await stage.names(plural)).toEqual(names);
  });
});
