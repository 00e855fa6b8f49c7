import { PodHistory } from '../../src/cluster/health/pod-history.js';

const STARTED = '2030-01-01T00:00:00Z';
const CRASHED = { terminated: { exitCode: 1 } };
const up = (restartCount = 0) => ({ ready: true, restartCount, state: { running: { startedAt: STARTED } } });
const down = (restartCount) => ({
  restartCount,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: CRASHED,
});
const waiting = (reason) => ({ state: { waiting: { reason } } });

/** `looks` has the container's status by the second. `age` is for a pod from before the deploy. */
function after(looks, age) {
  const history = new PodHistory({ stableFor: 10_000, minReady: 0 }, age && Date.parse(STARTED) + age * 1000);
  let now;
  for (const [second, status] of Object.entries(looks)) {
    const conditions = [{ type: 'Ready', status: status.ready ? 'True' : 'False', lastTransitionTime: STARTED }];
    now = second * 1000;
    history.update(
      { metadata: { name: 'p' }, status: { conditions, containerStatuses: [{ name: 'c', ...status }] } },
      now,
    );
  }
  const [trouble] = history.troubles;
  if (!trouble) return history.isStable(now) ? 'stable' : 'not stable';
  return `${trouble.kind} ${trouble.since === undefined ? 'from before' : `since ${trouble.since / 1000}`}`;
}

test.each([
  ['ready for 9 s', { 1: up(), 10: up() }, 'not stable'],
  ['ready for 10 s', { 1: up(), 11: up() }, 'stable'],
  ['restarted between two looks', { 1: up(), 11: up(1) }, 'crash since 11'],
  ['ready for a moment between crashes', { 1: down(0), 2: up(1), 8: up(1), 9: down(1) }, 'crash since 1'],
  ['ready for the window after a crash', { 1: down(0), 2: up(1), 12: up(1) }, 'stable'],
  ['down again after that', { 1: down(0), 2: up(1), 12: up(1), 50: down(1) }, 'crash since 50'],
  ['ready for no longer than before its crash', { 1: up(), 16: down(0), 17: up(1), 33: up(1) }, 'crash since 16'],
  ['ready for half as long again', { 1: up(), 16: down(0), 17: up(1), 40: up(1) }, 'stable'],
  ['still not pulled', { 1: waiting('ErrImagePull'), 5: waiting('ImagePullBackOff') }, 'image since 1'],
  ['pulled, and then crashing', { 1: waiting('ErrImagePull'), 90: down(0) }, 'crash since 90'],
])('a new pod that is %s', (_, looks, expected) => expect(after(looks)).toBe(expected));

test.each([
  ['has long been ready', 600, { 0: up(3) }, 'stable'],
  ['has just become ready', 4, { 0: up(3), 5: up(3) }, 'not stable'],
  ['has made up the rest of its window', 4, { 0: up(3), 6: up(3) }, 'stable'],
  ['sits out a back-off', 600, { 0: down(5), 200: down(5) }, 'crash from before'],
  ['runs after that', 600, { 0: down(5), 200: up(6), 210: up(6) }, 'stable'],
  ['crashes again', 600, { 0: down(5), 200: down(6) }, 'crash since 200'],
  ['fails to pull again', 600, { 0: waiting('ImagePullBackOff'), 40: waiting('ErrImagePull') }, 'image since 40'],
])('an earlier pod that %s', (_, age, looks, expected) => expect(after(looks, age)).toBe(expected));
