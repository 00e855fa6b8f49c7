import { exceeds } from '../../kube/quantity.js';
import { at, objectAt } from '../../system/json.js';
import { suggest } from '../../system/words.js';
import {
  DATA_KEY,
  DNS_LABEL,
  optionalPortNumber,
  PORT_NAME,
  portNumber,
  portOrName,
  RELATIVE_PATH,
} from './formats.js';
import {
  among,
  atMostOne,
  between,
  distinctBy,
  exactlyOne,
  forbidden,
  notNegative,
  required,
  shaped,
  when,
  within,
  type Format,
  type Rule,
  type Rules,
} from './rule.js';

const PROBE_NUMBERS = [
  'initialDelaySeconds',
  'timeoutSeconds',
  'periodSeconds',
  'successThreshold',
  'failureThreshold',
];
const RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];

const resourcesAreSound: Rule = (resources, report) => {
  for (const field of ['requests', 'limits']) {
    for (const [name, amount] of Object.entries(objectAt(resources, field) ?? {})) {
      if (!RESOURCES.includes(name) && !/\/|^hugepages-/.test(name))
        report([field, name], `is not a resource of a container. ${suggest(name, RESOURCES)}`);
      else if (exceeds(0, amount)) report([field, name], 'cannot be negative.');
      else if (field === 'requests' && exceeds(amount, at(resources, 'limits', name)))
        report([field, name], 'is above its limit. Lower the request, or raise the limit.');
    }
  }
};

const privilegeAllowsEscalation: Rule = ({ privileged, allowPrivilegeEscalation }, report) => {
  if (privileged === true && allowPrivilegeEscalation === false)
    report(['allowPrivilegeEscalation'], 'cannot be false in a privileged container. Remove one of the two.');
};

const VARIABLE_NAME: Format = {
  test: (text) => /^[ -<>-~]+$/.test(text),
  description: 'printable ASCII without "="',
};

const POD_FIELD: Format = {
  test: (text) => /^(metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)|(spec|status)\.\w+)$/.test(text),
  description: "a field of the pod, such as metadata.name, metadata.labels['app'] or status.podIP",
};

const profile = [when(({ type }) => type === 'Localhost', required('localhostProfile'))];

export const CONTAINER_RULES: Rules = {
  'core.v1.Container': [
    required('image'),
    shaped(DNS_LABEL, 'name'),
    distinctBy('name', 'ports'),
    distinctBy('mountPath', 'volumeMounts'),
    // Zero gets the default.
    ...['livenessProbe', 'startupProbe'].map((probe) =>
      within(
        [probe],
        when(({ successThreshold }) => successThreshold !== 0, between(1, 1, 'successThreshold')),
      ),
    ),
    when(
      ({ restartPolicy }, { path }) => path.at(-2) === 'initContainers' && !restartPolicy,
      forbidden(
        'in an init container without restartPolicy: Always',
        'livenessProbe',
        'readinessProbe',
        'startupProbe',
        'lifecycle',
      ),
    ),
  ],
  'core.v1.ContainerPort': [portNumber('containerPort'), optionalPortNumber('hostPort'), shaped(PORT_NAME, 'name')],
  'core.v1.ResourceRequirements': [resourcesAreSound],
  'core.v1.Probe': [
    exactlyOne(['exec', 'httpGet', 'tcpSocket', 'grpc'], [...PROBE_NUMBERS, 'terminationGracePeriodSeconds']),
    notNegative(...PROBE_NUMBERS),
  ],
  'core.v1.LifecycleHandler': [exactlyOne(['exec', 'httpGet', 'tcpSocket', 'sleep'])],
  'core.v1.ExecAction': [required('command')],
  'core.v1.HTTPGetAction': portOrName('port'),
  'core.v1.TCPSocketAction': portOrName('port'),
  'core.v1.GRPCAction': [portNumber('port')],
  'core.v1.EnvVar': [shaped(VARIABLE_NAME, 'name'), atMostOne('value', 'valueFrom')],
  'core.v1.EnvVarSource': [
    exactlyOne(['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef', 'fileKeyRef']),
  ],
  'core.v1.EnvFromSource': [exactlyOne(['configMapRef', 'secretRef'], ['prefix'])],
  'core.v1.ConfigMapKeySelector': [required('name'), shaped(DATA_KEY, 'key')],
  'core.v1.SecretKeySelector': [required('name'), shaped(DATA_KEY, 'key')],
  'core.v1.ConfigMapEnvSource': [required('name')],
  'core.v1.SecretEnvSource': [required('name')],
  'core.v1.ObjectFieldSelector': [shaped(POD_FIELD, 'fieldPath'), among('apiVersion', 'v1')],
  'core.v1.VolumeMount': [shaped(RELATIVE_PATH, 'subPath', 'subPathExpr'), atMostOne('subPath', 'subPathExpr')],
  'core.v1.SecurityContext': [between(0, 2 ** 31 - 1, 'runAsUser', 'runAsGroup'), privilegeAllowsEscalation],
  'core.v1.SeccompProfile': profile,
  'core.v1.AppArmorProfile': profile,
};
