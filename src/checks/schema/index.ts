import { removalOf } from '../../kube/facts/api-history.js';
import type { Catalog } from '../../kube/facts/catalog.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { groupKind, groupOf, type KubeObject } from '../../kube/object.js';
import { OBJECT_META } from '../../kube/openapi.js';
import { unique } from '../../system/collections.js';
import { without } from '../../system/json.js';
import type { Finding } from '../finding.js';
import { DNS_NAME } from '../rules/formats.js';
import { builtInDialect } from './built-in.js';
import { customDialect, type CustomOptions } from './custom.js';
import { IF_NEWER, isTypoOf, unknownName } from './unknown-name.js';
import { checkValue } from './walk.js';

/** All that an object's schema and the server's rules say against it. Undefined if its kind has no schema. */
export function checkAgainstSchema(
  object: KubeObject,
  catalog: Catalog,
  matches: CustomOptions['matches'],
): Finding[] | undefined {
  const known = catalog.lookup(object);
  if (!known) {
    const finding = checkUnknownKind(object, catalog);
    return finding && [finding];
  }
  if (!known.schema) return undefined;
  const builtIn = builtInDialect(object, catalog);
  if (isBuiltIn(object)) return checkValue(object, known.schema, [], builtIn);

  const custom = customDialect({ fit: 'exact', isMutated: catalog.isMutated(object), matches });
  const name = DNS_NAME.test(object.metadata.name)
    ? []
    : [{ path: ['metadata', 'name'], what: `must be ${DNS_NAME.description}.` }];
  return [
    ...name,
    ...checkValue(object.metadata, { $ref: OBJECT_META }, ['metadata'], builtIn),
    ...checkValue({ ...without(object, 'metadata'), metadata: {} }, known.schema, [], custom),
  ];
}

/** Undefined if it may well be a kind that something outside the bundle installs. */
function checkUnknownKind(object: KubeObject, catalog: Catalog): Finding | undefined {
  const { apiVersion, kind } = object;
  const all = catalog.all();
  const namesakes = all.filter((each) => each.kind === kind);
  const siblings = unique(all.filter((each) => each.apiVersion === apiVersion).map((each) => each.kind));
  const ofGroup = namesakes.find((each) => groupKind(each) === groupKind(object));
  const use = (other: { apiVersion: string }) => `is not one that serves ${kind}. Use ${other.apiVersion}.`;

  // A CRD's group has a dot. An operator may install the CRD, or add a version, while the deploy runs.
  if (!isBuiltIn(object) && groupOf(apiVersion).includes('.')) {
    const meant = siblings.find((each) => isTypoOf(kind, each));
    if (meant)
      return { path: ['kind'], what: `is not known in ${apiVersion}. Did you mean "${meant}"?`, isDoubtful: true };
    const other = ofGroup ?? namesakes.find((each) => isTypoOf(groupOf(apiVersion), groupOf(each.apiVersion)));
    return other && { path: ['apiVersion'], what: use(other), isDoubtful: true };
  }

  const removal = removalOf(object);
  if (removal && catalog.fit !== 'exact') {
    const what = `is one that Kubernetes 1.${removal.minor} removed. ${removal.remedy} For an older cluster, set "kubeVersion".`;
    return catalog.minor === undefined ? { path: ['apiVersion'], what, isDoubtful: true } : undefined;
  }
  const other = ofGroup ?? namesakes.find(isBuiltIn);
  if (other) {
    // The built-in schemas have no alpha or beta API, and a kind may get a further version.
    const mayExist = catalog.fit !== 'exact' && ofGroup !== undefined && /\/v\d+((alpha|beta)\d+)?$/.test(apiVersion);
    return { path: ['apiVersion'], what: mayExist ? `${use(other)} ${IF_NEWER}` : use(other), isDoubtful: mayExist };
  }
  if (siblings.length > 0)
    return { path: ['kind'], ...unknownName(`is not known in ${apiVersion}.`, kind, siblings, catalog.fit) };
  return isBuiltIn(object) && catalog.fit === 'exact'
    ? { path: ['apiVersion'], what: 'is not served by the cluster. Correct it, or save the facts again.' }
    : undefined;
}
