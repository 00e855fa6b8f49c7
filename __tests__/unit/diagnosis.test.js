import { diagnose } from '../../src/cluster/health/diagnosis.js';

const CRASHED = { terminated: { exitCode: 1 } };

/** `logs` has what the kubelet gives by now, which may be newer than the pod's `status`. */
async function logShown(status, logs) {
  const client = {
    transport: {},
    with: () => client,
    list: async () => ({ items: [] }),
    podLog: async (_, { previous }) =>
      logs[previous === 'true' ? 'previous' : 'current'] ?? Promise.reject(new Error('not found')),
  };
  const pod = {
    ...{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { containers: [{ name: 'main' }] } },
    status: { phase: 'Running', containerStatuses: [{ name: 'main', ...status }] },
  };
  return (await diagnose(pod, client)).details.split('\n').at(-1).trim();
}

test.each([
  ['is down', { restartCount: 0, state: CRASHED }, { current: 'no database' }],
  ['has restarted since its status', { restartCount: 0, state: CRASHED }, { current: '', previous: 'no database' }],
  [
    'runs again',
    { restartCount: 1, state: { running: {} }, lastState: CRASHED },
    { current: 'starting', previous: 'no database' },
  ],
  [
    'has lost its first log',
    { restartCount: 0, state: CRASHED },
    { current: 'no database', previous: 'unable to retrieve container logs for containerd://1' },
  ],
  ['is down again', { restartCount: 1, state: CRASHED }, { current: 'no database', previous: 'first crash' }],
])("the crashed run's log is shown of a container that %s", async (_, status, logs) => {
  expect(await logShown(status, logs)).toBe('no database');
});
