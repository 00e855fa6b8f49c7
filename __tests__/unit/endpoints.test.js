import { ServicesBefore } from '../../src/cluster/health/services.js';
import { object } from '../support/objects.js';

const metadata = { namespace: 'shop' };
const serviceOf = (app, targetPort = 'http') =>
  object('v1', 'Service', 'web', { metadata, spec: { selector: { app }, ports: [{ port: 80, targetPort }] } });
const pod = object('v1', 'Pod', 'web-1', {
  metadata: { ...metadata, labels: { app: 'web' } },
  spec: { containers: [{ ports: [{ name: 'http' }] }] },
  status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
});
const slice = object('discovery.k8s.io/v1', 'EndpointSlice', 'web-a', {
  metadata: { ...metadata, labels: { 'kubernetes.io/service-name': 'web' } },
  ports: [{ port: 8080 }],
  endpoints: [{ conditions: { ready: true }, targetRef: { kind: 'Pod', name: 'web-1' } }],
});

/** What is wrong after a change to the Service, in a cluster whose slices never change. */
async function faultsAfter(after, slices) {
  const before = serviceOf('web');
  const live = { Service: [before], EndpointSlice: slices, Pod: [pod] };
  const observer = {
    podsListed: async () => undefined,
    all: ({ kind }) => ({ follow() {}, all: () => live[kind], get: () => live[kind][0] }),
  };
  const services = await ServicesBefore.read([{ app: 'web', updates: [{ before, after }], cutOff: [] }], [], observer);
  live.Service = [after];
  const faults = await Promise.all(services.of('web').map((service) => services.faultOf(service)));
  return faults.flatMap((fault) => fault?.text ?? []);
}

test.each([
  ['still list the pod', [slice], serviceOf('wbe'), /no pod has the labels/],
  ['still list its port', [slice], serviceOf('web', 'htpp'), /no port with the name/],
  ['have yet to list the pod', [], serviceOf('wbe'), /no pod has the labels/],
])('a Service that loses its pod is found out although its slices %s', async (_, slices, after, cause) => {
  expect(await faultsAfter(after, slices)).toEqual([expect.stringMatching(cause)]);
});

test('a Service that keeps its pod has no fault', async () => {
  expect(await faultsAfter(serviceOf('web', 8080), [slice])).toEqual([]);
});
