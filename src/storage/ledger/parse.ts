import { deployerSchema } from '../../bundle/waybill.js';
import { inScope, type Scope } from '../../plan/desired.js';
import { failure } from '../../system/errors.js';
import { numberAt, stringAt, type Json } from '../../system/json.js';
import { upgradeAdvice } from '../../system/words.js';
import { expanded } from './compact.js';
import { LEDGER_FORMAT, ledgerSchema, type Ledger } from './format.js';
import { migrate, withKeysOfFormat3 } from './migrate.js';

const tooNew = (what: string, ledger?: Json) =>
  failure('ledger-too-new', `${what}: ${upgradeAdvice(stringAt(ledger, 'writtenBy'))}`);

/** `where` names the ledger in errors. */
export function parseLedger(json: Json | undefined, where: string): Ledger {
  const format = numberAt(json, 'format') ?? 0;
  if (format > LEDGER_FORMAT) throw tooNew(`${where} has a newer format`, json);
  const { data, error } = ledgerSchema.safeParse(format < 3 ? withKeysOfFormat3(json) : json);
  if (data) return migrate(expanded(data));
  if (error.issues.every(({ code }) => code === 'invalid_value'))
    throw tooNew(`${where} has a value that this version does not know`, json);
  throw failure(
    'ledger-damaged',
    `${where} is damaged. Restore it, or delete it and deploy again. That loses the history, and the objects are found again by their marks.`,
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
