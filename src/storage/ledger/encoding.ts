import { deployerSchema } from '../../bundle/waybill.js';
import { inScope, type Scope } from '../../plan/desired.js';
import { own, pick, unlessEmpty } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { numberAt, stringAt, without, type Json } from '../../system/json.js';
import { VERSION } from '../../system/version.js';
import { upgradeAdvice } from '../../system/words.js';
import { LEDGER_FORMAT, ledgerSchema, type Ledger, type StoredLedger } from './format.js';
import { migrate, withEarlierRollbacks, withKeysOfFormat3 } from './migrate.js';

const tooNew = (what: string, ledger?: Json) =>
  failure('ledger-too-new', `${what}: ${upgradeAdvice(stringAt(ledger, 'writtenBy'))}`);

/** `where` names the ledger in errors. */
export function parseLedger(json: Json | undefined, where: string): Ledger {
  const format = numberAt(json, 'format') ?? 0;
  if (format > LEDGER_FORMAT) throw tooNew(`${where} has a newer format`, json);
  const current = format < 3 ? withKeysOfFormat3(json) : json;
  const { data, error } = ledgerSchema.safeParse(format > 0 ? current : undefined);
  if (data) return format < 3 ? withEarlierRollbacks(migrate(expanded(data))) : migrate(expanded(data));
  if (error.issues.every(({ code }) => code === 'invalid_value'))
    throw tooNew(`${where} has a value that this version does not know`, json);
  throw failure(
    'ledger-damaged',
    `${where} is damaged. Restore it, or delete it and deploy again. That loses the history, and the objects are found again by their ownership labels.`,
    error,
  );
}

/** An app whose deployer has options that this version does not know can be left alone, but not changed. */
export function assertUnderstood({ installations }: Ledger, scope: Scope): void {
  const unknown = installations.find((each) => inScope(scope, each.app) && !isUnderstood(each.deployer));
  if (unknown)
    throw tooNew(`App "${unknown.app}" was deployed with a deployer or option that this version does not know`);
}

const isUnderstood = (deployer: unknown) => deployerSchema.safeParse(deployer).success;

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
