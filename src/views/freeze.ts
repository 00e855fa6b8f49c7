import type { Freezing } from '../commands/results.js';
import type { Freeze } from '../storage/ledger/format.js';
import { toSecond } from '../system/time.js';
import { table, title, type Block } from './blocks.js';
import { titleOfRelease } from './release.js';

export function freezeView(type: 'frozen' | 'unfrozen', freezing: Freezing): Block[] {
  const name = titleOfRelease(freezing);
  const lifted = freezing.changed ? `Unfroze ${name}` : `Nothing to lift: ${name} was not frozen`;
  return [title(type === 'frozen' ? `Froze ${name}` : lifted, 'good'), ...freezeTable(freezing.freezes)];
}

export function freezeTable(freezes: Freeze[]): Block[] {
  const rows = freezes.map(({ app = 'all apps', actor, time, until, reason }) => [
    app,
    actor,
    toSecond(time),
    until ? toSecond(until) : 'unfreeze',
    reason,
  ]);
  return table(['Frozen', 'By', 'Since', 'Until', 'Reason'], rows, Infinity);
}
