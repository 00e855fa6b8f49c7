// What the server fills into built-in objects in code, where its schemas do not say so.
import { parseImage } from '../../system/image-name.js';
import { at, objectAt, objectsAt, stringAt, type JsonObject } from '../../system/json.js';

/** Values for the fields that are absent, at any depth. */
type Defaults = JsonObject | ((value: JsonObject) => JsonObject);

function container(value: JsonObject): JsonObject {
  const image = parseImage(stringAt(value, 'image') ?? '');
  const isLatest = image && (image.tag ?? (image.digest ? '' : 'latest')) === 'latest';
  return {
    imagePullPolicy: isLatest ? 'Always' : 'IfNotPresent',
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
  };
}

function podSpec({ serviceAccount, serviceAccountName = serviceAccount }: JsonObject): JsonObject {
  return {
    dnsPolicy: 'ClusterFirst',
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    securityContext: {},
    terminationGracePeriodSeconds: 30,
    serviceAccount: serviceAccountName,
    serviceAccountName,
  };
}

/** A pod of its own, unlike a template, requests what it is limited to. */
function pod({ spec }: JsonObject): JsonObject {
  const requests = (list: string) =>
    at(spec, list) &&
    objectsAt(spec, list).map((each) => ({ resources: { requests: objectAt(each, 'resources', 'limits') } }));
  const containers = { containers: requests('containers'), initContainers: requests('initContainers') };
  return {
    spec: { enableServiceLinks: true, serviceAccount: 'default', serviceAccountName: 'default', ...containers },
  };
}

function job({ spec }: JsonObject): JsonObject {
  return {
    spec: {
      parallelism: 1,
      completions: at(spec, 'parallelism') === undefined ? 1 : undefined,
      backoffLimit: at(spec, 'backoffLimitPerIndex') === undefined ? 6 : 2 ** 31 - 1,
      completionMode: 'NonIndexed',
      podReplacementPolicy: at(spec, 'podFailurePolicy') ? 'Failed' : 'TerminatingOrFailed',
      manualSelector: false,
      suspend: false,
    },
  };
}

const rolling =
  (rollingUpdate: JsonObject) =>
  ({ type = 'RollingUpdate' }: JsonObject) => ({
    type,
    rollingUpdate: type === 'RollingUpdate' ? rollingUpdate : undefined,
  });

function statefulStrategy({ type, rollingUpdate }: JsonObject): JsonObject {
  return type === undefined || rollingUpdate ? { type: 'RollingUpdate', rollingUpdate: { partition: 0 } } : {};
}

function serviceSpec({ type = 'ClusterIP', sessionAffinity, externalIPs }: JsonObject): JsonObject {
  const isExposed = type === 'NodePort' || type === 'LoadBalancer' || externalIPs !== undefined;
  return {
    type,
    sessionAffinity: 'None',
    sessionAffinityConfig: sessionAffinity === 'ClientIP' ? { clientIP: { timeoutSeconds: 10800 } } : undefined,
    internalTrafficPolicy: type === 'ExternalName' ? undefined : 'Cluster',
    externalTrafficPolicy: isExposed ? 'Cluster' : undefined,
    allocateLoadBalancerNodePorts: type === 'LoadBalancer' ? true : undefined,
  };
}

const FILE_MODE = { defaultMode: 0o644 };
const RBAC = 'rbac.authorization.k8s.io';

/** By the name of the type. */
export const DEFAULTS: Record<string, Defaults> = {
  'core.v1.Pod': pod,
  'core.v1.PodSpec': podSpec,
  'core.v1.Container': container,
  'core.v1.Probe': { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 },
  'core.v1.HTTPGetAction': { path: '/', scheme: 'HTTP' },
  'core.v1.ObjectFieldSelector': { apiVersion: 'v1' },
  'core.v1.ResourceFieldSelector': { divisor: '0' },
  'core.v1.Volume': (volume) => (Object.keys(volume).length === 1 ? { emptyDir: {} } : {}),
  'core.v1.ConfigMapVolumeSource': FILE_MODE,
  'core.v1.SecretVolumeSource': FILE_MODE,
  'core.v1.DownwardAPIVolumeSource': FILE_MODE,
  'core.v1.ProjectedVolumeSource': FILE_MODE,
  'core.v1.HostPathVolumeSource': { type: '' },
  'core.v1.ServiceAccountTokenProjection': { expirationSeconds: 3600 },
  'core.v1.ServiceSpec': serviceSpec,
  'core.v1.ServicePort': ({ port }) => ({ targetPort: port }),
  'core.v1.Secret': { type: 'Opaque' },
  'core.v1.PersistentVolumeClaimSpec': { volumeMode: 'Filesystem' },
  'core.v1.Namespace': ({ metadata }) => ({
    metadata: { labels: { 'kubernetes.io/metadata.name': at(metadata, 'name') } },
  }),
  'apps.v1.DeploymentSpec': { replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 },
  'apps.v1.DeploymentStrategy': rolling({ maxSurge: '25%', maxUnavailable: '25%' }),
  'apps.v1.DaemonSetSpec': { revisionHistoryLimit: 10 },
  'apps.v1.DaemonSetUpdateStrategy': rolling({ maxSurge: 0, maxUnavailable: 1 }),
  'apps.v1.StatefulSetSpec': {
    replicas: 1,
    revisionHistoryLimit: 10,
    podManagementPolicy: 'OrderedReady',
    persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain', whenScaled: 'Retain' },
  },
  'apps.v1.StatefulSetUpdateStrategy': statefulStrategy,
  'apps.v1.ReplicaSetSpec': { replicas: 1 },
  'batch.v1.Job': job,
  'batch.v1.CronJobSpec': {
    concurrencyPolicy: 'Allow',
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  },
  'autoscaling.v1.HorizontalPodAutoscalerSpec': { minReplicas: 1 },
  'autoscaling.v2.HorizontalPodAutoscalerSpec': { minReplicas: 1 },
  'networking.v1.NetworkPolicySpec': ({ egress }) => ({ policyTypes: egress ? ['Ingress', 'Egress'] : ['Ingress'] }),
  'networking.v1.NetworkPolicyPort': { protocol: 'TCP' },
  'rbac.v1.RoleRef': { apiGroup: RBAC },
  'rbac.v1.Subject': ({ kind }) => (kind === 'ServiceAccount' ? {} : { apiGroup: RBAC }),
};
