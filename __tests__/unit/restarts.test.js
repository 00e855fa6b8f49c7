import { keyOf, refOf } from '../../src/kube/object.js';
import { checksumFor, noRestartPatch } from '../../src/kube/restart.js';
import { Restarts } from '../../src/plan/restarts/restarts.js';
import { configMap, deployment, secret, template } from '../support/objects.js';

const [THEN, NOW] = ['2030-01-01T00:00:00.000Z', '2030-01-02T00:00:00.000Z'];
const [DB, SETTINGS] = [refOf(secret('db')), refOf(configMap('settings'))];
const podsWith = (spec) => deployment('web', 'web:1', { template: template('web', 'web:1', spec) });
const withContainer = (fields) => podsWith({ containers: [{ name: 'main', ...fields }] });
const MOUNTS_DB = podsWith({ volumes: [{ secret: { secretName: 'db' } }] });
const earlier = (fields) => ({ app: 'base', object: keyOf(DB), key: 'password', time: THEN, ...fields });

function restartsOf({ changed = [], supplied = [], ledger, needs = {}, scope = { except: [] } }) {
  const apps = (scope.only ?? ['base', 'web']).map((name) => ({ name, entry: { needs: needs[name] ?? [] } }));
  const configs = apps.some(({ name }) => name === 'base')
    ? [{ app: 'base', ref: DB, changedKeys: changed, suppliedKeys: supplied }]
    : [];
  return new Restarts(configs, { apps, scope }, { pendingOrFailed: {}, ...ledger }, NOW);
}
const timeFor = (restarts, workload, { restartOnChange } = { restartOnChange: true }) =>
  restarts.carriedBy(workload, refOf(workload), 'web', restartOnChange)?.time;

const mountedAt = (mount, source = { secret: { secretName: 'db' } }) =>
  podsWith({ volumes: [{ name: 'a', ...source }], container: { volumeMounts: [{ name: 'a', ...mount }] } });
const RENAMED = { projected: { sources: [{ secret: { name: 'db', items: [{ key: 'password', path: 'conf/pw' }] } }] } };

test.each([
  ['reads it through envFrom', withContainer({ envFrom: [{ secretRef: { name: 'db' } }] }), NOW],
  ['reads it in an init container', podsWith({ initContainers: [{ envFrom: [{ secretRef: { name: 'db' } }] }] }), NOW],
  ['mounts all of it', mountedAt({}), undefined],
  ['mounts all of it, with an empty subPath', mountedAt({ subPath: '' }), undefined],
  ['mounts the key by subPath', mountedAt({ subPath: './password' }), NOW],
  ['mounts another key by subPath', mountedAt({ subPath: 'user' }), undefined],
  ['mounts some key by subPathExpr', mountedAt({ subPathExpr: '$(FILE)' }), NOW],
  ['mounts the folder of the renamed key', mountedAt({ subPath: 'conf' }, RENAMED), NOW],
  ['mounts another folder', mountedAt({ subPath: 'con' }, RENAMED), undefined],
])('by default, a workload that %s gets the time %s', (_, workload, time) => {
  expect(timeFor(restartsOf({ changed: ['password'] }), workload, {})).toBe(time);
});

test('restartOnChange: false also holds for a supplied secret', () => {
  const rotated = restartsOf({ changed: ['password'], supplied: ['password'] });
  expect(timeFor(rotated, MOUNTS_DB, { restartOnChange: false })).toBeUndefined();
});

test.each([
  ['mounts it', MOUNTS_DB, NOW],
  ['mounts the key', podsWith({ volumes: [{ secret: { secretName: 'db', items: [{ key: 'password' }] } }] }), NOW],
  [
    'mounts another key',
    podsWith({ volumes: [{ secret: { secretName: 'db', items: [{ key: 'user' }] } }] }),
    undefined,
  ],
  ['projects it', podsWith({ volumes: [{ projected: { sources: [{ secret: { name: 'db' } }] } }] }), NOW],
  ['reads all keys', withContainer({ envFrom: [{ secretRef: { name: 'db' } }] }), NOW],
  ['reads the key', withContainer({ env: [{ valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } }] }), NOW],
  [
    'reads another key',
    withContainer({ env: [{ valueFrom: { secretKeyRef: { name: 'db', key: 'user' } } }] }),
    undefined,
  ],
  ['reads a ConfigMap of that name', withContainer({ envFrom: [{ configMapRef: { name: 'db' } }] }), undefined],
  ['only pulls images with it', podsWith({ imagePullSecrets: [{ name: 'db' }] }), undefined],
  ['is a Job', { ...MOUNTS_DB, kind: 'Job' }, undefined],
])("when a Secret's key changes, a workload that %s restarts as of %p", (_, workload, expected) => {
  expect(timeFor(restartsOf({ changed: ['password'] }), workload)).toBe(expected);
});

test('without restartOnChange, only a supplied key restarts anything', () => {
  expect(timeFor(restartsOf({ changed: ['password'] }), MOUNTS_DB, {})).toBeUndefined();
  expect(timeFor(restartsOf({ changed: ['password'], supplied: ['password'] }), MOUNTS_DB, {})).toBe(NOW);
});

test('a change that an earlier deploy wrote still restarts, unless that deploy may not have written it', () => {
  const scope = { only: ['web'] };
  const ledger = { configChanges: [earlier()] };
  expect(timeFor(restartsOf({ ledger }), MOUNTS_DB)).toBe(THEN);
  expect(timeFor(restartsOf({ ledger, scope }), MOUNTS_DB)).toBe(THEN);
  expect(
    timeFor(restartsOf({ ledger: { ...ledger, pendingOrFailed: { base: 'sha256:1' } }, scope }), MOUNTS_DB),
  ).toBeUndefined();
});

test('a change is later than all before it, whatever the clock says', () => {
  const ledger = { configChanges: [earlier({ time: '2031-01-01T00:00:00.000Z' })] };
  expect(restartsOf({ changed: ['password'], ledger }).recorded).toMatchObject([{ time: '2031-01-01T00:00:00.001Z' }]);
});

test('the changes of an object that has left are forgotten', () => {
  expect(restartsOf({ ledger: { configChanges: [earlier({ object: keyOf(SETTINGS) })] } }).recorded).toEqual([]);
});

test('an app waits for the one that writes its config, or leaves its restart for later if that one needs it', () => {
  const free = restartsOf({ changed: ['password'] });
  expect([timeFor(free, MOUNTS_DB), free.waitsOf('web')]).toEqual([NOW, ['base']]);
  const needed = restartsOf({ changed: ['password'], needs: { base: ['web'] } });
  expect([timeFor(needed, MOUNTS_DB), needed.waitsOf('web')]).toEqual([undefined, []]);
});

describe('an open checksum', () => {
  const path = ['spec', 'template', 'metadata', 'annotations', 'checksum/db'];
  const withChecksum = (value) => {
    const workload = deployment(
      'web',
      'web:1',
      {},
      { annotations: { 'waybill/open-checksums': JSON.stringify([{ path, covers: ['Secret/db'] }]) } },
    );
    workload.spec.template.metadata.annotations = { 'checksum/db': value };
    return workload;
  };

  test('keeps its live value', () => {
    expect(noRestartPatch(withChecksum('new'), withChecksum('live')).spec.template.metadata.annotations).toEqual({
      'checksum/db': 'live',
    });
  });

  test('changes with what it covers', () => {
    const { source } = restartsOf({ changed: ['user'] }).carriedBy(withChecksum('new'), {}, 'base', false);
    expect(source.spec.template.metadata.annotations).toEqual({ 'checksum/db': checksumFor(NOW, []) });
    expect(noRestartPatch(source, withChecksum('live'))).toBeUndefined();
  });
});
