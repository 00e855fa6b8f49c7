export interface Verdict {
  /**
   * `presumed`: nothing says otherwise, but a controller may be about to.
   * `settling`: ready, but not yet for `stableFor`.
   * `rejected`: a Gateway's controller objects, which another app may yet mend.
   * `stalled`: failed, unless a controller is about to withdraw an earlier report.
   */
  state: 'ready' | 'presumed' | 'settling' | 'waiting' | 'rejected' | 'stalled' | 'failed';
  detail: string;
  /** The detail says why, and not only how far it has come. */
  hasCause?: boolean;
  /** It is as ready as a deploy can make it, and waits for a person. The detail says where. */
  isPaused?: boolean;
  /** Its pods are ready again after a crash, and have to stay so. */
  isRecovering?: boolean;
  /** Of an exceeded progress deadline: when the last progress was made at the latest, by the cluster's clock. */
  stuckSince?: number;
  /** What may be the cause, and is normal for a while. */
  hint?: string;
}

/** How long a controller is given to write a first status, or to withdraw an old one. */
export const CONTROLLER_LAG = 2000;

export const READY: Verdict = { state: 'ready', detail: '' };
export const PRESUMED: Verdict = { state: 'presumed', detail: 'no status yet' };
export const paused = (detail: string): Verdict => ({ state: 'ready', detail, isPaused: true });
export const waiting = (detail: string): Verdict => ({ state: 'waiting', detail });
export const heldUp = (detail: string): Verdict => ({ state: 'waiting', detail, hasCause: true });
export const rejected = (detail: string): Verdict => ({ state: 'rejected', detail });
export const stalled = (detail: string, stuckSince?: number): Verdict => ({ state: 'stalled', detail, stuckSince });
export const failed = (detail: string): Verdict => ({ state: 'failed', detail });
export const UNOBSERVED = waiting('its controller has not seen this change yet');
