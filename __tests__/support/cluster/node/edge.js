// Traefik as a Gateway, and a Prometheus. They run on the node itself, from where each pod can be reached.
import { crd, object } from '../../objects.js';
import { eventually } from '../../servers.js';

export const EDGE_PORTS = { gateway: 8000, prometheus: 9090 };
const GROUP = 'gateway.networking.k8s.io';

const open = (properties) => ({ type: 'object', 'x-kubernetes-preserve-unknown-fields': true, properties });
const listOf = (properties) => ({ type: 'array', items: open(properties) });
const text = (fallback) => ({ type: 'string', default: fallback });

/** Of the Gateway API's schemas, only the defaults that Traefik counts on. */
const SPECS = {
  Gateway: {
    listeners: listOf({
      tls: open({ mode: text('Terminate'), certificateRefs: listOf({ group: text(''), kind: text('Secret') }) }),
    }),
  },
  HTTPRoute: {
    parentRefs: listOf({ group: text(GROUP), kind: text('Gateway') }),
    rules: listOf({
      matches: { ...listOf(), default: [{ path: { type: 'PathPrefix', value: '/' } }] },
      backendRefs: listOf({ group: text(''), kind: text('Service'), weight: { type: 'integer', default: 1 } }),
    }),
  },
};
const PLURALS = {
  GatewayClass: 'gatewayclasses',
  Gateway: 'gateways',
  HTTPRoute: 'httproutes',
  GRPCRoute: 'grpcroutes',
  TLSRoute: 'tlsroutes',
  ReferenceGrant: 'referencegrants',
  BackendTLSPolicy: 'backendtlspolicies',
};

async function serveGatewayApi(api) {
  for (const [kind, plural] of Object.entries(PLURALS)) {
    const scope = kind === 'GatewayClass' ? 'Cluster' : 'Namespaced';
    const schema = open({ spec: open(SPECS[kind]) });
    const definition = crd(GROUP, kind, { versions: ['v1', 'v1beta1'], scope, plural, schema });
    definition.metadata.annotations = { 'api-approved.kubernetes.io': 'unapproved, for tests' };
    await api.post('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', definition);
  }
  for (const plural of Object.values(PLURALS)) await eventually(() => api.get(`/apis/${GROUP}/v1/${plural}`));
}

/** The Gateway is `default/edge`, and takes routes from every namespace. */
async function startGateway(plane) {
  const { api, cluster } = plane;
  await serveGatewayApi(api);
  const flags = {
    'entrypoints.web.address': `:${EDGE_PORTS.gateway}`,
    'providers.kubernetesgateway.throttleduration': '500ms',
    'providers.providersthrottleduration': '100ms',
    'global.checknewversion': false,
  };
  plane.start('traefik', flags, { KUBECONFIG: cluster.kubeconfig });
  const spec = { controllerName: 'traefik.io/gateway-controller' };
  await api.post(`/apis/${GROUP}/v1/gatewayclasses`, object(`${GROUP}/v1`, 'GatewayClass', 'traefik', { spec }));
  const listeners = [
    { name: 'web', port: EDGE_PORTS.gateway, protocol: 'HTTP', allowedRoutes: { namespaces: { from: 'All' } } },
  ];
  const gateways = `/apis/${GROUP}/v1/namespaces/default/gateways`;
  await api.post(
    gateways,
    object(`${GROUP}/v1`, 'Gateway', 'edge', { spec: { gatewayClassName: 'traefik', listeners } }),
  );
  await eventually(async () => (await api.get(`${gateways}/edge`)).status);
}

/** It scrapes the pods that have the label `scraped`. */
async function startPrometheus(plane) {
  const label = (name) => [`__meta_kubernetes_${name}`];
  const job = {
    job_name: 'pods',
    scrape_interval: '500ms',
    kubernetes_sd_configs: [
      { role: 'pod', kubeconfig_file: plane.cluster.kubeconfig, selectors: [{ role: 'pod', label: 'scraped' }] },
    ],
    relabel_configs: [
      { source_labels: label('pod_ip'), target_label: '__address__', replacement: '$1:8080' },
      { source_labels: label('namespace'), target_label: 'namespace' },
      { source_labels: label('pod_name'), target_label: 'pod' },
    ],
  };
  plane.start('prometheus', {
    'config.file': plane.write('prometheus.yml', { scrape_configs: [job] }),
    'storage.tsdb.path': plane.file('metrics'),
    'web.listen-address': `127.0.0.1:${EDGE_PORTS.prometheus}`,
  });
  await eventually(async () => (await fetch(`http://127.0.0.1:${EDGE_PORTS.prometheus}/-/ready`)).ok);
}

export const startEdge = (plane) => Promise.all([startGateway(plane), startPrometheus(plane)]);
