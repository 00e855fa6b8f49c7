import { deployerSchema } from '../../bundle/waybill.js';
import { failure } from '../../system/errors.js';
import { numberAt, type Json } from '../../system/json.js';
import { inScope, type Scope } from '../../plan/desired.js';
import { expanded } from './compact.js';
import { ledgerSchema, NEWEST_FORMAT, type Ledger } from './format.js';
import { migrate } from './migrate.js';

const tooNew = (what: string) => failure('ledger-too-new', `${what}: upgrade Waybill.`);

/** `where` names the ledger in errors. */
export function parseLedger(json: Json | undefined, where: string): Ledger {
  if ((numberAt(json, 'format') ?? 0) > NEWEST_FORMAT) throw tooNew(`${where} has a newer format`);
  const { data, error } = ledgerSchema.safeParse(json);
  if (data) return migrate(expanded(data));
  if (error.issues.every(({ code }) => code === 'invalid_value'))
    throw tooNew(`${where} has a value that this version does not know`);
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
