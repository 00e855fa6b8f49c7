import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { configMap, deployment, secret } from '../support/objects.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const CANARY = 'canary-0f3a9c1d7e';
/** In base64 it has three forms, by its offset in the encoded text. */
const FORMS = [
  CANARY,
  ...[0, 1, 2].map((skip) => btoa(CANARY.slice(skip)).slice(0, 16)),
  createHash('sha256').update(CANARY).digest('hex'),
];
const leaks = (text) => FORMS.filter((form) => text.includes(form));
const unzipped = (bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString('latin1');

async function sealedStage() {
  const stage = new Stage();
  const [staging, production] = await Promise.all(
    ['staging', 'production'].map((name) => stage.ok(`keygen ../${name}`)),
  );
  stage.sealed = (apps, include) => {
    const profile = ({ sealing }, more) => ({ secrets: { sealTo: [sealing.publicKey], include }, ...more });
    return stage.bundle(apps, {
      profiles: { staging: profile(staging, { namespace: `${stage.namespace}-s` }), production: profile(production) },
    });
  };
  return stage;
}
const withKey = (name) => ['--profile', 'production', '--unseal-key', `../${name}/sealing.key`];

clusterSuite('sealed Secrets', ['age', 'helm', 'git'], () => {
  test.concurrent("open with their profile's key alone, and a missing or wrong key changes nothing", async () => {
    const stage = await sealedStage();
    const bundle = await stage.sealed([secret('db', { password: CANARY }), configMap('a')]);
    await stage.ok(['promote', bundle, '--to', 'out/']);
    const open = (key) =>
      stage.exec('age', [
        '--decrypt',
        '-i',
        `../${key}/sealing.key`,
        `out/production/web/secret_${stage.namespace}_db.yaml.age`,
      ]);
    expect(await open('production')).toContain(CANARY);
    await expect(open('staging')).rejects.toThrow(/no identity matched/);

    expect(await stage.fails(2, ['deploy', bundle, '--profile', 'production'])).toMatch(
      /has sealed files.*--unseal-key/,
    );
    expect(await stage.fails(4, ['deploy', bundle, ...withKey('staging')])).toMatch(/does not open/);
    expect(await api.get(`/api/v1/namespaces/${stage.namespace}`)).toBeUndefined();
    await stage.ok(['deploy', bundle, '--profile', 'production'], {
      env: { WAYBILL_UNSEAL_KEY: stage.read('../production/sealing.key') },
    });
    expect(atob((await stage.get('secrets/db')).data.password)).toBe(CANARY);
  });

  test.concurrent('need no key for inspect or a diff of two bundles', async () => {
    const stage = await sealedStage();
    const [first, second] = [
      await stage.sealed([secret('db', { a: 'b' })]),
      await stage.sealed([secret('db', { a: 'b' })]),
    ];
    expect((await stage.ok(['inspect', first, '--profile', 'staging', '--objects'])).yaml).toMatch(
      /# Secret \S+db is sealed/,
    );
    expect((await stage.ok(['diff', second, '--against', first, '--profile', 'production'])).changes).toMatchObject([
      { reason: expect.stringContaining('sealed') },
    ]);
    expect((await stage.ok(['diff', second, '--against', first, ...withKey('production')])).changed).toBe(false);
  });

  test.concurrent('a canary shows nowhere, in passing and failing runs of every command', async () => {
    const stage = await sealedStage();
    const marked = ['ConfigMap/private*'];
    const apps = (n, ...more) => ({
      web: [
        secret('db', { password: CANARY, n }),
        configMap(`private-${n}`, { url: `postgres://me:${CANARY}@db` }),
        ...more,
      ],
      chart: { deploy: { helm: {} }, objects: [secret('chart', { password: CANARY })] },
      tool: { deploy: { kubectl: {} }, objects: [secret('tool', { password: CANARY, n })] },
    });
    const [first, second] = [await stage.sealed(apps('1'), marked), await stage.sealed(apps('2'), marked)];
    stage.everyApp = { validate: false };
    const invalid = await stage.sealed(
      apps(
        '3',
        { ...secret('bad', undefined), data: { key: `${CANARY}!` } },
        { ...secret('typed', { pin: CANARY }), type: 'kubernetes.io/dockerconfigjson' },
      ),
      marked,
    );
    const crashing = await stage.sealed(apps('4', deployment('web', 'web:crash')), marked);
    await stage.exec('git', ['init', '--quiet', '--bare', '../remote.git']);
    stage.write({
      'broken/a.yaml': `kind: Secret\nstringData:\n  password: "${CANARY}\n`,
      'plain/a.yaml': secret('db', { password: CANARY }),
    });

    const key = { profile: 'production', 'unseal-key': stage.read('../production/sealing.key') };
    const release = { name: 'shop', namespace: stage.namespace };
    const git = `git+file://${stage.path('../remote.git')}`;
    const runs = [
      [2, { mode: 'render', source: 'broken' }],
      [2, { mode: 'render', source: 'plain', to: git }],
      [0, { mode: 'promote', bundle: first, to: `${git}\n../copy/` }],
      [0, { mode: 'inspect', bundle: first, objects: true, ...key }],
      [0, { mode: 'diff', bundle: first, ...key }],
      [0, { mode: 'deploy', bundle: first, ...key }],
      [0, { mode: 'diff', bundle: second, ...key }],
      [0, { mode: 'diff', bundle: second, against: first, ...key }],
      [1, { mode: 'deploy', bundle: invalid, ...key }],
      [1, { mode: 'deploy', bundle: crashing, grace: '1s', 'rollback-on-failure': true, ...key }],
      [0, { mode: 'deploy', bundle: second, ...key }],
      [2, { mode: 'rollback', ...release }],
      [0, { mode: 'rollback', ...release, ...key }],
      [0, { mode: 'history', ...release }],
    ];
    const seen = [];
    const play = async ([expected, inputs]) => {
      const { code, output, summary, outputs } = await stage.action(inputs);
      expect({ inputs, code, output }).toMatchObject({ code: expected });
      seen.push(output, summary, JSON.stringify(outputs));
    };
    for (const run of runs) await play(run);
    const ledger = (await stage.get('secrets')).items.filter(({ type }) => type.startsWith('waybill/'));
    seen.push(
      ...ledger.flatMap(({ data }) => Object.values(data).map((value) => unzipped(Buffer.from(value, 'base64')))),
    );
    await play([0, { mode: 'delete', ...release }]);

    const files = [
      first,
      ...['../tmp', '../home', '../copy'].flatMap((folder) => stage.list(folder).map((name) => `${folder}/${name}`)),
    ];
    seen.push(
      ...files.map((name) => unzipped(readFileSync(stage.path(name)))),
      await stage.exec('git', ['-C', '../remote.git', 'log', '--all', '-p', '--text']),
    );
    expect(leaks(seen.join('\n'))).toEqual([]);
    expect(leaks(stage.read('plain/a.yaml') + btoa(`x${CANARY}`))).toHaveLength(2);
  });
});
