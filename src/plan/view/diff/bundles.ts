import { fileRef, hideSecretsOf, type BundledApp } from '../../../bundle/app.js';
import { isReadable, readContent, readObject } from '../../../bundle/bundle.js';
import { installationOf } from '../../../bundle/installation.js';
import { filesIn, ownPath, type FileEntry } from '../../../bundle/waybill.js';
import { comparable } from '../../../kube/comparable.js';
import { withFieldsOf } from '../../../kube/ignored-fields.js';
import { keyOf, type KubeObject, type ObjectRef } from '../../../kube/object.js';
import { deferredChecksumsOf } from '../../../kube/restart.js';
import { secretData } from '../../../kube/secrets.js';
import { describeCanarySettings } from '../../../rollout/canary/schema.js';
import { commandSteps } from '../../../rollout/commands/plan.js';
import { describeCheck } from '../../../rollout/verify/schema.js';
import { groupBy, unique } from '../../../system/collections.js';
import { sameJson, without } from '../../../system/json.js';
import { deployStep } from '../../decide/installations.js';
import { consequencesOf } from '../../decide/objects.js';
import { countChanges, operationOf, type ChangeReport, type OperationReport, type Summary } from '../report.js';
import { describeChange, diffFiles } from './objects.js';

interface Side {
  app: BundledApp;
  file: FileEntry;
  ref: ObjectRef;
}

/**
 * What differs between the apps of two bundles. It needs no cluster. Within one release, an object that changes its
 * namespace is deleted and created. Those of two releases are `paired` across namespaces.
 */
export function diffBundles(before: BundledApp[], after: BundledApp[], { paired = false } = {}): Summary {
  for (const app of [...before, ...after]) hideSecretsOf(app);
  const fresh = index(after);
  const old = paired ? underKeysOf(fresh, index(before)) : index(before);
  const changes = unique([...fresh.keys(), ...old.keys()]).flatMap(
    (key) => changeBetween(old.get(key), fresh.get(key), paired) ?? [],
  );
  const counts = countChanges(changes, fresh.size - changes.filter(({ action }) => action !== 'delete').length);
  const operations = after.flatMap((app) =>
    operationsBetween(
      before.find(({ name }) => name === app.name),
      app,
    ),
  );
  return { changed: changes.length + operations.length > 0, counts, changes, operations };
}

/** Another deployer, and the commands, canaries and checks that were added or removed. */
function operationsBetween(old: BundledApp | undefined, fresh: BundledApp): OperationReport[] {
  const deployer = deployStep(installationOf(fresh), old ? [installationOf(old)] : []);
  const commandsOf = (app: BundledApp | undefined) =>
    (['before', 'after'] as const)
      .flatMap((when) => (app ? commandSteps(app, when) : []))
      .flatMap((step) => operationOf(step) ?? []);
  const onlyIn = (these: OperationReport[], those: OperationReport[], verb: string) =>
    these
      .filter((each) => !those.some((other) => sameJson(other, each)))
      .map((each) => ({ ...each, description: `${verb} ${each.description}` }));
  const [earlier, later] = [
    [...commandsOf(old), ...rolloutSettings(old)],
    [...commandsOf(fresh), ...rolloutSettings(fresh)],
  ];
  const change = deployer.action === 'change' ? operationOf(deployer) : undefined;
  return [...(change ? [change] : []), ...onlyIn(earlier, later, 'remove'), ...onlyIn(later, earlier, 'add')];
}

function rolloutSettings(app: BundledApp | undefined): OperationReport[] {
  if (!app) return [];
  const { hooks, canary, verify = [] } = app.entry;
  const setting = (type: OperationReport['type'], description: string) => ({ app: app.name, type, description });
  return [
    ...(hooks ? [setting('hook', 'hooks: run')] : []),
    ...(canary ? [setting('canary', describeCanarySettings(canary))] : []),
    ...verify.map((check) => setting('verify', describeCheck(check))),
  ];
}

function index(apps: BundledApp[]): Map<string, Side> {
  const sides = apps.flatMap((app) => {
    return filesIn(app.entry, 'upgrade').flatMap((file) => {
      const isShipped = file.object ?? app.entry.deployer.name === 'files';
      return isShipped ? { app, file, ref: file.object ?? fileRef(app.name, ownPath(file)) } : [];
    });
  });
  return new Map(sides.map((side) => [`${keyOf(side.ref)} ${side.file.role === 'hook'}`, side]));
}

/** An object without its namespace. An app's own Namespace is the same, whatever its name. */
function identityOf({ app, ref, file }: Side): string {
  const isHome = ref.kind === 'Namespace' && ref.name === app.entry.namespace;
  return `${keyOf({ ...ref, namespace: undefined, name: isHome ? '' : ref.name })} ${file.role === 'hook'}`;
}

/** Gives each old object the key of its one counterpart: in the same app if there is such, and otherwise in any. */
function underKeysOf(fresh: Map<string, Side>, given: Map<string, Side>): Map<string, Side> {
  const old = new Map(given);
  for (const identify of [(side: Side) => `${side.app.name} ${identityOf(side)}`, identityOf]) {
    const unpaired = (these: Map<string, Side>, those: Map<string, Side>) =>
      groupBy(
        [...these].filter(([key]) => !those.has(key)),
        ([, side]) => identify(side),
      );
    const candidates = unpaired(fresh, old);
    for (const [identity, [[key, side], ...others]] of unpaired(old, fresh)) {
      const [counterpart, second] = candidates.get(identity) ?? [];
      if (!counterpart || second || others.length > 0) continue;
      old.delete(key);
      old.set(counterpart[0], side);
    }
  }
  return old;
}

/** An object in the place of its counterpart, so that the place is no difference. */
const placedLike = (object: KubeObject, { metadata: { name, namespace } }: KubeObject): KubeObject => ({
  ...object,
  metadata: { ...object.metadata, name, namespace },
});

function changeBetween(old: Side | undefined, fresh: Side | undefined, paired: boolean): ChangeReport | undefined {
  const side = fresh ?? old;
  if (!side || old?.file.sha256 === fresh?.file.sha256) return undefined;
  const action = !old ? 'create' : fresh ? 'update' : 'delete';
  const change = { app: side.app.name, action, object: side.ref } as const;
  if ([old, fresh].some((each) => each && !isReadable(each.app.bundle, each.file))) {
    return {
      ...change,
      reason: action === 'update' ? 'sealed again, so it cannot be compared without --unseal-key' : 'sealed',
    };
  }
  if (!side.file.object) {
    const [before, after] = [old, fresh].map((each) => each && readContent(each.app.bundle, each.file));
    return before && after?.equals(before)
      ? undefined
      : { ...change, ...diffFiles(before, after, old?.file.secret ?? fresh?.file.secret) };
  }
  const generated = old && fresh ? (fresh.file.generated ?? []) : [];
  const [earlier, rendered] = [old, fresh].map(
    (each) => each && withoutKeys(readObject(each.app.bundle, each.file), generated),
  );
  const before = paired && earlier && rendered ? placedLike(earlier, rendered) : earlier;
  const after = before && rendered ? withFieldsOf(before, randomChecksums(rendered), rendered) : rendered;
  if (before && after && sameJson(comparable(before), comparable(after))) return undefined;
  const consequences = before && after && consequencesOf(before, after);
  return { ...change, ...consequences, ...describeChange(before, after, old?.file.secret ?? fresh?.file.secret) };
}

/** A deploy keeps these as they are. A change to what one covers shows in that object. */
const randomChecksums = (object: KubeObject) => deferredChecksumsOf(object).map(({ path }) => path);

/** Generated keys differ between any two renders, and a deploy leaves them as they are. */
function withoutKeys(object: KubeObject, keys: string[]): KubeObject {
  return keys.length > 0 ? { ...without(object, 'stringData'), data: without(secretData(object), ...keys) } : object;
}
