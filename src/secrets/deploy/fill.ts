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
import { idsIn } from '../text/parts.js';
import {
  keyOfFile,
  liveText,
  nearestValue,
  readBack,
  refOfFile,
  supplyingFiles,
  valuesOfSlot,
  type AppFile,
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

export async function fillPlaceholders(
  wanted: AppFile[],
  readNow: ReadLive,
  { ledger, desired }: FillInputs,
  stored: StoredBundles,
): Promise<{ filled: Map<FileEntry, Filled>; secrets: SecretFindings }> {
  const supplied = suppliedValues(stored.target.context.env);
  const before = desired?.liveBefore;
  const readLive: ReadLive = async (file) => before?.get(keyOfFile(file)) ?? readNow(file);
  const files = wanted.filter(({ file }) => file.placeholders).map(({ app, file }) => readPlaceholders(app, file));
  // After a failed deploy, the environment has the value that has failed.
  const isLacking = (id: string) => isSupplied(id) && (before !== undefined || !supplied.has(nameOfSecret(id)));
  const lacking = files.filter(({ slots }) => idsOf(slots).some(isLacking));

  const isRollback = desired?.action === 'rollback';
  const apps = unique([...lacking.map(({ app }) => app.name), ...(isRollback ? appsWithSecrets(wanted, ledger) : [])]);
  const supplying = await supplyingFiles(apps, ledger, stored, { onlyGood: before !== undefined });
  const restored = withLaterPlaceholders(isRollback ? wanted : [], supplying);
  const [drawn, running] = await Promise.all([
    readBack(files, (id) => !isSupplied(id), readLive),
    readBack(supplying, isLacking, readLive),
  ]);

  const draws = new Map<string, string>();
  const valueFor = (file: AppFile, id: string): string | undefined => {
    const given = supplied.get(nameOfSecret(id));
    if (isSupplied(id)) return isLacking(id) ? (nearestValue(running, id, file) ?? given) : given;
    const found = drawn.find((each) => each.id === id && each.app === file.app.name);
    const value = found?.value ?? cached(draws, `${file.app.name} ${id}`, () => draw(id));
    registerSecret(value);
    return value;
  };
  const filled = unique([...files, ...restored.files].map(({ file }) => file)).map(async (entry) => {
    const [own, added] = [files, restored.files].map((list) => list.find(({ file }) => file === entry));
    const file = (own ?? added) as FileWithPlaceholders;
    const valueOf = (id: string) => valueFor(file, id);
    const slots = { own: own?.slots ?? [], added: added?.slots ?? [] };
    return [entry, await fill(file, slots, { valueOf, readLive, prefersLive: before !== undefined })] as const;
  });

  const uses = lacking.flatMap((file) =>
    idsOf(file.slots)
      .filter((id) => isSupplied(id) && !supplied.has(nameOfSecret(id)))
      .map((id) => ({ id, file })),
  );
  const unsupplied = [...groupBy(uses, ({ id }) => id)].map(([id, group]) => ({
    secret: nameOfSecret(id),
    objects: group.map(({ file }) => refOfFile(file)),
    isLive: group.every(({ file }) => valueFor(file, id) !== undefined),
  }));
  const mayRollBack =
    desired?.action === 'deploy' &&
    (stored.target.options.rollbackOnFailure || desired.apps.some(({ entry }) => entry.rollbackOnFailure));
  const liveBefore = mayRollBack ? await liveVersionsOf(files, readNow) : undefined;
  return {
    filled: new Map(await Promise.all(filled)),
    secrets: { unsupplied, warnings: restored.warnings, keepsSupplied: restored.files.length > 0, liveBefore },
  };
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
