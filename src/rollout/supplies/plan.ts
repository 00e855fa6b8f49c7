// What a pod needs that starts before its app is deployed: a hook's, a canary's, or that of a canary's test.
import { groupKind, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { configUsedBy, isPodConfig, podSpecOf } from '../../kube/pod-config.js';
import type { ChangingApp, ObjectChange } from '../../plan/change.js';
import type { ObservedObject } from '../../plan/observation.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { objectsAt, stringAt } from '../../system/json.js';
import { temporaryName } from '../temporary/plan.js';

export interface Supplies {
  /** The app's new objects that are created ahead of the rest. Nothing that exists is changed. */
  early: ObjectChange[];
  /** The ConfigMaps and Secrets that it gets as copies, so that running pods keep what they have. */
  copies: { of: ObservedObject; ref: ObjectRef }[];
}

/** A hook gets a new ConfigMap or Secret itself. A canary gets a copy of that too, so that its failure leaves nothing. */
export function suppliesFor(
  user: KubeObject,
  purpose: 'hook' | 'canary',
  { name: app, objects, extras, release }: ChangingApp,
): Supplies {
  const [spec, { namespace }] = [podSpecOf(user), user.metadata];
  const created = objects.filter(({ action }) => action === 'create');
  const account = stringAt(spec, 'serviceAccountName') ?? stringAt(spec, 'serviceAccount') ?? 'default';
  const claims = objectsAt(spec, 'volumes').flatMap(
    (each) => stringAt(each, 'persistentVolumeClaim', 'claimName') ?? [],
  );
  const core = (kind: string, name: string) => keyOf({ apiVersion: 'v1', kind, name, namespace });

  const config = new Set(configUsedBy(spec, namespace).map(keyOf));
  const isCopied = ({ action }: ObjectChange) =>
    ['update', 'recreate'].includes(action) || (purpose === 'canary' && action === 'create');
  // What kapp renames is in the cluster under no name that a source knows.
  const versioned = extras.filter(({ file, ref }) => file.role === 'config' && isPodConfig(ref));
  const copied = [...objects.filter(isCopied), ...versioned].filter(({ ref }) => config.has(keyOf(ref)));

  const accountSource = created.find(({ ref }) => keyOf(ref) === core('ServiceAccount', account))?.source();
  const needed = new Set([
    ...config,
    keyOf({ apiVersion: 'v1', kind: 'Namespace', name: namespace ?? '' }),
    ...(spec ? [core('ServiceAccount', account), ...rightsOf(account, namespace, objects)] : []),
    ...configUsedBy(accountSource, namespace).map(keyOf),
    ...claims.map((name) => core('PersistentVolumeClaim', name)),
  ]);
  return {
    early: created.filter((each) => needed.has(keyOf(each.ref)) && !copied.includes(each)),
    copies: copied.map((of) => ({
      of,
      ref: { ...of.ref, namespace, name: temporaryName(of.ref.name, 'next', release, app) },
    })),
  };
}

const RBAC = 'rbac.authorization.k8s.io';

/** The keys of the changing bindings that name a service account, and of their roles. */
function rightsOf(account: string, namespace: string | undefined, objects: ObservedObject[]): string[] {
  return objects.flatMap(({ ref, source, dryRun }) => {
    if (!dryRun || ![`RoleBinding.${RBAC}`, `ClusterRoleBinding.${RBAC}`].includes(groupKind(ref))) return [];
    const isBound = objectsAt(source(), 'subjects').some(
      (each) =>
        each.kind === 'ServiceAccount' && each.name === account && (each.namespace ?? ref.namespace) === namespace,
    );
    const [kind = '', name = ''] = ['kind', 'name'].map((field) => stringAt(source(), 'roleRef', field));
    const role = { apiVersion: ref.apiVersion, kind, name, namespace: kind === 'Role' ? ref.namespace : undefined };
    return isBound ? [keyOf(ref), keyOf(role)] : [];
  });
}

export const temporaryOfSupplies = (app: string, supplies: Supplies | undefined) =>
  supplies?.copies.map(({ ref }): TemporaryObject => ({ app, ref, role: 'copy' })) ?? [];
