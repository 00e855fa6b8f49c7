// Random sequences of what people do to one release. Each object is a ConfigMap that names the app that wrote it.
import fc from 'fast-check';
import { configMap, namespace } from '../objects.js';

export const APPS = ['a', 'b', 'c'];
/** These may be in any app or none. `extra` is a Namespace, and the last two lie in it. */
export const FREE = ['x', 'y', 'extra', 'inner-1', 'inner-2'];
export const NAMES = [...APPS.map((app) => `own-${app}`), ...FREE];
export const isInner = (name) => name.startsWith('inner');

const app = fc.constantFrom(...APPS);
const sometimes = (arbitrary, freq) =>
  fc.oneof({ weight: freq - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const rarely = (freq) => sometimes(fc.constant(true), freq);

/** A change to the sources. Giving an object another app moves it, and giving it none drops it. */
const change = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      name: fc.constantFrom(...FREE),
      app: fc.option(app, { nil: undefined, freq: 2 }),
      keep: rarely(6),
    }),
  },
  { weight: 1, arbitrary: fc.record({ toggle: fc.constantFrom('b', 'c') }) },
);
const killAt = sometimes(fc.integer({ min: 1, max: 9 }), 6);
const pruneNamespace = fc.boolean();
const configMapName = fc.constantFrom(...NAMES.filter((name) => name !== 'extra'));
const operation = (weight, type, fields) => ({ weight, arbitrary: fc.record({ type: fc.constant(type), ...fields }) });

export const sequences = (maxLength) =>
  fc.array(
    fc.oneof(
      operation(10, 'deploy', {
        changes: fc.array(change, { maxLength: 3 }),
        only: sometimes(app, 3),
        fails: sometimes(fc.oneof(app, fc.constant('all')), 3),
        rollbackOnFailure: fc.boolean(),
        pruneNamespace,
        killAt,
      }),
      operation(3, 'together', {
        changes: fc.array(change, { maxLength: 3 }),
        // How long each of two deploys of one app dawdles at its steps, where a world can choose that.
        pauses: fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }),
        fails: sometimes(fc.oneof(app, fc.constant('all')), 3),
        rollbackOnFailure: fc.boolean(),
      }),
      operation(5, 'rollback', { only: sometimes(app, 2), pruneNamespace, killAt }),
      operation(2, 'delete', { only: sometimes(app, 2), pruneNamespace, killAt }),
      operation(2, 'freeze', { app }),
      operation(4, 'edit', { name: configMapName }),
      operation(1, 'keep', { name: configMapName }),
      operation(1, 'remove', { name: configMapName }),
    ),
    { minLength: 2, maxLength, size: 'max' },
  );

export const FIRST_SOURCES = {
  apps: ['a', 'b'],
  objects: { x: { app: 'a' }, extra: { app: 'a' }, 'inner-1': { app: 'b' } },
};

export function changed(sources, changes) {
  let { apps, objects } = sources;
  for (const { toggle, name, app, keep } of changes) {
    if (toggle) apps = apps.includes(toggle) ? apps.filter((each) => each !== toggle) : [...apps, toggle];
    else objects = { ...objects, [name]: { app, keep } };
  }
  return { apps, objects };
}

/** The app that has each object. */
export function ownersOf({ apps, objects }) {
  const free = Object.entries(objects).flatMap(([name, { app }]) => (apps.includes(app) ? [[name, app]] : []));
  return Object.fromEntries([...apps.map((app) => [`own-${app}`, app]), ...free]);
}

/** The apps of a version, with their objects. Each version gives `own-a`, `own-b` and `x` a new value. */
export function appsOf(sources, version, fails, extra) {
  const owners = ownersOf(sources);
  const objectOf = (name, app) => {
    if (name === 'extra') return namespace(extra);
    const annotations = sources.objects[name]?.keep ? { 'waybill/keep': 'true' } : undefined;
    const value = ['own-a', 'own-b', 'x'].includes(name) ? `v${version}` : 'constant';
    return configMap(name, { value, app }, { annotations, namespace: isInner(name) ? extra : undefined });
  };
  const entries = sources.apps.map((app) => {
    const names = Object.keys(owners).filter((name) => owners[name] === app);
    const needs = names.some(isInner) && (owners.extra ?? app) !== app ? [owners.extra] : [];
    const after = [app, 'all'].includes(fails) ? [{ run: ['false'] }] : undefined;
    return [app, { needs, after, objects: names.map((name) => objectOf(name, app)) }];
  });
  return Object.fromEntries(entries);
}

/** What the checks see of a live object. */
export function stateOf({ metadata: { uid, labels, annotations }, data }) {
  return {
    uid,
    ...data,
    isMarked: Boolean(labels?.['waybill/release']),
    isKept: Boolean(annotations?.['waybill/keep']),
  };
}
