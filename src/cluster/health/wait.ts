import type { Health } from '../../bundle/waybill.js';
import { showProgress, timedOut } from '../../deployers/retry.js';
import { addressOf } from '../../kube/locate.js';
import { describeRef } from '../../kube/object.js';
import { WaybillError } from '../../system/errors.js';
import type { ClusterApp } from '../access.js';
import { judgeFor } from './judge.js';
import { FRESH_ENOUGH, type Observer } from './observer.js';
import { Tracker, type Subject } from './tracker.js';
import { CONTROLLER_LAG, READY, type Verdict } from './verdict.js';
import type { PodRules } from './workload-pods.js';

const QUIET_START = 1000;
const MOST_EXPLAINED = 5;

type Checked = Verdict & { tracker: Tracker };

/** Follows the objects of an app, the unchanged ones too. A wait fails as soon as one of them has failed. */
export class HealthWatch {
  /** Those that are not yet both ready and stable. */
  private open: Tracker[];
  private readonly total: number;
  /** Since when nothing has been left but the window of stability. */
  private settlingSince?: number;
  private readonly hadWindow = new Set<Tracker>();

  constructor(
    subjects: Subject[],
    private readonly rules: PodRules & { health?: Health },
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {
    this.open = subjects.flatMap((subject) => {
      const judge = subject.judge ?? judgeFor(subject.ref, rules.health);
      if (judge && subject.resource)
        return new Tracker(subject, addressOf(subject, subject.resource), judge, rules, observer, app);
      subject.onReady?.(READY);
      return [];
    });
    this.total = this.open.length;
  }

  /** After `untilReady`: whether pods still have to show that they stay ready. */
  get isSettling(): boolean {
    return this.open.length > 0;
  }

  untilReady(): Promise<void> {
    return this.until(({ state }) => state === 'settling');
  }

  untilStable(): Promise<void> {
    return this.until(() => false);
  }

  private async until(mayStayOpen: (verdict: Verdict) => boolean): Promise<void> {
    const start = performance.now();
    for (;;) {
      let open = await this.check(false);
      if (open.some((each) => each.state === 'failed' || this.isOverdue(each))) {
        await this.observer.refresh();
        open = await this.check(true);
      }
      const failed = open.filter(({ state }) => state === 'failed');
      const overdue = open.filter((each) => this.isOverdue(each));
      if (failed.length > 0) await this.fail('unhealthy', failed);
      if (overdue.length > 0) await this.fail('timeout', overdue);

      const blocking = open.filter((each) => !mayStayOpen(each));
      const first = blocking.find(({ hasCause }) => hasCause) ?? blocking[0];
      const ready = this.total - open.filter(({ state }) => state !== 'settling').length;
      this.settlingSince = ready === this.total ? (this.settlingSince ?? performance.now()) : undefined;
      if (!first) return showProgress(this.app, undefined, { isRoutine: true });
      const awaited = `${describeRef(first.tracker.subject.ref)}: ${first.detail}${first.hint ? ` (${first.hint})` : ''}`;
      showProgress(this.app, `${ready} of ${this.total} ready, waiting for ${awaited}`, {
        deadline: this.settlingSince === undefined ? this.app.deadline : this.settlingSince + this.rules.stableFor,
        isRoutine: performance.now() - start <= QUIET_START,
      });
      await this.observer.next();
    }
  }

  /** The window of pods that were ready in time comes on top of the timeout. */
  private isOverdue({ state, isRecovering }: Verdict): boolean {
    const extra = state === 'settling' || isRecovering ? this.rules.stableFor + CONTROLLER_LAG : 0;
    return performance.now() >= this.app.deadline + extra;
  }

  private async check(isFinal: boolean): Promise<Checked[]> {
    const checked = await Promise.all(this.open.map((tracker) => this.checkOne(tracker, isFinal)));
    for (const { tracker, ...verdict } of checked)
      if (verdict.state === 'ready' || verdict.state === 'settling') tracker.subject.onReady?.(verdict);
    const open = checked.filter(({ state }) => state !== 'ready');
    this.open = open.map(({ tracker }) => tracker);
    return open;
  }

  private async checkOne(tracker: Tracker, isFinal: boolean): Promise<Checked> {
    let verdict = await tracker.check(isFinal);
    // A window ends because nothing has happened, and a watch that has gone silent would say the same.
    if (verdict.state === 'ready' && this.hadWindow.has(tracker)) {
      await this.observer.refresh(FRESH_ENOUGH);
      verdict = await tracker.check(true);
    }
    if (verdict.state === 'settling' || verdict.isRecovering) this.hadWindow.add(tracker);
    return { ...verdict, tracker };
  }

  private async fail(code: 'unhealthy' | 'timeout', verdicts: Checked[]): Promise<never> {
    const problems = verdicts.map(async ({ tracker, ...verdict }, index) => {
      const name = describeRef(tracker.subject.ref);
      const why = index < MOST_EXPLAINED ? await tracker.explain(verdict) : verdict.detail;
      return { message: code === 'timeout' ? timedOut(this.app, `${name}: ${why}`).message : `${name} failed: ${why}` };
    });
    throw new WaybillError(code, await Promise.all(problems));
  }
}

/** For hooks, and for what has had its window. */
export function waitUntilReady(subjects: Subject[], health: Health | undefined, observer: Observer, app: ClusterApp) {
  return new HealthWatch(subjects, { health, stableFor: 0 }, observer, app).untilReady();
}
