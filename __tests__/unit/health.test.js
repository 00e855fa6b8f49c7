import { judgeFor } from '../../src/cluster/health/judge.js';

function stateOf([apiVersion, kind], spec, status, health) {
  const judge = judgeFor({ apiVersion, kind, name: 'x' }, health);
  return judge?.({ apiVersion, kind, metadata: { name: 'x', generation: 2 }, spec, status }).state ?? 'not waited for';
}
const condition = (type, status, more) => ({ conditions: [{ type, status, ...more }] });
const rolledOut = { observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1 };
const [DEPLOYMENT, STATEFUL, WIDGET] = [
  ['apps/v1', 'Deployment'],
  ['apps/v1', 'StatefulSet'],
  ['a.io/v1', 'Widget'],
];
const [ROUTE, GATEWAY] = ['GRPCRoute', 'Gateway'].map((kind) => ['gateway.networking.k8s.io/v1', kind]);
const TO_EDGE = { parentRefs: [{ name: 'edge' }] };
const reported = (name, status, observedGeneration) => ({
  parents: [{ parentRef: { name }, ...condition('Accepted', status, { observedGeneration }) }],
});
const ROLLOUT = ['argoproj.io/v1alpha1', 'Rollout'];
const canary = (pause) => ({ strategy: { canary: { steps: [{ setWeight: 10 }, { pause }] } } });
const paused = { observedGeneration: '2', phase: 'Paused', currentStepIndex: 1 };

test.each([
  ['a Deployment that has rolled out', DEPLOYMENT, {}, rolledOut, 'ready'],
  ['the same status for the old generation', DEPLOYMENT, {}, { ...rolledOut, observedGeneration: 1 }, 'waiting'],
  ['a Deployment whose available pod is the old one', DEPLOYMENT, {}, { ...rolledOut, replicas: 2 }, 'waiting'],
  [
    'a partition that has rolled out',
    STATEFUL,
    { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } },
    { ...rolledOut, readyReplicas: 3 },
    'ready',
  ],
  ['a StatefulSet with old pods', STATEFUL, { replicas: 3 }, { ...rolledOut, readyReplicas: 3 }, 'waiting'],
  ['Ready for the old generation', WIDGET, {}, { observedGeneration: 1, ...condition('Ready', 'True') }, 'waiting'],
  ['the same, said in the condition', WIDGET, {}, condition('Ready', 'True', { observedGeneration: 1 }), 'waiting'],
  ['Ready for no stated generation', WIDGET, {}, condition('Ready', 'True'), 'presumed'],
  ['Stalled', WIDGET, {}, condition('Stalled', 'True'), 'stalled'],
  ['Stalled for the old generation', WIDGET, {}, { observedGeneration: 1, ...condition('Stalled', 'True') }, 'waiting'],
  ['a healthy Rollout', ROLLOUT, {}, { observedGeneration: '2', phase: 'Healthy' }, 'ready'],
  ['a Rollout that was healthy before', ROLLOUT, {}, { observedGeneration: '1', phase: 'Healthy' }, 'waiting'],
  ['a degraded Rollout', ROLLOUT, {}, { observedGeneration: '2', phase: 'Degraded' }, 'stalled'],
  ['a canary in a timed pause', ROLLOUT, canary({ duration: '1m' }), paused, 'waiting'],
  ['a canary that awaits promotion', ROLLOUT, canary({}), paused, 'ready'],
  [
    'a blue-green that awaits promotion',
    ROLLOUT,
    { strategy: { blueGreen: { autoPromotionEnabled: false } } },
    paused,
    'ready',
  ],
  ['a route that is accepted', ROUTE, TO_EDGE, reported('edge', 'True', 2), 'ready'],
  ['a route that was accepted before', ROUTE, TO_EDGE, reported('edge', 'True', 1), 'waiting'],
  ['a route that is refused', ROUTE, TO_EDGE, reported('edge', 'False', 2), 'rejected'],
  ['a route that was refused before', ROUTE, TO_EDGE, reported('edge', 'False', 1), 'waiting'],
  ['a route that only an earlier parent refuses', ROUTE, TO_EDGE, reported('old', 'False', 2), 'presumed'],
  ['a Gateway with the default status', GATEWAY, {}, condition('Accepted', 'Unknown'), 'presumed'],
  ['a Gateway that is refused', GATEWAY, {}, condition('Accepted', 'False', { observedGeneration: 2 }), 'rejected'],
  ['a claim', ['v1', 'PersistentVolumeClaim'], {}, { phase: 'Pending' }, 'not waited for'],
])('%s', (_, kind, spec, status, state) => {
  expect(stateOf(kind, spec, status)).toBe(state);
});

test('an app can name its own condition, or opt out', () => {
  const status = { observedGeneration: 2, ...condition('Ready', 'True') };
  expect(stateOf(WIDGET, {}, status, { conditions: { Widget: 'Synced' } })).toBe('waiting');
  expect(stateOf(DEPLOYMENT, {}, {}, false)).toBe('not waited for');
});
