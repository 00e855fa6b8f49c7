import { objectsAt, stringAt } from '../../system/json.js';
import { suggest } from '../../system/words.js';
import { ADDRESS, DNS_LABEL, DNS_NAME, LABEL_KEY, RELATIVE_PATH } from './formats.js';
import {
  atMostOne,
  between,
  distinctBy,
  entriesAt,
  forbidden,
  isSet,
  required,
  shaped,
  textAt,
  when,
  type Rule,
  type Rules,
} from './rule.js';

const mountsHaveVolumes: Rule = (spec, report, { object }) => {
  const claims = objectsAt(object, 'spec', 'volumeClaimTemplates').map(({ metadata }) => metadata);
  const volumes = [...objectsAt(spec, 'volumes'), ...claims].flatMap((volume) => stringAt(volume, 'name') ?? []);
  for (const list of ['initContainers', 'containers']) {
    for (const [container, position] of entriesAt(spec, list)) {
      for (const [mount, index] of entriesAt(container, 'volumeMounts')) {
        const name = textAt(mount, 'name');
        if (!name || volumes.includes(name)) continue;
        const remedy = volumes.length > 0 ? suggest(name, volumes) : 'Add it under volumes.';
        report([list, position, 'volumeMounts', index, 'name'], `names no volume of the pod. ${remedy}`);
      }
    }
  }
};

const VOLUME_SOURCES = [
  'configMap',
  'secret',
  'emptyDir',
  'hostPath',
  'persistentVolumeClaim',
  'projected',
  'downwardAPI',
  'csi',
  'nfs',
  'ephemeral',
];

const fileMode: Rule = (value, report) => {
  for (const field of ['mode', 'defaultMode']) {
    const mode = value[field];
    if (typeof mode === 'number' && (mode < 0 || mode > 0o777))
      report([field], 'must be between 0 and 0777. Write it with a leading zero, or in decimal: 0644 is 420.');
  }
};

/** `In` and `NotIn` compare with values, and `Exists` and `DoesNotExist` take none. */
export const valuesFitOperator: Rule[] = [
  when(({ operator }) => operator === 'In' || operator === 'NotIn', required('values')),
  when(
    ({ operator }) => operator === 'Exists' || operator === 'DoesNotExist',
    forbidden('with this operator', 'values'),
  ),
];

const tolerationIsSound: Rule = ({ key, operator, effect, tolerationSeconds }, report) => {
  if (!isSet(key) && (!isSet(operator) || operator === 'Equal'))
    report(['key'], 'is missing. Add it, or tolerate every taint with operator: Exists.');
  if (isSet(tolerationSeconds) && effect !== 'NoExecute')
    report(['tolerationSeconds'], 'needs effect: NoExecute. Set that, or remove it.');
};

export const POD_RULES: Rules = {
  'core.v1.Pod': [required('spec')],
  'core.v1.PodSpec': [
    distinctBy('name', 'initContainers', 'containers'),
    distinctBy('name', 'volumes'),
    mountsHaveVolumes,
    shaped(DNS_NAME, 'serviceAccountName', 'priorityClassName', 'runtimeClassName', 'nodeName'),
    shaped(DNS_LABEL, 'hostname', 'subdomain'),
    when(({ dnsPolicy }) => dnsPolicy === 'None', required('dnsConfig')),
    between(1, 2 ** 31 - 1, 'activeDeadlineSeconds'),
  ],
  'core.v1.PodSecurityContext': [between(0, 2 ** 31 - 1, 'runAsUser', 'runAsGroup', 'fsGroup')],
  'core.v1.HostAlias': [shaped(ADDRESS, 'ip')],
  'core.v1.Volume': [shaped(DNS_LABEL, 'name'), atMostOne(...VOLUME_SOURCES)],
  'core.v1.ConfigMapVolumeSource': [required('name'), fileMode],
  'core.v1.SecretVolumeSource': [required('secretName'), fileMode],
  'core.v1.ProjectedVolumeSource': [fileMode],
  'core.v1.DownwardAPIVolumeSource': [fileMode],
  'core.v1.ConfigMapProjection': [required('name')],
  'core.v1.SecretProjection': [required('name')],
  'core.v1.ServiceAccountTokenProjection': [between(600, 2 ** 32, 'expirationSeconds')],
  'core.v1.KeyToPath': [shaped(RELATIVE_PATH, 'path'), fileMode],
  'core.v1.EphemeralVolumeSource': [required('volumeClaimTemplate')],
  'core.v1.Toleration': [
    tolerationIsSound,
    shaped(LABEL_KEY, 'key'),
    when(({ operator }) => operator === 'Exists', forbidden('with operator: Exists', 'value')),
  ],
  'core.v1.NodeSelectorRequirement': [shaped(LABEL_KEY, 'key'), ...valuesFitOperator],
  'core.v1.PreferredSchedulingTerm': [between(1, 100, 'weight')],
  'core.v1.WeightedPodAffinityTerm': [between(1, 100, 'weight')],
  'core.v1.PodAffinityTerm': [shaped(LABEL_KEY, 'topologyKey')],
  'core.v1.TopologySpreadConstraint': [between(1, Infinity, 'maxSkew')],
};
