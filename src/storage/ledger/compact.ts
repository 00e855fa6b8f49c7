// Every revision names every app. Stored like that, a history of many apps would grow with the square of their number.
import { own, pick, unlessEmpty } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { VERSION } from '../../system/version.js';
import { LEDGER_FORMAT, type Ledger, type StoredLedger } from './format.js';

/** A ledger as it is stored. A revision leaves out the apps that it has from the one before it. */
export function compacted(ledger: Ledger) {
  const revisions = ledger.revisions.map((each, index) => {
    const before = ledger.revisions[index - 1]?.apps ?? {};
    const inherited = new Set(each.leftAlone?.filter((app) => own(before, app) === own(each.apps, app)));
    if (inherited.size === 0) return each;
    return {
      ...each,
      apps: pick(each.apps, (app) => !inherited.has(app)),
      leftAlone: unlessEmpty(each.leftAlone?.filter((app) => !inherited.has(app)) ?? []),
      inheritsExcept: Object.keys(before).filter((app) => !inherited.has(app)),
    };
  });
  return { format: LEDGER_FORMAT, writtenBy: VERSION, ...ledger, revisions };
}

export function expanded(ledger: StoredLedger): StoredLedger {
  const revisions: StoredLedger['revisions'] = [];
  for (const { inheritsExcept, ...each } of ledger.revisions) {
    const inherited = inheritsExcept && without(revisions.at(-1)?.apps ?? {}, ...inheritsExcept);
    const leftAlone = [...Object.keys(inherited ?? {}), ...(each.leftAlone ?? [])];
    revisions.push(inherited ? { ...each, apps: { ...inherited, ...each.apps }, leftAlone } : each);
  }
  return { ...ledger, revisions };
}
