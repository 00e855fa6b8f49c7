// Fields that a bundle sets when it creates an object, and that are someone else's from then on.
import {
  at,
  clone,
  isObject,
  mergePatchBetween,
  put,
  stringAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';
import { ownersOfField } from './field-managers.js';
import { CRD } from './kinds.js';
import { groupKind, type KubeObject, type ObjectRef } from './object.js';
import { isSecret, secretData } from './secrets.js';

export interface IgnoreRules {
  /** JSON pointers, in which `*` stands for every item of a list. */
  ignore?: string[];
  /** The deployer replaces whole objects, and so removes what it is not given. */
  replacesWhole?: boolean;
}

/** One field, where it is in the source and in the live object. A list's items may stand in another order there. */
interface Field {
  path: JsonPath;
  livePath: JsonPath;
}

const CA_BUNDLES = new Map([
  ['MutatingWebhookConfiguration.admissionregistration.k8s.io', '/webhooks/*/clientConfig/caBundle'],
  ['ValidatingWebhookConfiguration.admissionregistration.k8s.io', '/webhooks/*/clientConfig/caBundle'],
  [CRD, '/spec/conversion/webhook/clientConfig/caBundle'],
  ['APIService.apiregistration.k8s.io', '/spec/caBundle'],
]);
/** These ask cert-manager or OpenShift for a CA, so even a real certificate beside them is a placeholder. */
const ASKS_FOR_CA = /^(cert-manager\.io\/inject-|service\.(alpha|beta)\.openshift\.io\/inject-cabundle$)/;
const CLUSTER_ROLE = 'ClusterRole.rbac.authorization.k8s.io';

const isShippedEmpty = (secret: KubeObject) => !Object.values(secretData(secret)).some(Boolean);

/** Whether the live object has to be read before this one is written. `source` is only called where the kind leaves that open. */
export function mayHaveIgnoredFields(ref: ObjectRef, source: () => KubeObject, { ignore = [] }: IgnoreRules): boolean {
  const kind = groupKind(ref);
  if (ignore.length > 0) return true;
  if (kind === CRD) return at(source(), 'spec', 'conversion', 'webhook') !== undefined;
  if (kind === CLUSTER_ROLE) return isObject(source().aggregationRule);
  return CA_BUNDLES.has(kind) || (isSecret(ref) && isShippedEmpty(source()));
}

/** Every field that may come to be someone else's, as pointers. Without the source, only those that the kind tells. */
export function pointersToIgnore(ref: ObjectRef, source: KubeObject | undefined, ignore: string[] = []): string[] {
  const isAggregated = groupKind(ref) === CLUSTER_ROLE && source?.aggregationRule;
  const isFilledIn = source && isSecret(ref) && isShippedEmpty(source);
  return [...ignore, CA_BUNDLES.get(groupKind(ref)), isAggregated && '/rules', isFilledIn && '/data'].filter(
    (pointer) => typeof pointer === 'string',
  );
}

export const keysOfPointer = (pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The fields in which the live object has the last word. */
export function ignoredFields(source: KubeObject, live: KubeObject, { ignore = [] }: IgnoreRules): Field[] {
  const named = [...ignore, ...(groupKind(source) === CLUSTER_ROLE && source.aggregationRule ? ['/rules'] : [])];
  return [
    ...named.flatMap((pointer) => fieldsAt(keysOfPointer(pointer), source, live)),
    ...injectedCas(source, live),
    ...filledKeys(source, live),
  ];
}

/** The merge patch that gives the source those fields' live values. Undefined if there are no such fields. */
export function ignoredFieldsPatch(source: KubeObject, live: KubeObject, rules: IgnoreRules): JsonObject | undefined {
  // What we neither ship nor own stays by itself. Sent along, it would only be written back over a newer value.
  const fields = ignoredFields(source, live, rules).filter(
    ({ path, livePath }) =>
      at(source, ...path) !== undefined || rules.replacesWhole === true || ownersOfField(live, livePath).deployTool,
  );
  if (fields.length === 0) return undefined;
  const desired = clone(source);
  for (const { path, livePath } of fields) setAt(desired, path, clone(at(live, ...livePath) ?? undefined));
  return mergePatchBetween(source, desired);
}

/** A copy of a live object without some fields. */
export function withoutPaths(live: KubeObject, paths: JsonPath[]): KubeObject {
  const copy = paths.length > 0 ? clone(live) : live;
  for (const path of paths) setAt(copy, path, undefined);
  return copy;
}

/** Where a field of the source is in the live object. */
export function livePathOf(path: JsonPath, source: Json, live: Json | undefined): JsonPath | undefined {
  return fieldsAt(path.map(String), source, live)[0]?.livePath;
}

/** A copy of an object in which some fields are as in another, or gone if that lacks them. */
export function withFieldsOf(other: KubeObject | undefined, paths: JsonPath[], object: KubeObject): KubeObject {
  const copy = paths.length > 0 ? clone(object) : object;
  for (const path of paths) {
    const otherPath = livePathOf(path, object, other);
    setAt(copy, path, otherPath && at(other, ...otherPath));
  }
  return copy;
}

function injectedCas(source: KubeObject, live: KubeObject): Field[] {
  const pointer = CA_BUNDLES.get(groupKind(source));
  const asksForCa = Object.keys(source.metadata.annotations ?? {}).some((key) => ASKS_FOR_CA.test(key));
  const isCertificate = (value = '') => Buffer.from(value, 'base64').includes('-----BEGIN CERTIFICATE-----');
  return (pointer ? fieldsAt(keysOfPointer(pointer), source, live) : []).filter(({ path, livePath }) => {
    const [shipped, found] = [stringAt(source, ...path), stringAt(live, ...livePath)];
    // The server refuses a CA where nothing is called, or where verification is off.
    const holder = at(source, ...path.slice(0, -1));
    const isCalled =
      Boolean(at(holder, 'service') ?? at(holder, 'url')) && at(holder, 'insecureSkipTLSVerify') !== true;
    if (!found || !isCalled) return false;
    if (asksForCa) return true;
    // A CA that only we have set goes when the source drops it.
    return shipped === undefined
      ? ownersOfField(live, livePath).other
      : !isCertificate(shipped) && (isCertificate(found) || ownersOfField(live, livePath).other);
  });
}

/** A value that only a deploy has set is not among them: emptying a Secret in the source has to work. */
function filledKeys(source: KubeObject, live: KubeObject): Field[] {
  if (!isSecret(source) || !isShippedEmpty(source)) return [];
  const paths = Object.keys(secretData(live)).map((key) => ['data', key]);
  return paths.filter((path) => ownersOfField(live, path).other).map((path) => ({ path, livePath: path }));
}

/** A list item is found in the live object by its name, if it has one. An item that is not live yet has no ignored fields. */
function fieldsAt(keys: string[], source: Json, live: Json | undefined): Field[] {
  const descend = (fields: Field[], key: string) =>
    fields.flatMap(({ path, livePath }): Field[] => {
      const [ours, theirs] = [at(source, ...path), at(live, ...livePath)];
      if (!Array.isArray(ours))
        return key === '*' || Array.isArray(theirs) ? [] : [{ path: [...path, key], livePath: [...livePath, key] }];
      const items = Array.isArray(theirs) ? theirs : [];
      return ours.flatMap((item, index) => {
        const name = stringAt(item, 'name');
        const isSame = (other: Json | undefined) => stringAt(other, 'name') === name;
        const found =
          index < items.length && isSame(items[index]) ? index : name === undefined ? -1 : items.findIndex(isSame);
        const isMeant = key === '*' || key === String(index);
        return isMeant && found >= 0 ? { path: [...path, index], livePath: [...livePath, found] } : [];
      });
    });
  return keys.reduce(descend, [{ path: [], livePath: [] }]);
}

/** Sets a field, with the maps that lead to it, or with undefined removes it. */
function setAt(holder: Json | undefined, [key, ...rest]: JsonPath, value: Json | undefined): void {
  if (key === undefined || typeof holder !== 'object' || holder === null) return;
  const fields = holder as JsonObject;
  if (rest.length === 0) return put(fields, key, value);
  if (value !== undefined && !at(holder, key)) put(fields, key, {});
  setAt(at(holder, key), rest, value);
}
