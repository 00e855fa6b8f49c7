// What the server checks in a built-in kind beyond fields, types and enums. It does so in code, and not by the schema.
import type { KubeObject } from '../../kube/object.js';
import { own } from '../../system/collections.js';
import { isObject, type JsonPath } from '../../system/json.js';
import { BUILT_IN_FACTS } from '../../kube/facts/built-in.js';
import type { Finding } from '../finding.js';
import { RULES } from '../rules/index.js';
import { required } from '../rules/rule.js';
import type { Dialect, Visit } from './walk.js';

/** Fields that the schemas call required, although the server fills them in or accepts their zero value. */
const NOT_REQUIRED = new Set([
  ...[
    'HTTPHeader.value',
    'Sysctl.value',
    'SleepAction.seconds',
    'ISCSIVolumeSource.lun',
    'ISCSIPersistentVolumeSource.lun',
  ],
  ...['ScaleIOVolumeSource.secretRef', 'ScaleIOPersistentVolumeSource.secretRef', 'LimitRangeSpec.limits'],
  ...['PreferredSchedulingTerm.preference', 'ContainerResizePolicy.restartPolicy', 'PodFailurePolicy.rules'],
  ...[
    'PodFailurePolicyOnPodConditionsPattern.status',
    'RoleRef.apiGroup',
    'PriorityClass.value',
    'TokenRequest.audience',
  ],
  ...[
    'EndpointSlice.endpoints',
    'ControllerRevision.revision',
    'CSIDriver.spec',
    'CSINode.spec',
    'CSINodeSpec.drivers',
  ],
  ...['CustomResourceDefinitionVersion.served', 'CustomResourceDefinitionVersion.storage', 'Event.involvedObject'],
]);

/** Fields that a cluster drops unread while their feature is off, and those that it does not validate in every version. */
const NOT_VALIDATED = new Set([
  ...['status', 'volumeClaimTemplates', 'image', 'clusterTrustBundle', 'podCertificate', 'fileKeyRef'],
  ...['restartPolicyRules', 'resizePolicy', 'stopSignal', 'procMount', 'supplementalGroupsPolicy', 'resourceClaims'],
]);

/** Before this version, only a StatefulSet's pods were validated, and a webhook could complete those. */
const VALIDATES_STATEFUL_PODS = 34;

export interface BuiltInOptions extends Pick<Dialect, 'types' | 'fit'> {
  /** The cluster's minor version, if it is known. */
  minor?: number;
}

export function builtInDialect(object: KubeObject, { types, fit, minor = 0 }: BuiltInOptions): Dialect {
  const skipsPods = object.kind === 'StatefulSet' && minor < VALIDATES_STATEFUL_PODS;
  const isSkipped = (key: string | number, index: number, path: JsonPath) =>
    NOT_VALIDATED.has(String(key)) && (key !== 'image' || path[index - 2] === 'volumes');
  return {
    types,
    fit,
    isBuiltIn: true,
    validates: (path) => !path.some(isSkipped) && !(skipsPods && path.slice(0, 3).join() === 'spec,template,spec'),
    check: (visit) => checkRules(visit, object),
  };
}

function checkRules({ value, schema, type, path }: Visit, object: KubeObject): Finding[] {
  if (type === undefined || !isObject(value)) return [];
  const findings: Finding[] = [];
  const report = (within: JsonPath, what: string) => void findings.push({ path: [...path, ...within], what });
  // Of another version's required fields it is unknown which are enforced.
  const enforced = own(BUILT_IN_FACTS.types, type)?.required?.filter(
    (key) => schema.required?.includes(key) && !NOT_REQUIRED.has(`${type.split('.')[2] ?? ''}.${key}`),
  );
  for (const rule of [required(...(enforced ?? [])), ...(own(RULES, type) ?? [])])
    rule(value, report, { object, path });
  return findings;
}
