// Finds the value of each placeholder: in the environment, in what runs now, or by drawing it.
import type { FileEntry } from '../../bundle/waybill.js';
import { isSecret } from '../../kube/secrets.js';
import type { Inputs } from '../../plan/scope.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { cached, groupBy, unique } from '../../system/collections.js';
import { at, putAt, type Json, type JsonPath } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { draw } from '../drawn.js';
import { fillSlots, idsOf, readPlaceholders, type FileWithPlaceholders, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret } from '../syntax.js';
import { idsIn, type IsKnown } from '../text/parts.js';
import {
  keyOfFile,
  liveText,
  nearestValue,
  readBack,
  refOfFile,
  supplyingFiles,
  valuesOfSlot,
  type AppFile,
  type LiveValue,
  type ReadLive,
} from './read-back.js';
import { withField, withLaterPlaceholders } from './rollback.js';
import { suppliedValues, type Unsupplied } from './supplied.js';

export interface Filled {
  /** Its entry in the bundle. A rollback may have filled in a secret where that lists none. */
  file: FileEntry;
  value: Json;
  /** The fields with supplied secrets. */
  suppliedPaths: JsonPath[];
  /** In a plan that is only shown: a field still has its placeholder, because nothing has a value for it. */
  isIncomplete: boolean;
}

/** What the objects or files with supplied secrets were before a deploy, by `keyOfFile`. It is never stored or shown. */
export type LiveBefore = ReadonlyMap<string, Json[]>;

/** What a plan has to know about secrets, beside the filled files. */
export interface SecretFindings {
  unsupplied: Unsupplied[];
  warnings: string[];
  /** A rollback keeps a supplied secret where its revision has another value written out. */
  keepsSupplied: boolean;
  /** For a deploy that rolls itself back if it fails. */
  liveBefore?: LiveBefore;
}

/** `status` has no `desired`. */
export type FillInputs = Pick<Inputs, 'ledger'> & Partial<Pick<Inputs, 'desired'>>;

/** Where a command takes the values of supplied secrets from. */
interface Rules {
  /** The environment has no value for it that may be used, so it is read back. */
  isLacking: (id: string) => boolean;
  readLive: ReadLive;
  /** Its files may be from before a secret was supplied, and then keep the current value. */
  isRollback: boolean;
  /** The latest deploy has just failed, so neither its values nor its bundle count. */
  isAfterFailure: boolean;
}

function rulesFor(desired: FillInputs['desired'], readLive: ReadLive, isUnset: IsKnown): Rules {
  const deploy = { isLacking: isUnset, readLive, isRollback: false, isAfterFailure: false };
  if (desired?.action !== 'rollback') return deploy;

  const rollback = { ...deploy, isRollback: true };
  const { liveBefore } = desired;
  if (!liveBefore) return rollback;

  const readEarlier: ReadLive = async (file) => liveBefore.get(keyOfFile(file)) ?? readLive(file);
  return { ...rollback, isLacking: isSupplied, readLive: readEarlier, isAfterFailure: true };
}

export async function fillPlaceholders(
  wanted: AppFile[],
  readNow: ReadLive,
  { ledger, desired }: FillInputs,
  stored: StoredBundles,
): Promise<{ filled: Map<FileEntry, Filled>; secrets: SecretFindings }> {
  const { context, options } = stored.target;
  const supplied = suppliedValues(context.env);
  const isUnset = (id: string) => isSupplied(id) && !supplied.has(nameOfSecret(id));
  const { isLacking, readLive, isRollback, isAfterFailure } = rulesFor(desired, readNow, isUnset);
  const files = wanted.filter(({ file }) => file.placeholders).map(({ app, file }) => readPlaceholders(app, file));
  const lacking = files.filter(({ slots }) => idsOf(slots).some(isLacking));

  const apps = unique([...lacking.map(({ app }) => app.name), ...(isRollback ? appsWithSecrets(wanted, ledger) : [])]);
  const supplying = await supplyingFiles(apps, ledger, stored, { onlyGood: isAfterFailure });
  const restored = withLaterPlaceholders(isRollback ? wanted : [], supplying);
  const [drawn, running] = await Promise.all([
    readBack(files, (id) => !isSupplied(id), readLive),
    readBack(supplying, isLacking, readLive),
  ]);

  const drawnValue = drawnValues(drawn);
  const valueFor = (file: AppFile, id: string): string | undefined => {
    if (!isSupplied(id)) return drawnValue(file.app.name, id);
    return (isLacking(id) ? nearestValue(running, id, file) : undefined) ?? supplied.get(nameOfSecret(id));
  };
  const filled = unique([...files, ...restored.files].map(({ file }) => file)).map(async (entry) => {
    const [own, added] = [files, restored.files].map((list) => list.find(({ file }) => file === entry));
    const file = (own ?? added) as FileWithPlaceholders;
    const valueOf = (id: string) => valueFor(file, id);
    const slots = { own: own?.slots ?? [], added: added?.slots ?? [] };
    return [entry, await fill(file, slots, { valueOf, readLive, prefersLive: isAfterFailure })] as const;
  });

  const mayRollBack =
    desired?.action === 'deploy' &&
    (options.rollbackOnFailure || desired.apps.some(({ entry }) => entry.rollbackOnFailure));
  return {
    filled: new Map(await Promise.all(filled)),
    secrets: {
      unsupplied: unsuppliedIn(lacking, isUnset, valueFor),
      warnings: restored.warnings,
      keepsSupplied: restored.files.length > 0,
      liveBefore: mayRollBack ? await liveVersionsOf(files, readNow) : undefined,
    },
  };
}

/** An app's generated password is the one that is live, or else is drawn once. */
function drawnValues(live: LiveValue[]) {
  const draws = new Map<string, string>();
  return (app: string, id: string): string => {
    const found = live.find((each) => each.id === id && each.app === app);
    const value = found?.value ?? cached(draws, `${app} ${id}`, () => draw(id));
    registerSecret(value);
    return value;
  };
}

function unsuppliedIn(
  files: FileWithPlaceholders[],
  isUnset: IsKnown,
  valueFor: (file: AppFile, id: string) => string | undefined,
): Unsupplied[] {
  const uses = files.flatMap((file) =>
    idsOf(file.slots)
      .filter(isUnset)
      .map((id) => ({ id, file })),
  );
  return [...groupBy(uses, ({ id }) => id)].map(([id, group]) => ({
    secret: nameOfSecret(id),
    objects: group.map(({ file }) => refOfFile(file)),
    isLive: group.every(({ file }) => valueFor(file, id) !== undefined),
  }));
}

/** Whatever holds a supplied secret is marked as secret, so most rollbacks need not read the running bundles. */
function appsWithSecrets(wanted: AppFile[], { inventory }: Ledger): string[] {
  const names = new Set(wanted.map((each) => refOfFile(each).name));
  const entries = inventory.filter(
    ({ ref, secret }) => (secret ?? isSecret(ref)) && (names.has(ref.name) || ref.kind === 'File'),
  );
  const withHooks = wanted.filter(({ file }) => file.role === 'hook');
  return [...entries.map(({ app }) => app), ...withHooks.map(({ app }) => app.name)];
}

async function liveVersionsOf(files: FileWithPlaceholders[], readLive: ReadLive): Promise<LiveBefore> {
  const withSupplied = files.filter(({ slots }) => idsOf(slots).some(isSupplied));
  return new Map(await Promise.all(withSupplied.map(async (file) => [keyOfFile(file), await readLive(file)] as const)));
}

interface Filling {
  valueOf: (id: string) => string | undefined;
  readLive: ReadLive;
  /** A field that is live keeps its own supplied secrets, whatever `valueOf` says. */
  prefersLive: boolean;
}

/** A field for which a value is lacking is taken as it is now, so that a diff claims no change. */
async function fill(
  file: FileWithPlaceholders,
  { own, added }: Record<'own' | 'added', Slot[]>,
  { valueOf, readLive, prefersLive }: Filling,
): Promise<Filled> {
  const lacksValue = ({ parts }: Slot) => idsIn(parts).some((id) => valueOf(id) === undefined);
  const [live] = prefersLive || [...own, ...added].some(lacksValue) ? await readLive(file) : [];
  const textOf = (slot: Slot) => liveText(file, slot, live);
  const slots = [...own, ...added.filter((slot) => !lacksValue(slot) || textOf(slot) !== undefined)];
  const valueIn = (id: string, slot: Slot) => {
    const text = prefersLive && isSupplied(id) ? textOf(slot) : undefined;
    return text === undefined ? valueOf(id) : valuesOfSlot(slot, text).find(([each]) => each === id)?.[1];
  };
  const withFields = slots.slice(own.length).reduce((result, { path }) => withField(result, path), file.value);
  const value = fillSlots(withFields, slots, valueIn, file.holder);
  const unknown = slots.filter((slot) => idsIn(slot.parts).some((id) => valueIn(id, slot) === undefined));
  for (const slot of unknown) putAt(value, slot.path, textOf(slot) ?? at(value, ...slot.path));
  return {
    file: added.length > 0 ? { ...file.file, secret: true, placeholders: idsOf(slots) } : file.file,
    value,
    suppliedPaths: slots.flatMap(({ path, parts }) => (idsIn(parts).some(isSupplied) ? [path] : [])),
    isIncomplete: unknown.some((slot) => textOf(slot) === undefined),
  };
}
