import { conditionOf } from '../../kube/object.js';
import type { KubeObject } from '../../kube/object.js';
import { at, stringAt, type JsonObject } from '../../system/json.js';
import { containerStatuses, isReady, restartsOf } from './pods.js';
import { crashOf, hasCompleted, troubleOfContainer, type Trouble } from './troubles.js';

/** A trouble that has not cleared, though its container may be running again. */
export interface OpenTrouble extends Trouble {
  container: string;
  /** When this deploy first saw it happen. Undefined while it only sits out a back-off from before the deploy. */
  since?: number;
  isDown: boolean;
}

interface Container {
  restarts: number;
  readySince?: number;
  /** The longest that it has been ready, and then crashed. */
  lasted?: number;
  trouble?: OpenTrouble;
}

/** What one deploy has seen of one pod. Its times are on the clock of `performance.now`. */
export class PodHistory {
  private readonly containers = new Map<string, Container>();
  private readySince?: number;
  /** Changes with each restart and each change of readiness, also if that was over before anyone looked. */
  private run?: string;
  /** Its liveness probe fails, so a restart may be on its way. */
  private isInDoubt = false;

  /** `clusterTime` is given for a pod from before the deploy, whose time of being ready so far counts. */
  constructor(
    private readonly times: { stableFor: number; minReady: number },
    private readonly clusterTime?: number,
  ) {}

  get troubles(): OpenTrouble[] {
    return [...this.containers.values()].flatMap(({ trouble }) => trouble ?? []);
  }

  isStable(now: number): boolean {
    return !this.isInDoubt && now - (this.readySince ?? Infinity) >= this.times.stableFor;
  }

  update(pod: KubeObject, now: number, failsLiveness = false): void {
    this.isInDoubt = failsLiveness;
    const statuses = containerStatuses(pod);
    const isInherited = this.run === undefined && this.clusterTime !== undefined;
    const readyAt = conditionOf(pod, 'Ready')?.time;
    const run = [isReady(pod), readyAt, ...statuses.map(restartsOf)].join();
    if (run !== this.run) {
      const times = [readyAt, ...statuses.map((status) => stringAt(status, 'state', 'running', 'startedAt'))];
      const latest = Math.max(...times.map((time) => Date.parse(time ?? '') || 0));
      const credit = isInherited ? Math.max(0, this.clusterTime - latest) : 0;
      this.readySince = isReady(pod) ? now - credit : undefined;
    }
    this.run = run;
    for (const status of statuses) this.updateContainer(pod, status, isInherited, now);
  }

  private updateContainer(pod: KubeObject, status: JsonObject, isInherited: boolean, now: number): void {
    const name = stringAt(status, 'name') ?? '';
    const restarts = restartsOf(status);
    const before = this.containers.get(name) ?? { restarts: isInherited ? restarts : 0 };
    const hasRestarted = restarts > before.restarts;
    const readySince = status.ready === true ? ((hasRestarted ? undefined : before.readySince) ?? now) : undefined;

    // A restart of one that was not seen down is a crash too.
    const missed = hasRestarted && !before.trouble?.isDown ? crashOf(pod, status) : undefined;
    const current = troubleOfContainer(pod, status) ?? missed;
    const earlier = before.trouble;
    const lasted = Math.max(before.lasted ?? 0, current ? now - (before.readySince ?? now) : 0);
    let trouble: OpenTrouble | undefined;
    if (hasCompleted(pod, status)) trouble = undefined;
    else if (current) {
      const same = earlier?.kind === current.kind ? earlier : undefined;
      const hasPulledAgain = current.reason === 'ErrImagePull' && same?.reason !== current.reason;
      const isNew = isInherited ? current.kind === 'config' : !same?.isDown || hasRestarted || hasPulledAgain;
      trouble = { ...current, container: name, isDown: true, since: same?.since ?? (isNew ? now : undefined) };
    } else if (earlier) {
      const staysUp = !this.isInDoubt && now - (readySince ?? Infinity) >= this.timeToClear(lasted);
      const hasCleared = earlier.kind === 'crash' ? staysUp : !at(status, 'state', 'waiting');
      trouble = hasCleared ? undefined : { ...earlier, isDown: false };
    }
    this.containers.set(name, { restarts, readySince, lasted, trouble });
  }

  /** One that crashes every 15 s is ready for the window each time, so it also has to outlast its earlier runs. */
  private timeToClear(lasted: number): number {
    const { stableFor, minReady } = this.times;
    return stableFor === 0 ? 0 : Math.max(stableFor, minReady, lasted * 1.5);
  }
}
