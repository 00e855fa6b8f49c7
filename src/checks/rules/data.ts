import { secretData } from '../../kube/secrets.js';
import { own } from '../../system/collections.js';
import { at, stringAt } from '../../system/json.js';
import { DATA_KEY } from './formats.js';
import { keysShaped, required, within, type Rule, type Rules } from './rule.js';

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

export const DATA_RULES: Rules = {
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
