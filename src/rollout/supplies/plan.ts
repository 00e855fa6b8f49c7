// What a pod needs that starts before its app is deployed: a hook's, a canary's, or that of a canary's test.
import { groupKind, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { configUsedBy, isPodConfig, podSpecOf } from '../../kube/pod-config.js';
import { objectsAt, stringAt } from '../../system/json.js';
import type { ObservedApp, ObservedObject } from '../../plan/observation.js';
import type { ObjectStep } from '../../plan/plan.js';
import type { Release } from '../../plan/release.js';
import { temporaryName } from '../temporary/name.js';

export interface Supplies {
  /** The app's new objects that are created ahead of the rest. Nothing that exists is changed. */
  early: ObservedObject[];
  /** The ConfigMaps and Secrets that it gets as copies, so that running pods keep what they have. */
  copies: { of: ObservedObject; ref: ObjectRef }[];
}

export interface SupplyingApp {
  observed: ObservedApp;
  steps: ObjectStep[];
  release: Release;
}

/** A hook gets a new ConfigMap or Secret itself. A canary gets a copy of that too, so that its failure leaves nothing. */
export function suppliesFor(
  user: KubeObject,
  purpose: 'hook' | 'canary',
  { observed, steps, release }: SupplyingApp,
): Supplies {
  const [spec, { namespace }] = [podSpecOf(user), user.metadata];
  const actions = new Map(steps.map(({ ref, action }) => [keyOf(ref), action]));
  const actionOf = ({ ref }: ObservedObject) => actions.get(keyOf(ref)) ?? 'unchanged';
  const created = observed.objects.filter((each) => actionOf(each) === 'create');
  const account = stringAt(spec, 'serviceAccountName') ?? stringAt(spec, 'serviceAccount') ?? 'default';
  const claims = objectsAt(spec, 'volumes').flatMap(
    (each) => stringAt(each, 'persistentVolumeClaim', 'claimName') ?? [],
  );
  const core = (kind: string, name: string) => keyOf({ apiVersion: 'v1', kind, name, namespace });

  const config = new Set(configUsedBy(spec, namespace).map(keyOf));
  const isCopied = (each: ObservedObject) =>
    ['update', 'recreate'].includes(actionOf(each)) || (purpose === 'canary' && actionOf(each) === 'create');
  // What kapp renames is in the cluster under no name that a source knows.
  const versioned = observed.extras.filter(({ file, ref }) => file.role === 'config' && isPodConfig(ref));
  const copied = [...observed.objects.filter(isCopied), ...versioned].filter(({ ref }) => config.has(keyOf(ref)));

  const accountSource = created.find(({ ref }) => keyOf(ref) === core('ServiceAccount', account))?.dryRun?.source;
  const needed = new Set([
    ...config,
    keyOf({ apiVersion: 'v1', kind: 'Namespace', name: namespace ?? '' }),
    ...(spec ? [core('ServiceAccount', account), ...rightsOf(account, namespace, observed.objects)] : []),
    ...configUsedBy(accountSource, namespace).map(keyOf),
    ...claims.map((name) => core('PersistentVolumeClaim', name)),
  ]);
  return {
    early: created.filter((each) => needed.has(keyOf(each.ref)) && !copied.includes(each)),
    copies: copied.map((of) => ({
      of,
      ref: { ...of.ref, namespace, name: temporaryName(of.ref.name, 'next', release, observed.name) },
    })),
  };
}

const RBAC = 'rbac.authorization.k8s.io';

/** The keys of the changing bindings that name a service account, and of their roles. */
function rightsOf(account: string, namespace: string | undefined, objects: ObservedObject[]): string[] {
  return objects.flatMap(({ ref, dryRun }) => {
    if (![`RoleBinding.${RBAC}`, `ClusterRoleBinding.${RBAC}`].includes(groupKind(ref))) return [];
    const isBound = objectsAt(dryRun?.source, 'subjects').some(
      (each) =>
        each.kind === 'ServiceAccount' && each.name === account && (each.namespace ?? ref.namespace) === namespace,
    );
    const [kind = '', name = ''] = ['kind', 'name'].map((field) => stringAt(dryRun?.source, 'roleRef', field));
    const role = { apiVersion: ref.apiVersion, kind, name, namespace: kind === 'Role' ? ref.namespace : undefined };
    return isBound ? [keyOf(ref), keyOf(role)] : [];
  });
}
