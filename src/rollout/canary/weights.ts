// Gives a canary its share of a Gateway API HTTPRoute, and takes it back.
import { managedFieldsOf } from '../../kube/field-managers.js';
import { annotationOf, groupKind, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { numberAt, objectsAt, parseJson, stringAt, toJson, type JsonObject } from '../../system/json.js';

/** What a route was before its weights were changed. It is on the route, so that one write sets both. */
export const BEFORE_CANARY = 'waybill/before-canary';

export const isHttpRoute = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) =>
  groupKind(ref) === 'HTTPRoute.gateway.networking.k8s.io';

interface Original extends JsonObject {
  rules: JsonObject[];
  /** A patch takes the fields that it changes, and they have to go back to their owners too. */
  managedFields: JsonObject[];
  /** The canary's Services. */
  added: string[];
}

const savedIn = (route: KubeObject) => parseJson(annotationOf(route, BEFORE_CANARY) ?? '') as Original | undefined;

/** Undefined if the route has no weights of ours, also if someone has applied other rules over them. */
function originalOf(route: KubeObject): Original | undefined {
  const saved = savedIn(route);
  const backends = objectsAt(route, 'spec', 'rules').flatMap((rule) => objectsAt(rule, 'backendRefs'));
  return backends.some((backend) => saved?.added.includes(stringAt(backend, 'name') ?? '')) ? saved : undefined;
}

const rulesOf = (route: KubeObject) => originalOf(route)?.rules ?? objectsAt(route, 'spec', 'rules');
const weightOf = (backend: JsonObject) => numberAt(backend, 'weight') ?? 1;

/** The name of a backend that is a Service beside the route, and gets requests. */
function serviceOf(backend: JsonObject, { metadata }: KubeObject): string | undefined {
  const { group = '', kind = 'Service', namespace = metadata.namespace } = backend;
  const isService = group === '' && kind === 'Service' && namespace === metadata.namespace;
  return isService && weightOf(backend) > 0 ? stringAt(backend, 'name') : undefined;
}

export function servicesOf(route: KubeObject): string[] {
  return rulesOf(route).flatMap((rule) =>
    objectsAt(rule, 'backendRefs').flatMap((each) => serviceOf(each, route) ?? []),
  );
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));
/** The API allows no more. */
const HEAVIEST = 1_000_000;

/** The merge patch that sends a percentage of each Service's requests to its canary. Other backends keep their shares. */
export function weightsPatch(route: KubeObject, canaries: Map<string, string>, percent: number): JsonObject {
  const rules = rulesOf(route).map((rule) => {
    const backends = objectsAt(rule, 'backendRefs');
    const canaryOf = (backend: JsonObject) => canaries.get(serviceOf(backend, route) ?? '');
    if (!backends.some(canaryOf)) return rule;
    const weights = backends.map(weightOf);
    const unit = Math.max(weights.reduce(greatestDivisor), (Math.max(...weights) * 100) / HEAVIEST);
    const share = (backend: JsonObject, part: number) => ({
      ...backend,
      weight: Math.round((weightOf(backend) * part) / unit),
    });
    const backendRefs = backends.flatMap((backend) => {
      const name = canaryOf(backend);
      return name ? [share(backend, 100 - percent), { ...share(backend, percent), name }] : share(backend, 100);
    });
    return { ...rule, backendRefs };
  });
  const original: Original = {
    rules: rulesOf(route),
    managedFields: originalOf(route)?.managedFields ?? managedFieldsOf(route),
    added: [...canaries.values()],
  };
  const { resourceVersion } = route.metadata;
  return { metadata: { resourceVersion, annotations: { [BEFORE_CANARY]: toJson(original) } }, spec: { rules } };
}

/** The merge patches that undo it, in order. After a kill between them, the route is whole and still marked. */
export function undoPatches(route: KubeObject): JsonObject[] {
  const [saved, original] = [savedIn(route), originalOf(route)];
  if (!saved) return [];
  const isUndone = toJson(saved.rules) === toJson(objectsAt(route, 'spec', 'rules'));
  const owners = (original ?? isUndone) && saved.managedFields.length > 0 ? { managedFields: saved.managedFields } : {};
  return [
    ...(original ? [{ spec: { rules: original.rules } }] : []),
    { metadata: { annotations: { [BEFORE_CANARY]: null }, ...owners } },
  ];
}
