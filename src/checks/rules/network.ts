import { objectAt, objectsAt } from '../../system/json.js';
import {
  ABSOLUTE_PATH,
  ADDRESS,
  CIDR,
  DNS_LABEL,
  HOST,
  LABEL_KEY,
  LABEL_VALUE,
  optionalPortNumber,
  PORT_NAME,
  portNumber,
  portOrName,
} from './formats.js';
import {
  atLeastOne,
  distinctBy,
  each,
  exactlyOne,
  forbidden,
  isSet,
  keysShaped,
  required,
  shaped,
  when,
  within,
  type Format,
  type Rule,
  type Rules,
} from './rule.js';

const CLUSTER_IP: Format = {
  test: (text) => text === 'None' || ADDRESS.test(text),
  description: 'None or an IP address',
};

const isInternal = (type: unknown) => !type || type === 'ClusterIP';

const selectorValues: Rule = (spec, report, where) =>
  within(['selector'], shaped(LABEL_VALUE, ...Object.keys(objectAt(spec, 'selector') ?? {})))(spec, report, where);

const headlessIsInternal: Rule = ({ type, clusterIP }, report) => {
  if (clusterIP === 'None' && (type === 'NodePort' || type === 'LoadBalancer'))
    report(['clusterIP'], `cannot be None in a ${type} Service. Remove it, or use type: ClusterIP.`);
};

const numberOrName: Rule = ({ name, number }, report) => {
  if (isSet(name) === Boolean(number)) report([], 'needs either a number or a name.');
};

export const NETWORK_RULES: Rules = {
  'core.v1.Service': [required('spec')],
  'core.v1.ServiceSpec': [
    when(
      ({ type, clusterIP, clusterIPs }) => type !== 'ExternalName' && clusterIP !== 'None' && !isSet(clusterIPs),
      required('ports'),
    ),
    when((spec) => objectsAt(spec, 'ports').length > 1, each('ports', required('name'))),
    distinctBy('name', 'ports'),
    when(({ type }) => type === 'ExternalName', required('externalName')),
    when(
      ({ type }) => isInternal(type),
      each(
        'ports',
        when(({ nodePort }) => nodePort, forbidden('in a ClusterIP Service', 'nodePort')),
      ),
    ),
    when(
      ({ type, externalIPs }) => isInternal(type) && !isSet(externalIPs),
      forbidden('in a ClusterIP Service', 'externalTrafficPolicy'),
    ),
    when(
      ({ type }) => isInternal(type) || type === 'NodePort',
      forbidden('without type: LoadBalancer', 'loadBalancerSourceRanges'),
    ),
    headlessIsInternal,
    shaped(CLUSTER_IP, 'clusterIP'),
    keysShaped(LABEL_KEY, 'selector'),
    selectorValues,
  ],
  'core.v1.ServicePort': [
    portNumber('port'),
    optionalPortNumber('nodePort'),
    ...portOrName('targetPort', optionalPortNumber),
    shaped(DNS_LABEL, 'name'),
  ],
  'core.v1.EndpointPort': [portNumber('port')],
  'networking.v1.Ingress': [required('spec')],
  'networking.v1.IngressSpec': [atLeastOne('rules', 'defaultBackend')],
  'networking.v1.IngressRule': [shaped(HOST, 'host')],
  'networking.v1.HTTPIngressPath': [
    when(({ pathType }) => pathType === 'Exact' || pathType === 'Prefix', required('path')),
    shaped(ABSOLUTE_PATH, 'path'),
  ],
  'networking.v1.IngressBackend': [exactlyOne(['service', 'resource'])],
  'networking.v1.IngressServiceBackend': [shaped(DNS_LABEL, 'name'), required('port')],
  'networking.v1.ServiceBackendPort': [numberOrName, optionalPortNumber('number'), shaped(PORT_NAME, 'name')],
  'networking.v1.IngressClassSpec': [required('controller')],
  'networking.v1.NetworkPolicyPeer': [
    atLeastOne('podSelector', 'namespaceSelector', 'ipBlock'),
    when(({ ipBlock }) => ipBlock, forbidden('together with ipBlock', 'podSelector', 'namespaceSelector')),
  ],
  'networking.v1.NetworkPolicyPort': [...portOrName('port'), portNumber('endPort')],
  'networking.v1.IPBlock': [shaped(CIDR, 'cidr')],
};
