import type { ApiError } from '../../kube/api-error.js';
import { CRD, definedKind, isBuiltIn } from '../../kube/kinds.js';
import { RECREATE } from '../../kube/marks.js';
import { describeRef, groupKind } from '../../kube/object.js';
import { WaybillError } from '../../system/errors.js';
import type { Rejection } from './examine.js';
import type { Item } from './item.js';

/** Fails with everything that the server rejects and that this deploy will not put right on its way. */
export function preflight(items: Item[], rejections: Rejection[], newNamespaces: string[]): void {
  const written = items.filter(({ write }) => write);
  const changingKinds = new Set(
    written.filter(({ ref }) => groupKind(ref) === CRD).map((crd) => definedKind(crd.source())),
  );
  const coming = new Set([
    ...newNamespaces.map((name) => `Namespace/${name}`),
    ...written.map(({ ref }) => `${ref.kind}/${ref.name}`),
  ]);
  const final = rejections.filter(({ item, error }) => {
    return !changingKinds.has(groupKind(item.ref)) && !isPremature(item, error, coming);
  });
  const unserved = items.filter(({ ref, resource }) => isBuiltIn(ref) && resource?.apiVersion !== ref.apiVersion);
  const messages = [
    ...unserved.map(({ ref, resource }) => {
      const remedy = resource ? `Use ${resource.apiVersion}.` : 'Check the kind and its apiVersion.';
      return `${describeRef(ref)}: this cluster has no ${ref.kind} in ${ref.apiVersion}. ${remedy}`;
    }),
    ...final.map(describeRejection),
  ];
  if (messages.length === 0) return;
  const lead = `The cluster would reject ${messages.length === 1 ? 'an object' : `${messages.length} objects`}, so nothing was changed.`;
  throw new WaybillError(
    'preflight-failed',
    [lead, ...messages].map((message) => ({ message })),
  );
}

/** Whether the rejection is only for want of something that does not exist or answer yet. */
function isPremature({ ref }: Item, error: ApiError, coming: Set<string>): boolean {
  if (error.webhookIsDown || error.says(/does not support dry run/)) return true;
  if (error.status === 404 && error.about === 'namespaces') return coming.has(`Namespace/${ref.namespace ?? ''}`);
  if (error.status === 404) return true;
  const names = [...coming].map((each) => each.slice(each.indexOf('/') + 1));
  return error.says(/not found|was found|does not exist/) && names.some((name) => error.mentions(name));
}

function describeRejection({ item: { ref }, error, immutable }: Rejection): string {
  const causes = error.causes.filter(({ field }) => field).map(({ field, message }) => `${field}: ${message}`);
  // For a pod template the server quotes the whole of it.
  const shorten = (text: string) => (text.length > 500 ? `${text.slice(0, 150)} … ${text.slice(-300)}` : text);
  const brief = (text: string) => shorten(text.replace(/Invalid value: [^"]?.{120,}: (?=field is immutable)/s, ''));
  const reason = (causes.length > 0 ? causes : [error.message]).map(brief).join('; ').replace(/\.?$/, '.');
  if (immutable) {
    return `${describeRef(ref)} cannot be changed in place. ${reason} Rename it, or annotate it with ${RECREATE}: "true" to have it deleted and created again.`;
  }
  const remedy = error.about === 'namespaces' ? " Add a Namespace object for it, or make it the app's namespace." : '';
  return `${describeRef(ref)}: ${reason}${remedy}`;
}
