import { withOwnership } from '../../src/kube/labels.js';
import { keyOf, refOf } from '../../src/kube/object.js';
import { decide } from '../../src/plan/decide/index.js';
import { DELETION, desiredFromBundle } from '../../src/plan/desired.js';
import { emptyLedger } from '../../src/storage/ledger/format.js';
import { planValue, reviewedPart } from '../../src/plan/view/value.js';
import { summarisePlan } from '../../src/plan/view/report.js';
import { releaseOf } from '../../src/plan/release.js';
import { mergePatch } from '../../src/system/json.js';
import { memoryBundle, release } from '../support/model/memory-target.js';
import { claim, configMap, deployment, job, namespace, secret } from '../support/objects.js';

const noted = (object, metadata) => mergePatch(object, { metadata });
const live = (object, owner = release) => {
  const placed = noted(object, {
    uid: `uid-${object.metadata.name}`,
    resourceVersion: '1',
    namespace: object.kind === 'Namespace' ? null : (object.metadata.namespace ?? 'home'),
  });
  return owner ? withOwnership(placed, owner) : placed;
};
const OTHER = releaseOf('other', 'default', 'home');
const KEEP = { annotations: { 'waybill/keep': 'true' } };
const RECREATE = { annotations: { 'waybill/recreate': 'true' } };

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plans the app `web` with at most one object. The inputs are frozen, so a decision that changed them would throw. */
function planOf({
  source,
  found,
  dryRun,
  pruned = [],
  dependents = {},
  entry,
  desired,
  ledger,
  options,
  identity = 'cluster',
}) {
  const bundle = memoryBundle({ web: { objects: source ? [source] : [] } }, 'sha256:new');
  const objects = bundle.waybill.profiles.default.apps.web.files.map((file) => {
    const marked = withOwnership(source, release);
    const after = found && { ...marked, metadata: { ...marked.metadata, namespace: found.metadata.namespace } };
    return {
      file,
      ref: file.object,
      resource: file.object,
      hash: 'new',
      live: found,
      source: () => marked,
      dryRun: { after, conflicts: [], ...dryRun },
    };
  });
  const left = pruned.map((each) => ({
    entry: { app: 'web', ref: refOf(each), ...entry },
    ref: refOf(each),
    live: each,
  }));
  const inputs = {
    desired: { ...desiredFromBundle(bundle, 'ref', 'default', []), ...desired },
    ledger: { ...emptyLedger(), inventory: left.map((each) => each.entry), ...ledger },
    release,
    options: { adopt: false, pruneKinds: [], ...options },
  };
  const observed = { name: 'web', state: 'installed', files: [], objects, extras: [] };
  const apps = inputs.desired.apps.map((bundled) => ({ ...observed, bundled }));
  const observation = {
    type: 'cluster',
    identity,
    apps,
    candidates: left,
    dependents,
    missingNamespaces: [],
    recovered: [],
    removalHooks: {},
  };
  return decide(frozen(inputs), frozen(observation));
}
const changeOf = (given) => planOf(given).changes[0];

describe('an object that is wanted', () => {
  const immutable = { after: undefined, rejection: { cause: 'immutable', text: 'No.', words: [] } };
  const ROLLBACK = { action: 'rollback', restores: 1 };

  test.each([
    ['is missing', { source: configMap('a') }, { action: 'create' }],
    ['is the same', { source: configMap('a'), found: live(configMap('a')) }, { action: 'unchanged' }],
    [
      'has no marks',
      { source: configMap('a'), found: live(configMap('a'), null) },
      { action: 'takeover', takeover: {} },
    ],
    [
      'has no marks and differs',
      { source: configMap('a'), found: live(configMap('a', {}), null) },
      { action: 'update', takeover: {} },
    ],
    [
      "is another release's, with --adopt",
      { source: configMap('a'), found: live(configMap('a'), OTHER), options: { adopt: true } },
      { action: 'takeover', takeover: { from: { release: OTHER.owner } } },
    ],
    [
      'gets another image',
      { source: deployment('a', 'web:2'), found: live(deployment('a')) },
      { action: 'update', restarts: true },
    ],
    [
      'loses or changes keys',
      { source: secret('a', { x: '2', z: '1', new: '1' }), found: live(secret('a', { x: '1', y: '1', z: '1' })) },
      { secretKeys: ['x', 'y'] },
    ],
    [
      'is being deleted',
      { source: configMap('a'), found: live(configMap('a', {}, { deletionTimestamp: 'now' })) },
      { action: 'recreate' },
    ],
    [
      'may be recreated',
      { source: noted(job('a'), RECREATE), found: live(job('a')), dryRun: immutable },
      { action: 'recreate' },
    ],
    [
      'was recreated by what is rolled back',
      { source: job('a'), found: live(noted(job('a'), RECREATE)), dryRun: immutable, desired: ROLLBACK },
      { action: 'recreate' },
    ],
  ])('and %s', (_, given, expected) => expect(changeOf(given)).toMatchObject(expected));

  test.each([
    ["another release's", { source: configMap('a'), found: live(configMap('a'), OTHER) }, /belongs to release "other"/],
    [
      'immutable',
      { source: job('a'), found: live(noted(job('a'), RECREATE)), dryRun: immutable },
      /cannot be changed in place/,
    ],
  ])('is refused if it is %s', (_, given, message) => expect(() => planOf(given)).toThrow(message));

  test.each([
    ['a claim, although its source asks to be recreated', noted(claim('a'), RECREATE), 'unchanged'],
    ['a Job', job('a'), 'unchanged'],
    ['a ConfigMap', configMap('a'), 'recreate'],
    ['a ConfigMap with a keep mark', noted(configMap('a'), { annotations: { 'waybill/keep': 'true' } }), 'unchanged'],
  ])('in a rollback that cannot change %s in place', (_, source, action) => {
    const { changes, warnings } = planOf({ source, found: live(source), dryRun: immutable, desired: ROLLBACK });
    expect(changes).toMatchObject([{ action, write: action === 'recreate' }]);
    expect(warnings).toEqual(action === 'recreate' ? [] : [expect.stringContaining('it stays as it is')]);
  });
});

describe('an object that its app no longer has', () => {
  const takeover = (more) => ({ takeover: { revision: 5, original: { id: 'x', chunks: 1 }, ...more } });
  const policy = (spared) =>
    configMap('a', {}, { annotations: { 'helm.sh/resource-policy': 'keep', 'waybill/spared': spared } });
  const ownedByHelm = {
    managedFields: [
      { manager: 'helm', fieldsV1: { 'f:metadata': { 'f:annotations': { 'f:helm.sh/resource-policy': {} } } } },
    ],
  };

  test.each([
    ['is ours', live(configMap('a')), {}, 'delete'],
    ['has lost its marks', live(configMap('a'), null), {}, 'forget'],
    ["is another release's now", live(configMap('a'), OTHER), {}, 'forget'],
    ['is marked as kept', live(noted(configMap('a'), KEEP)), {}, 'keep'],
    ['was marked before a failed deploy', live(configMap('a')), { entry: { wasKept: true } }, 'keep'],
    ["has Helm's policy from us", live(policy('web=helm.sh/resource-policy')), {}, 'delete'],
    ["has Helm's policy, and kpt's from us", live(policy('web=cli-utils.sigs.k8s.io/on-remove')), {}, 'keep'],
    ["has Helm's policy from the first release", live(policy('true')), {}, 'delete'],
    [
      "has Helm's policy from the first release and from its chart",
      live(noted(policy('true'), ownedByHelm)),
      {},
      'keep',
    ],
    ['is a claim', live(claim('a')), {}, 'keep'],
    [
      'is a claim, with --prune-kind',
      live(claim('a')),
      { options: { pruneKinds: ['PersistentVolumeClaim'] } },
      'delete',
    ],
    [
      'is a claim that a failed deploy found',
      live(claim('a')),
      { options: { pruneKinds: ['PersistentVolumeClaim'] }, desired: { created: [] } },
      'keep',
    ],
    ['is terminating', live(configMap('a', {}, { deletionTimestamp: 'now' })), {}, 'terminating'],
    [
      'is terminating, in a delete',
      live(configMap('a', {}, { deletionTimestamp: 'now' })),
      { desired: DELETION },
      'delete',
    ],
    [
      'may have moved to an app that is left alone',
      live(configMap('a')),
      { entry: { movingTo: 'b' }, desired: { scope: { only: ['web'] } } },
      'keep',
    ],
    ['was taken over by a failed deploy', live(configMap('a')), { entry: takeover() }, 'unadopt'],
    ['was taken over by a good deploy', live(configMap('a')), { entry: takeover({ confirmed: true }) }, 'delete'],
    [
      'was taken over after the revision that is restored',
      live(configMap('a')),
      { entry: takeover({ confirmed: true }), desired: { restores: 4 } },
      'unadopt',
    ],
    [
      'was taken over before it',
      live(configMap('a')),
      { entry: takeover({ confirmed: true }), desired: { restores: 6 } },
      'delete',
    ],
  ])('and %s', (_, object, given, action) => expect(changeOf({ pruned: [object], ...given }).action).toBe(action));

  const inside = (metadata, owner = null) => live(configMap('x', {}, { namespace: 'n', ...metadata }), owner);
  test.each([
    ['nothing', [], { action: 'delete' }],
    ['an object of nobody', [inside()], { action: 'delete', takesAlong: ['ConfigMap n/x'] }],
    [
      "a controller's copy of a keep mark",
      [inside({ ...KEEP, ownerReferences: [{}] })],
      { action: 'delete', takesAlong: undefined },
    ],
    [
      "a StatefulSet's claim",
      [live(noted(claim('data'), { namespace: 'n' }), null)],
      { action: 'keep', reason: expect.stringContaining('--prune-kind PersistentVolumeClaim') },
    ],
    ['a kept object', [inside(KEEP)], { action: 'keep' }],
    ['a kept object that is named like a ledger', [inside({ ...KEEP, name: 'waybill.notes' })], { action: 'keep' }],
    ["another release's object", [inside({}, OTHER)], { action: 'keep' }],
    ["a Helm release's object", [inside({ annotations: { 'meta.helm.sh/release-name': 'db' } })], { action: 'keep' }],
    ['what cannot be listed', 'forbidden', { action: 'keep', reason: expect.stringContaining('forbidden') }],
  ])('and is a Namespace that holds %s', (_, held, expected) => {
    const object = live(namespace('n'));
    const given = {
      pruned: [object],
      dependents: { [keyOf(refOf(object))]: held },
      options: { pruneKinds: ['Namespace'] },
    };
    expect(changeOf(given)).toMatchObject(expected);
  });
});

describe("a plan's value", () => {
  const web = {
    source: deployment('a', 'web:2'),
    found: noted(live(deployment('a', 'web:1', { replicas: 1 })), { generation: 1 }),
  };
  const scaled = { ...web, dryRun: { isAutoscaled: true } };
  const db = { source: secret('a', { key: 'canary-new' }), found: live(secret('a', { key: 'canary-old' })) };
  const patched = (given, patch) => ({ ...given, found: mergePatch(given.found, patch) });

  test.each([
    ['status', web, patched(web, { status: { readyReplicas: 1 }, metadata: { resourceVersion: '2' } }), true],
    [
      'replicas that an HPA sets',
      scaled,
      patched(scaled, { spec: { replicas: 5 }, metadata: { generation: 2 } }),
      true,
    ],
    ['a later revision of the ledger', web, { ...web, ledger: { revisions: [{ revision: 9 }] } }, true],
    ["a Secret's value alone, so that no guess can be tested", db, patched(db, { stringData: { key: 'guess' } }), true],
    ['an edit of a Secret', db, patched(db, { metadata: { resourceVersion: '2' } }), false],
    ['replicas that someone sets', web, patched(web, { spec: { replicas: 5 } }), false],
    ['an object that was created anew', web, patched(web, { metadata: { uid: 'other' } }), false],
    ['the cluster', web, { ...web, identity: 'other' }, false],
  ])('and %s', (_, before, after, isSame) =>
    expect(planValue(planOf(before)) === planValue(planOf(after))).toBe(isSame),
  );

  test('is made of a part of the plan that holds no secret value, and neither does its summary', () => {
    const plan = planOf(db);
    const text = JSON.stringify([reviewedPart(plan), summarisePlan(plan)]);
    expect(text).toContain('Secret/home/a');
    expect(text).not.toMatch(/canary|Y2FuYXJ5/);
  });
});

describe("other tools' keep marks", () => {
  const actionFor = (annotations, labels) => {
    const marked = withOwnership(configMap('a', {}, { namespace: release.namespace, annotations, labels }), release);
    return changeOf({ pruned: [marked] }).action;
  };

  test.each([
    ['argocd.argoproj.io/sync-options', 'Prune=false', 'keep'],
    ['argocd.argoproj.io/sync-options', 'ServerSideApply=true, Delete=false', 'keep'],
    ['argocd.argoproj.io/sync-options', 'Prune=confirm', 'keep'],
    ['argocd.argoproj.io/sync-options', 'PruneLast=true,Validate=false', 'delete'],
    ['kustomize.toolkit.fluxcd.io/prune', 'Disabled', 'keep'],
    ['kustomize.toolkit.fluxcd.io/prune', 'enabled', 'delete'],
    ['cli-utils.sigs.k8s.io/on-remove', 'keep', 'keep'],
    ['client.lifecycle.config.k8s.io/deletion', 'detach', 'keep'],
    ['kapp.k14s.io/delete-strategy', 'orphan', 'keep'],
    ['action.timoni.sh/prune', 'disabled', 'keep'],
  ])('%s: %s means %s', (key, value, action) => expect(actionFor({ [key]: value })).toBe(action));

  test('count as labels too, and not where Waybill has set them itself', () => {
    expect(actionFor({}, { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' })).toBe('keep');
    const key = 'kapp.k14s.io/delete-strategy';
    expect(actionFor({ [key]: 'orphan', 'waybill/spared': `web=${key}` })).toBe('delete');
  });
});
