import { failsLiveness } from '../../src/cluster/health/liveness.js';
import { KILLINGS } from '../../src/cluster/health/observer.js';

const at = (second) => new Date(second * 1000).toISOString();
const event = (second, message, { container = 'main', uid = 'pod', count = 1 } = {}) => ({
  metadata: {},
  involvedObject: { uid, fieldPath: `spec.containers{${container}}` },
  lastTimestamp: at(second),
  message,
  count,
});
const FAILED = 'Liveness probe failed: connection refused';
const killing = (second, more) => event(second, 'Container main failed liveness probe, will be restarted', more);

// It is second 100, and the container's current run began at 50.
test.each([
  ['a failure in the last round', true, { failure: event(90, FAILED) }],
  [
    'one that the kubelet has combined with others',
    true,
    { failure: event(90, `(combined from similar events): ${FAILED}`) },
  ],
  ['an earlier failure', false, {}],
  ['a killing of this run', true, { killings: [killing(70)] }],
  ['a killing of the run before', false, { killings: [killing(49)], restartCount: 1 }],
  ['a killing in the second in which the next run began', false, { killings: [killing(50)], restartCount: 1 }],
  ['a killing in the first second of this run', true, { killings: [killing(50, { count: 2 })], restartCount: 1 }],
  ['a killing of another container', false, { killings: [killing(70, { container: 'proxy' })] }],
  ['a killing in an earlier pod of the same name', false, { killings: [killing(70, { uid: 'earlier' })] }],
])('a pod fails its liveness probe after %s: %s', async (_, expected, given) => {
  const { failure = event(70, FAILED), killings = [], restartCount = 0 } = given;
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'web-0', uid: 'pod' },
    spec: { containers: [{ name: 'main', livenessProbe: {} }] },
    status: { containerStatuses: [{ name: 'main', restartCount, state: { running: { startedAt: at(50) } } }] },
  };
  const observer = { listedEventsAbout: async (ref, selector) => (selector === KILLINGS ? killings : [failure]) };
  expect(await failsLiveness(pod, 100_000, observer)).toBe(expected);
});
