// Which objects of an app reach the cluster.
import { annotationOf, groupOf, HELM_HOOK } from '../../kube/object.js';
import type { Piece } from '../piece.js';

type Given = Pick<Piece, 'role' | 'object'>;

/** kapp keeps its own config, and only looks for the objects that are marked so. */
export function isSent({ role, object }: Given): boolean {
  const isOnlyNamed = ['exists', 'noop'].some((name) => annotationOf(object, `kapp.k14s.io/${name}`) !== undefined);
  return role !== 'config' || !(isOnlyNamed || groupOf(object.apiVersion) === 'kapp.k14s.io');
}

/** A deploy runs no hook that is only for tests or for deletion. */
export const isDeployed = ({ role, object }: Given) =>
  role !== 'hook' || /install|upgrade/.test(annotationOf(object, HELM_HOOK) ?? '');
