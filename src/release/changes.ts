import type { Item } from './plan/item.js';
import type { Leftover } from './plan/leftovers.js';
import type { Change } from './report.js';

export function changeOfItem({ app, action, ref, overwritten }: Item): Change | undefined {
  if (action === 'unchanged') return undefined;
  return { app, action, object: ref, ...(overwritten.length > 0 && { overwritten }) };
}

export function changeOfLeftover({ entry, fate, ref, reason }: Leftover): Change | undefined {
  return fate === 'forget' ? undefined : { app: entry.app, action: fate, object: ref, reason };
}
