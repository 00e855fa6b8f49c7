import { minorOf } from '../kube/facts/format.js';
import { CONTAINER_LISTS } from '../kube/images.js';
import { CRD, isBuiltIn } from '../kube/kinds.js';
import { groupKind, groupOf, type KubeObject } from '../kube/object.js';
import { isSecret, secretData } from '../kube/secrets.js';
import { at, describePath, isObject, objectAt, objectsAt, toJson, walkObjects, type JsonPath } from '../system/json.js';
import { removalOf } from '../kube/facts/api-history.js';

type Finding = [path: JsonPath, what: string];

/** What the API server would reject in an object of any kind, with or without a schema. No value is quoted. */
export function checkObject(object: KubeObject, kubeVersion: string | undefined): { path: JsonPath; what: string }[] {
  const findings = [
    ...checkName(object),
    ...checkFields(object),
    ...checkSize(object),
    ...checkApi(object, kubeVersion),
  ];
  return findings.map(([path, what]) => ({ path, what }));
}

function checkApi(object: KubeObject, kubeVersion: string | undefined): Finding[] {
  const removal = kubeVersion && removalOf(object);
  if (!removal || removal.minor > minorOf(kubeVersion)) return [];
  return [
    [['apiVersion'], `uses ${object.apiVersion}, which Kubernetes 1.${removal.minor} removed. ${removal.remedy}`],
  ];
}

const PART = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
export const SUBDOMAIN = new RegExp(`^${PART}(\\.${PART})*$`);
const LONGEST_NAMES: Record<string, number> = { Namespace: 63, Service: 63, Job: 63, CronJob: 52 };
/** Kinds that take almost any name. */
const FREE_NAMES = /^(rbac\.authorization|certificates)\.k8s\.io$|IPAddress|PodDisruptionBudget|CSIDriver|APIService/;

function checkName(object: KubeObject): Finding[] {
  const {
    kind,
    metadata: { name },
  } = object;
  // An aggregated API may have rules of its own, and cannot be told from a custom resource.
  if (!isBuiltIn(object) || FREE_NAMES.test(groupOf(object.apiVersion)) || FREE_NAMES.test(kind)) return [];
  const [longest, allowsDots] = [LONGEST_NAMES[kind] ?? 253, kind !== 'Namespace' && kind !== 'Service'];
  if (name.length <= longest && SUBDOMAIN.test(name) && (allowsDots || !name.includes('.'))) return [];
  return [
    [
      ['metadata', 'name'],
      `has an invalid name. Use up to ${longest} lower-case letters, digits${allowsDots ? ', dots' : ''} and hyphens.`,
    ],
  ];
}

export const LABEL_TEXT = /^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/;

export function isLabelKey(key: string): boolean {
  const [, prefix, name = ''] = /^(?:(.*)\/)?(.*)$/s.exec(key) ?? [];
  return (
    name !== '' && LABEL_TEXT.test(name) && (prefix === undefined || (prefix.length <= 253 && SUBDOMAIN.test(prefix)))
  );
}

/** Labels and annotations, and other places where an unquoted number or `yes` is the commonest mistake. */
function checkFields(object: KubeObject): Finding[] {
  const findings: Finding[] = [];
  const needText = (...path: JsonPath) => {
    const isText = typeof (at(object, ...path) ?? '') === 'string';
    if (!isText) findings.push([path, `needs text at ${describePath(path)}. Quote the value.`]);
    return isText;
  };
  const checkMap = (path: JsonPath, field: string) => {
    for (const [key, value] of Object.entries(objectAt(object, ...path, field) ?? {})) {
      const isValid =
        (field === 'data' || field === 'stringData' || isLabelKey(field === 'annotations' ? key.toLowerCase() : key)) &&
        (!field.endsWith('abels') || typeof value !== 'string' || LABEL_TEXT.test(value));
      if (needText(...path, field, key) && !isValid) {
        findings.push([
          [...path, field, key],
          `has the invalid entry "${key}" in ${field}. Use up to 63 letters, digits and "-_.", with a letter or digit at each end.${/[A-Z].*\//.test(key) ? ' Write the prefix in lower case.' : ''}`,
        ]);
      }
    }
  };
  for (const field of ['labels', 'annotations']) checkMap(['metadata'], field);
  const holdsData = isSecret(object) || groupKind(object) === 'ConfigMap';
  for (const field of holdsData ? ['data', 'stringData'] : []) {
    if (isObject(object[field] ?? {})) checkMap([], field);
    else findings.push([[field], `needs a map at ${field}. Write KEY: VALUE there, with a space after the colon.`]);
  }
  if (!isBuiltIn(object) || groupKind(object) === CRD) return findings;

  walkObjects(
    object.spec,
    (holder, path) => {
      for (const field of path.at(-1) === 'metadata' ? ['labels', 'annotations'] : ['matchLabels', 'nodeSelector'])
        if (holder[field]) checkMap(path, field);
      if (!CONTAINER_LISTS.includes(String(path.at(-2)))) return;
      objectsAt(holder, 'env').forEach((_, index) => needText(...path, 'env', index, 'value'));
      for (const list of ['command', 'args'])
        if (Array.isArray(holder[list])) holder[list].forEach((_, index) => needText(...path, list, index));
    },
    ['spec'],
  );
  return findings;
}

function checkSize(object: KubeObject): Finding[] {
  const total = (map: object | undefined, encoding?: 'base64') => {
    return Object.values(map ?? {}).reduce<number>(
      (sum, value) => sum + (typeof value === 'string' ? Buffer.byteLength(value, encoding) : 0),
      0,
    );
  };
  const configured =
    groupKind(object) === 'ConfigMap'
      ? total(objectAt(object, 'data')) + total(objectAt(object, 'binaryData'), 'base64')
      : 0;
  if ((isSecret(object) ? total(secretData(object), 'base64') : configured) > 2 ** 20)
    return [[[], 'holds more than 1 MiB of data. Split it.']];
  if (total(object.metadata.annotations) > 2 ** 18)
    return [[['metadata', 'annotations'], 'has more than 256 KiB of annotations. Move them to a ConfigMap.']];
  return Buffer.byteLength(toJson(object)) > 3 * 2 ** 20
    ? [[[], 'is over the 3 MiB that an API server accepts. Split it.']]
    : [];
}
