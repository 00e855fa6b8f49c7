// Which objects of an app reach the cluster.
import { HOOK, runsInDeploy, runsInGoodDeploy } from '../rollout/hooks/annotations.js';
import { annotationOf, groupOf } from '../kube/object.js';
import type { Resource } from '../render/resource.js';

type Given = Pick<Resource, 'role' | 'object'>;

/** kapp keeps its own config, and only looks for the objects that are marked so. */
export function isSent({ role, object }: Given): boolean {
  const isOnlyNamed = ['exists', 'noop'].some((name) => annotationOf(object, `kapp.k14s.io/${name}`) !== undefined);
  return role !== 'config' || !(isOnlyNamed || groupOf(object.apiVersion) === 'kapp.k14s.io');
}

/** A deploy runs no hook that is only for Helm's tests or for deletion. */
export const isDeployed = ({ role, object }: Given) =>
  role !== 'hook' || runsInGoodDeploy(object) || runsInDeploy(object) || annotationOf(object, HOOK) !== undefined;
