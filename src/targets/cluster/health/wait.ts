import type { Health } from '../../../bundle/waybill.js';
import { showProgress, timedOut, timeLeft } from '../../../deployers/retry.js';
import { addressOf } from '../../../kube/locate.js';
import { describeRef } from '../../../kube/object.js';
import { WaybillError } from '../../../system/errors.js';
import type { ClusterApp } from '../access.js';
import { judgeFor } from './judge.js';
import type { Observer } from './observer.js';
import { Tracker, type Subject } from './tracker.js';

const QUIET_START = 1000;
const MOST_EXPLAINED = 5;

/** Waits until every object of an app is ready, the unchanged ones too. It fails as soon as one has failed. */
export async function waitUntilHealthy(
  subjects: Subject[],
  health: Health | undefined,
  observer: Observer,
  app: ClusterApp,
) {
  const start = performance.now();
  let trackers = subjects.flatMap((subject) => {
    const judge = judgeFor(subject.ref, health);
    return judge && subject.resource
      ? [new Tracker(subject, addressOf(subject, subject.resource), judge, observer, app)]
      : [];
  });
  const total = trackers.length;
  for (;;) {
    const checked = await Promise.all(trackers.map(async (tracker) => ({ tracker, ...(await tracker.check()) })));
    const open = checked.filter(({ state }) => state !== 'ready');
    const [first] = open;
    if (!first) return;
    const failed = open.filter(({ state }) => state === 'failed');
    if (failed.length > 0 || timeLeft(app) === 0) {
      const problems = (failed.length > 0 ? failed : open).map(async ({ tracker, detail }, index) => {
        const name = describeRef(tracker.subject.ref);
        const lead = failed.length > 0 ? `${name} failed: ${detail}` : timedOut(app, `${name}: ${detail}`).message;
        return { message: lead + (index < MOST_EXPLAINED ? await tracker.explain() : '') };
      });
      throw new WaybillError(failed.length > 0 ? 'unhealthy' : 'timeout', await Promise.all(problems));
    }
    if (performance.now() - start > QUIET_START) {
      showProgress(
        app,
        `${total - open.length} of ${total} ready, waiting for ${describeRef(first.tracker.subject.ref)}: ${first.detail}`,
      );
    }
    trackers = open.map(({ tracker }) => tracker);
    await observer.next();
  }
}
