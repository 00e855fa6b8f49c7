import { numberAt, objectsAt, stringAt } from '../../../system/json.js';
import { redact } from '../../../system/redact.js';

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

export function conditionOf(object: unknown, type: string) {
  const found = objectsAt(object, 'status', 'conditions').find((condition) => condition.type === type);
  if (!found) return undefined;
  const reason = stringAt(found, 'reason');
  const text = redact([reason, stringAt(found, 'message')].filter(Boolean).join(': '));
  return { status: stringAt(found, 'status'), reason, text, observedGeneration: numberAt(found, 'observedGeneration') };
}
