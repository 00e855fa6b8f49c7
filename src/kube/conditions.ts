import { numberAt, objectsAt, stringAt } from '../system/json.js';
import { redact } from '../system/redact.js';

export function conditionOf(object: unknown, type: string) {
  const found = objectsAt(object, 'status', 'conditions').find((condition) => condition.type === type);
  if (!found) return undefined;
  const reason = stringAt(found, 'reason');
  const text = redact([reason, stringAt(found, 'message')].filter(Boolean).join(': '));
  return {
    status: stringAt(found, 'status'),
    reason,
    text,
    observedGeneration: numberAt(found, 'observedGeneration'),
    time: stringAt(found, 'lastUpdateTime') ?? stringAt(found, 'lastTransitionTime'),
  };
}

export const isTrue = (object: unknown, type: string) => conditionOf(object, type)?.status === 'True';
