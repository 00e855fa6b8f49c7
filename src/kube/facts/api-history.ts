// When the built-in APIs came and went.
import { splitApi } from './format.js';
import type { ObjectRef } from '../object.js';

/** From Kubernetes' deprecation guide: the minor version that stopped serving each API, and what took its place. */
const REMOVED: [minor: number, apiVersions: string, kinds: string, successor?: string][] = [
  [16, 'extensions/v1beta1 apps/v1beta1 apps/v1beta2', 'Deployment DaemonSet ReplicaSet StatefulSet', 'apps/v1'],
  [16, 'extensions/v1beta1', 'NetworkPolicy', 'networking.k8s.io/v1'],
  [16, 'extensions/v1beta1', 'PodSecurityPolicy'],
  [22, 'extensions/v1beta1', 'Ingress', 'networking.k8s.io/v1'],
  [22, 'networking.k8s.io/v1beta1', 'Ingress IngressClass', 'networking.k8s.io/v1'],
  [
    22,
    'admissionregistration.k8s.io/v1beta1',
    'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
    'admissionregistration.k8s.io/v1',
  ],
  [22, 'apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', 'apiextensions.k8s.io/v1'],
  [22, 'apiregistration.k8s.io/v1beta1', 'APIService', 'apiregistration.k8s.io/v1'],
  [22, 'authentication.k8s.io/v1beta1', 'TokenReview', 'authentication.k8s.io/v1'],
  [
    22,
    'authorization.k8s.io/v1beta1',
    'LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview',
    'authorization.k8s.io/v1',
  ],
  [22, 'certificates.k8s.io/v1beta1', 'CertificateSigningRequest', 'certificates.k8s.io/v1'],
  [22, 'coordination.k8s.io/v1beta1', 'Lease', 'coordination.k8s.io/v1'],
  [
    22,
    'rbac.authorization.k8s.io/v1beta1',
    'ClusterRole ClusterRoleBinding Role RoleBinding',
    'rbac.authorization.k8s.io/v1',
  ],
  [22, 'scheduling.k8s.io/v1beta1', 'PriorityClass', 'scheduling.k8s.io/v1'],
  [22, 'storage.k8s.io/v1beta1', 'CSIDriver CSINode StorageClass VolumeAttachment', 'storage.k8s.io/v1'],
  [25, 'batch/v1beta1', 'CronJob', 'batch/v1'],
  [25, 'discovery.k8s.io/v1beta1', 'EndpointSlice', 'discovery.k8s.io/v1'],
  [25, 'events.k8s.io/v1beta1', 'Event', 'events.k8s.io/v1'],
  [25, 'autoscaling/v2beta1', 'HorizontalPodAutoscaler', 'autoscaling/v2'],
  [25, 'policy/v1beta1', 'PodDisruptionBudget', 'policy/v1'],
  [25, 'policy/v1beta1', 'PodSecurityPolicy'],
  [25, 'node.k8s.io/v1beta1', 'RuntimeClass', 'node.k8s.io/v1'],
  [26, 'autoscaling/v2beta2', 'HorizontalPodAutoscaler', 'autoscaling/v2'],
  [
    26,
    'flowcontrol.apiserver.k8s.io/v1beta1',
    'FlowSchema PriorityLevelConfiguration',
    'flowcontrol.apiserver.k8s.io/v1',
  ],
  [27, 'storage.k8s.io/v1beta1', 'CSIStorageCapacity', 'storage.k8s.io/v1'],
  [
    29,
    'flowcontrol.apiserver.k8s.io/v1beta2',
    'FlowSchema PriorityLevelConfiguration',
    'flowcontrol.apiserver.k8s.io/v1',
  ],
  [
    32,
    'flowcontrol.apiserver.k8s.io/v1beta3',
    'FlowSchema PriorityLevelConfiguration',
    'flowcontrol.apiserver.k8s.io/v1',
  ],
];

/** The minor version that first served each API by default. What is not listed is older than 1.19. */
const ADDED: Record<string, number | undefined> = {
  'certificates.k8s.io/v1': 19,
  'events.k8s.io/v1': 19,
  'networking.k8s.io/v1/Ingress': 19,
  'networking.k8s.io/v1/IngressClass': 19,
  'flowcontrol.apiserver.k8s.io/v1beta1': 20,
  'node.k8s.io/v1': 20,
  'batch/v1/CronJob': 21,
  'discovery.k8s.io/v1': 21,
  'policy/v1': 21,
  'storage.k8s.io/v1beta1/CSIStorageCapacity': 21,
  'autoscaling/v2': 23,
  'flowcontrol.apiserver.k8s.io/v1beta2': 23,
  'storage.k8s.io/v1/CSIStorageCapacity': 24,
  'flowcontrol.apiserver.k8s.io/v1beta3': 26,
  'authentication.k8s.io/v1/SelfSubjectReview': 28,
  'flowcontrol.apiserver.k8s.io/v1': 29,
  'admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy': 30,
  'admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding': 30,
  'networking.k8s.io/v1/IPAddress': 33,
  'networking.k8s.io/v1/ServiceCIDR': 33,
  'resource.k8s.io/v1': 34,
  'storage.k8s.io/v1/VolumeAttributesClass': 34,
};

export const addedIn = (api: string) => ADDED[api] ?? ADDED[splitApi(api).apiVersion] ?? 0;

/** Each as `group/version/Kind`. */
export function apisRemovedAfter(minor: number): string[] {
  return REMOVED.filter(([removedIn]) => removedIn > minor).flatMap(([, apiVersions, kinds]) =>
    apiVersions.split(' ').flatMap((apiVersion) => kinds.split(' ').map((kind) => `${apiVersion}/${kind}`)),
  );
}

/** The minor version that removed a kind's API, if one has. */
export function removalOf({ apiVersion, kind }: Pick<ObjectRef, 'apiVersion' | 'kind'>) {
  const row = REMOVED.find(
    ([, versions, kinds]) => versions.split(' ').includes(apiVersion) && kinds.split(' ').includes(kind),
  );
  return row && { minor: row[0], remedy: row[3] ? `Use ${row[3]}.` : 'Remove it.' };
}
