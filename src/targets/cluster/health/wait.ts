import type { Health } from '../../../bundle/waybill.js';
import { showProgress, timedOut, timeLeft, type AppContext } from '../../../deployers/retry.js';
import { describeRef } from '../../../kube/object.js';
import { addressOf, type Item } from '../../../release/plan/item.js';
import { WaybillError } from '../../../system/errors.js';
import { judgeFor } from './judge.js';
import type { Observer } from './observer.js';
import { Tracker } from './tracker.js';

const QUIET_START = 1000;
const MOST_EXPLAINED = 5;

/** Waits until every object of an app is ready, the unchanged ones too. It fails as soon as one has failed. */
export async function waitUntilHealthy(
  items: Item[],
  health: Health | undefined,
  observer: Observer,
  work: AppContext,
) {
  const start = performance.now();
  let trackers = items.flatMap((item) => {
    const judge = judgeFor(item.ref, health);
    return judge && item.resource ? [new Tracker(item, addressOf(item, item.resource), judge, observer, work)] : [];
  });
  const total = trackers.length;
  for (;;) {
    const checked = await Promise.all(trackers.map(async (tracker) => ({ tracker, ...(await tracker.check()) })));
    const open = checked.filter(({ state }) => state !== 'ready');
    const [first] = open;
    if (!first) return;
    const failed = open.filter(({ state }) => state === 'failed');
    if (failed.length > 0 || timeLeft(work) === 0) {
      const problems = (failed.length > 0 ? failed : open).map(async ({ tracker, detail }, index) => {
        const name = describeRef(tracker.item.ref);
        const lead = failed.length > 0 ? `${name} failed: ${detail}` : timedOut(work, `${name}: ${detail}`).message;
        return { message: lead + (index < MOST_EXPLAINED ? await tracker.explain() : '') };
      });
      throw new WaybillError(failed.length > 0 ? 'unhealthy' : 'timeout', await Promise.all(problems));
    }
    if (performance.now() - start > QUIET_START) {
      showProgress(
        work,
        `${total - open.length} of ${total} ready, waiting for ${describeRef(first.tracker.item.ref)}: ${first.detail}`,
      );
    }
    trackers = open.map(({ tracker }) => tracker);
    await observer.next();
  }
}
