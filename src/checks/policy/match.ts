// Whether a policy or a binding applies to the creation of an object.
import { groupOf, versionOfApi, type KubeObject } from '../../kube/object.js';
import { selects, unmetBy } from '../../kube/labels.js';
import { objectAt, objectsAt, type JsonObject } from '../../system/json.js';
import type { MatchResources, MatchRule } from './documents.js';

export const NAME_LABEL = 'kubernetes.io/metadata.name';

/** What the server would know of the request that creates an object. */
export interface Creation {
  /** As it is sent. */
  object: KubeObject;
  /** Its kind's plural or, if no schema gives that, all likely ones. */
  resources: string[];
  /** Undefined for a cluster-scoped object. */
  namespace?: { name: string; object?: KubeObject };
}

export interface Match {
  /** The version in which the policy wants to see the object. */
  version: string;
  /** Labels of the namespace that a selector asks about, and that only the cluster knows. They count as matching. */
  assumedLabels: string[];
}

const lists = (names: string[], name: string) => names.includes('*') || names.includes(name);

export const judgesCreation = ({ operations }: MatchRule) => lists(operations, 'CREATE');

/** `servedVersions` gives the other versions of the object's kind. */
export function matchOf(match: MatchResources, creation: Creation, servedVersions: () => string[]): Match | undefined {
  const { object } = creation;
  const versionFor = (all: MatchRule[]) => {
    const rules = all.filter((rule) => coversKind(rule, creation));
    const isNamed = (version: string) => rules.some(({ apiVersions }) => lists(apiVersions, version));
    if (isNamed(versionOfApi(object.apiVersion))) return versionOfApi(object.apiVersion);
    return rules.length > 0 && match.matchPolicy === 'Equivalent' ? servedVersions().find(isNamed) : undefined;
  };
  const version = match.resourceRules.length > 0 ? versionFor(match.resourceRules) : versionOfApi(object.apiVersion);
  if (version === undefined || versionFor(match.excludeResourceRules) !== undefined) return undefined;
  if (!selects(match.objectSelector ?? {}, labelsOf(object))) return undefined;
  const assumedLabels = matchNamespace(match.namespaceSelector ?? {}, creation);
  return assumedLabels && { version, assumedLabels };
}

function coversKind(rule: MatchRule, { object, resources, namespace }: Creation): boolean {
  const isListed = (name: string) => rule.resources.includes(name) || rule.resources.includes(`${name}/*`);
  return (
    judgesCreation(rule) &&
    lists(rule.apiGroups, groupOf(object.apiVersion)) &&
    (isListed('*') || resources.some(isListed)) &&
    rule.scope !== (namespace ? 'Cluster' : 'Namespaced') &&
    (rule.resourceNames.length === 0 || rule.resourceNames.includes(object.metadata.name))
  );
}

export const labelsOf = (object: KubeObject | undefined) => objectAt(object, 'metadata', 'labels') ?? {};

/** The labels that had to be assumed, or undefined if the selector does not match. */
function matchNamespace(selector: JsonObject, { object, namespace: given }: Creation): string[] | undefined {
  const isNamespace = object.apiVersion === 'v1' && object.kind === 'Namespace';
  const namespace = isNamespace ? { name: object.metadata.name, object } : given;
  if (!namespace) return [];
  const unmet = unmetBy({ ...labelsOf(namespace.object), [NAME_LABEL]: namespace.name }, selector);
  if (namespace.object) return unmet.length > 0 ? undefined : [];
  if (unmet.includes(NAME_LABEL)) return undefined;
  const asked = [
    ...Object.keys(objectAt(selector, 'matchLabels') ?? {}),
    ...objectsAt(selector, 'matchExpressions').map(({ key }) => key as string),
  ];
  return asked.filter((key) => key !== NAME_LABEL);
}
