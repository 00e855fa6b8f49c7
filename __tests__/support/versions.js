// Draws versions of objects of real kinds. Each is valid, and none starts a pod.
import fc from 'fast-check';
import { object } from './objects.js';

const one = (...values) => fc.constantFrom(...values);
/** A map with the `fixed` fields, and with any of the `optional` ones. A list stands for a choice among its items. */
function some(optional, fixed = {}) {
  const arbitrary = (value) => (Array.isArray(value) ? one(...value) : value);
  const fields = Object.entries({ ...optional, ...fixed }).map(([key, value]) => [key, arbitrary(value)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: Object.keys(fixed), noNullPrototype: true });
}
const joined = (...maps) => fc.tuple(...maps).map((all) => Object.assign({}, ...all));
/** The first item, and any of the others. */
const items = (first, ...others) =>
  fc.tuple(first, ...others.map((each) => fc.option(each, { freq: 2 }))).map((all) => all.filter(Boolean));

const keys = some({ first: ['a', 'b'], second: ['a', 'b'] });
const variable = (name) =>
  one({ name, value: 'on' }, { name, value: 'off' }, { name, valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } });
const probe = joined(
  one({ httpGet: { port: 8080 } }, { tcpSocket: { port: 8080 } }, { exec: { command: ['true'] } }),
  some({ periodSeconds: [5, 20] }),
);
const container = (name) =>
  some(
    {
      imagePullPolicy: ['Always', 'Never'],
      args: [['a'], ['a', 'b']],
      env: items(variable('MODE'), variable('SKIP_AUTH')),
      ports: items(
        one({ containerPort: 8080 }, { containerPort: 8080, name: 'http' }),
        one({ containerPort: 53, protocol: 'UDP' }),
      ),
      resources: some({ limits: [{ cpu: '0.5' }, { memory: '1Gi' }], requests: [{ cpu: '100m' }] }),
      readinessProbe: probe,
      securityContext: some({ runAsUser: [1, 2], privileged: [true] }),
    },
    { name: [name], image: ['web:1', 'web:2', 'web:latest'] },
  );
const volume = one(
  { name: 'data', emptyDir: {} },
  { name: 'data', configMap: { name: 'x' } },
  { name: 'data', secret: { secretName: 'x' } },
);
const APP = { app: 'web' };
const template = (fixed = {}) =>
  some(
    {},
    {
      metadata: some({ annotations: keys }, { labels: joined(keys, one(APP)) }),
      spec: some(
        {
          serviceAccountName: ['worker', 'other'],
          terminationGracePeriodSeconds: [5],
          dnsPolicy: ['Default'],
          volumes: items(volume),
          tolerations: [[{ operator: 'Exists' }]],
          initContainers: [[{ name: 'setup', image: 'task:1' }], [{ name: 'setup', image: 'task:latest' }]],
        },
        { containers: items(container('main'), container('sidecar')), nodeSelector: [{ node: 'none' }], ...fixed },
      ),
    },
  );
const selector = [{ matchLabels: APP }];
const rolling = (field, value) => [{ type: 'RollingUpdate' }, { rollingUpdate: { [field]: value } }];
const job = (fixed) =>
  some(
    { backoffLimit: [1, 2], parallelism: [2] },
    { template: template({ restartPolicy: ['Never', 'OnFailure'] }), ...fixed },
  );
const port = (number) => some({ targetPort: [8080, 'http'] }, { port: [number], name: [`port-${number}`] });
const rules = [[{}], [{ ports: [{ port: 80 }] }]];
const backend = (name) => ({ service: { name, port: { number: 80 } } });
const metric = (name) => [
  { type: 'Resource', resource: { name, target: { type: 'Utilization', averageUtilization: 50 } } },
];
const base64 = one('YQ==', 'Yg==');

/** Each kind with its plural and the fields of one version. */
const KINDS = [
  [
    'apps/v1',
    'Deployment',
    'deployments',
    some(
      { strategy: [{ type: 'Recreate' }, ...rolling('maxSurge', 2)], minReadySeconds: [5] },
      { replicas: [0], selector, template: template() },
    ),
  ],
  [
    'apps/v1',
    'StatefulSet',
    'statefulsets',
    some(
      { updateStrategy: [{ type: 'OnDelete' }, ...rolling('partition', 1)], podManagementPolicy: ['Parallel'] },
      { replicas: [0], selector, template: template() },
    ),
  ],
  [
    'apps/v1',
    'DaemonSet',
    'daemonsets',
    some(
      { updateStrategy: [{ type: 'OnDelete' }, ...rolling('maxUnavailable', 2)] },
      { selector, template: template() },
    ),
  ],
  ['batch/v1', 'Job', 'jobs', job({ suspend: [true] })],
  [
    'batch/v1',
    'CronJob',
    'cronjobs',
    some({ concurrencyPolicy: ['Forbid'] }, { schedule: ['0 0 30 2 *'], jobTemplate: some({}, { spec: job() }) }),
  ],
  [
    'v1',
    'Service',
    'services',
    joined(
      one(
        {},
        { type: 'ClusterIP' },
        // Otherwise the server allocates its IP families by whether it is created with a selector, and keeps them.
        { clusterIP: 'None', ipFamilyPolicy: 'SingleStack' },
        { type: 'NodePort' },
        { type: 'NodePort', externalTrafficPolicy: 'Local' },
        { type: 'ExternalName', externalName: 'db.test' },
      ),
      some(
        { selector: joined(keys, one(APP)), sessionAffinity: ['ClientIP'], publishNotReadyAddresses: [true] },
        { ports: items(port(80), port(443)) },
      ),
    ),
  ],
  [
    'networking.k8s.io/v1',
    'NetworkPolicy',
    'networkpolicies',
    some(
      { ingress: rules, egress: rules, policyTypes: [['Ingress'], ['Ingress', 'Egress']] },
      { podSelector: [{}, ...selector] },
    ),
  ],
  [
    'networking.k8s.io/v1',
    'Ingress',
    'ingresses',
    some(
      { ingressClassName: ['a', 'b'], tls: [[{ secretName: 'x' }]] },
      { defaultBackend: [backend('a'), backend('b'), { resource: { kind: 'Bucket', name: 'x' } }] },
    ),
  ],
  [
    'policy/v1',
    'PodDisruptionBudget',
    'poddisruptionbudgets',
    joined(one({ minAvailable: 1 }, { maxUnavailable: '10%' }), some({}, { selector })),
  ],
  [
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    'horizontalpodautoscalers',
    some(
      {
        minReplicas: [2],
        metrics: [metric('cpu'), metric('memory')],
        behavior: [{ scaleDown: { stabilizationWindowSeconds: 60 } }, { scaleUp: { selectPolicy: 'Min' } }],
      },
      { maxReplicas: [3, 4], scaleTargetRef: [{ apiVersion: 'apps/v1', kind: 'Deployment', name: 'none' }] },
    ),
  ],
  [
    'gateway.networking.k8s.io/v1',
    'HTTPRoute',
    'httproutes',
    some(
      { hostnames: [['a.test'], ['a.test', 'b.test']], rules: [[{ backendRefs: [{ name: 'a', port: 80 }] }], [{}]] },
      { parentRefs: [[{ name: 'none' }]] },
    ),
  ],
].map(([apiVersion, kind, plural, spec]) => ({ apiVersion, kind, plural, body: some({}, { spec }) }));
KINDS.push(
  ...[
    ['v1', 'ConfigMap', 'configmaps', some({ data: keys, binaryData: some({ third: base64 }) })],
    [
      'v1',
      'Secret',
      'secrets',
      some({ type: ['Opaque', 'example.com/login'] }, { data: some({ second: base64 }, { first: base64 }) }),
    ],
    [
      'v1',
      'ServiceAccount',
      'serviceaccounts',
      some({ automountServiceAccountToken: [false], imagePullSecrets: [[{ name: 'x' }]] }),
    ],
    [
      'rbac.authorization.k8s.io/v1',
      'Role',
      'roles',
      some({ rules: ['get', 'list'].map((verb) => [{ apiGroups: [''], resources: ['pods'], verbs: [verb] }]) }),
    ],
  ].map(([apiVersion, kind, plural, body]) => ({ apiVersion, kind, plural, body })),
);

/** What happens to an object before its second version is deployed. `exact.test.js` has the meanings. */
const PASTS = ['deployed', 'taken over', 'taken over late', 'created by a tool', 'shared', 'edited'];

/** A kind, a past, two versions, and a third for an edit by hand. What cannot change in place may be recreated. */
export const pairs = one(...KINDS).chain(({ apiVersion, kind, plural, body }) => {
  const metadata = some({ labels: keys }, { annotations: joined(keys, one({ 'waybill/recreate': 'true' })) });
  const version = joined(body, some({}, { metadata })).map((fields) => object(apiVersion, kind, '', fields));
  const tool = one('argocd-controller', 'kustomize-controller', 'kubectl-client-side-apply');
  return fc.record({ plural: one(plural), past: one(...PASTS), tool, first: version, second: version, edit: version });
});
