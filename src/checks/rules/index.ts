import { secretData } from '../../kube/secrets.js';
import { own } from '../../system/collections.js';
import { at, stringAt } from '../../system/json.js';
import { CONTAINER_RULES } from './containers.js';
import { EXTENSION_RULES } from './extensions.js';
import { DATA_KEY, DNS_NAME } from './formats.js';
import { NETWORK_RULES } from './network.js';
import { POD_RULES } from './pods.js';
import { among, forbidden, isSet, keysShaped, required, shaped, when, within, type Rule, type Rules } from './rule.js';
import { WORKLOAD_RULES } from './workloads.js';

const KEYS_OF_TYPE: Record<string, string[]> = {
  'kubernetes.io/tls': ['tls.crt', 'tls.key'],
  'kubernetes.io/dockerconfigjson': ['.dockerconfigjson'],
  'kubernetes.io/dockercfg': ['.dockercfg'],
  'kubernetes.io/ssh-auth': ['ssh-privatekey'],
};

const hasKeysOfItsType: Rule = (secret, report) => {
  for (const key of own(KEYS_OF_TYPE, stringAt(secret, 'type') ?? '') ?? [])
    if (at(secretData(secret), key) === undefined)
      report(['data', key], 'is missing, and this type of Secret needs it. Add it.');
};

const DATA_RULES: Rules = {
  'core.v1.ConfigMap': [keysShaped(DATA_KEY, 'data', 'binaryData')],
  'core.v1.Secret': [keysShaped(DATA_KEY, 'data', 'stringData'), hasKeysOfItsType],
  'core.v1.PersistentVolumeClaim': [required('spec')],
  'core.v1.PersistentVolumeClaimSpec': [
    required('accessModes'),
    within(['resources', 'requests'], required('storage')),
  ],
  'core.v1.PersistentVolume': [required('spec')],
  'core.v1.PersistentVolumeSpec': [required('accessModes', 'capacity')],
};

const RBAC = 'rbac.authorization.k8s.io';

const inKind = (kind: string, ...rules: Rule[]) => when((_, { object }) => object.kind === kind, ...rules);

const ACCESS_RULES: Rules = {
  'rbac.v1.PolicyRule': [
    when(({ nonResourceURLs }) => !isSet(nonResourceURLs), required('apiGroups', 'resources')),
    when(
      ({ nonResourceURLs }) => isSet(nonResourceURLs),
      forbidden('together with nonResourceURLs', 'apiGroups', 'resources'),
    ),
    inKind('Role', forbidden('in a Role, which has a namespace', 'nonResourceURLs')),
  ],
  'rbac.v1.RoleRef': [
    among('apiGroup', RBAC),
    inKind('RoleBinding', among('kind', 'Role', 'ClusterRole')),
    inKind('ClusterRoleBinding', among('kind', 'ClusterRole')),
  ],
  'rbac.v1.Subject': [
    among('kind', 'ServiceAccount', 'User', 'Group'),
    when(({ kind }) => kind === 'User' || kind === 'Group', among('apiGroup', RBAC)),
    when(
      ({ kind }) => kind === 'ServiceAccount',
      forbidden('for a ServiceAccount', 'apiGroup'),
      shaped(DNS_NAME, 'name'),
      inKind('ClusterRoleBinding', required('namespace')),
    ),
  ],
};

/** What the server demands of built-in kinds and no schema says. Only what holds in every version belongs here. */
export const RULES: Rules = {
  ...CONTAINER_RULES,
  ...POD_RULES,
  ...WORKLOAD_RULES,
  ...NETWORK_RULES,
  ...DATA_RULES,
  ...ACCESS_RULES,
  ...EXTENSION_RULES,
};
