export interface Verdict {
  /**
   * `presumed`: nothing says otherwise, but a controller may be about to.
   * `stalled`: failed, unless a controller is about to withdraw an earlier report.
   */
  state: 'ready' | 'presumed' | 'waiting' | 'stalled' | 'failed';
  detail: string;
}

export const READY: Verdict = { state: 'ready', detail: '' };
export const PRESUMED: Verdict = { state: 'presumed', detail: 'no status yet' };
export const waiting = (detail: string): Verdict => ({ state: 'waiting', detail });
export const stalled = (detail: string): Verdict => ({ state: 'stalled', detail });
export const failed = (detail: string): Verdict => ({ state: 'failed', detail });
export const UNOBSERVED = waiting('its controller has not seen this change yet');
