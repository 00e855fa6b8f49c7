import { without, type JsonObject } from '../system/json.js';
import { DEFERRED_CHECKSUMS, SERVER_FIELDS, type KubeObject } from './object.js';
import { protectionsOf, PROTECTIONS } from './tool-protection.js';

/** What deploy tools and controllers note on an object for themselves. Some of it is a copy of the object, secrets and all. */
const BOOKKEEPING =
  /^(kubectl\.kubernetes\.io\/last-applied-configuration|deployment\.kubernetes\.io\/revision|deprecated\.daemonset\.template\.generation|meta\.helm\.sh\/.*|config\.k8s\.io\/owning-inventory|(internal\.)?config\.kubernetes\.io\/.*|k0s\.k0sproject\.io\/(stack.*|last-applied-configuration)|kapp\.k14s\.io\/(app|association|identity|original.*))$/;

/** An object without what changes by itself, for comparing and showing. */
export function comparable(object: KubeObject, alsoWithout: readonly string[] = []): KubeObject {
  const metadata = without(object.metadata, ...SERVER_FIELDS);
  // Our protection against a tool's own deletes comes and goes with deploys.
  const ignored = [...alsoWithout, PROTECTIONS, DEFERRED_CHECKSUMS, ...protectionsOf(object).map(({ key }) => key)];
  const clean = (notes: JsonObject = {}) => {
    const kept = Object.entries(notes).filter(([key]) => !BOOKKEEPING.test(key) && !ignored.includes(key));
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  return {
    ...without(object, 'status'),
    metadata: { ...metadata, labels: clean(metadata.labels), annotations: clean(metadata.annotations) },
  };
}
