// Finds the value of each placeholder: in the environment, in what runs now, or by drawing it.
import { fileRef, type BundledApp } from '../../bundle/app.js';
import { isReadable } from '../../bundle/bundle.js';
import { ownPath, type FileEntry } from '../../bundle/waybill.js';
import { livePathOf } from '../../kube/ignored-fields.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { withStringData } from '../../kube/secrets.js';
import { StoredBundles } from '../../plan/run/stored.js';
import type { Target } from '../../plan/target.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { cached, groupBy, own, unique } from '../../system/collections.js';
import { putAt, stringAt, type Json, type JsonPath } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { draw } from '../drawn.js';
import { fillSlots, idsOf, readPlaceholders, type FileWithPlaceholders, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret } from '../syntax.js';
import { idsIn, valuesIn } from '../text.js';
import { suppliedValues, type Unsupplied } from './supplied.js';

export interface AppFile {
  app: BundledApp;
  file: FileEntry;
}

/** What a target has in the place of a file, in the file's own shape. On machines there is one for each. */
export type ReadLive = (file: AppFile) => Promise<Json[]>;

export interface Filled {
  value: Json;
  /** The fields with supplied secrets. */
  suppliedPaths: JsonPath[];
  /** In a plan that is only shown: a field still has its placeholder, because nothing has a value for it. */
  isIncomplete: boolean;
}

/** One value that was read back. */
interface Found {
  id: string;
  value: string;
  app: string;
  /** The key of the object or file that has it. */
  key: string;
}

const refOfFile = ({ app, file }: AppFile) => file.object ?? fileRef(app.name, ownPath(file));

export async function fillPlaceholders(
  wanted: AppFile[],
  readLive: ReadLive,
  ledger: Ledger,
  target: Target,
): Promise<{ filled: Map<FileEntry, Filled>; unsupplied: Unsupplied[] }> {
  const supplied = suppliedValues(target.context.env);
  const files = wanted.filter(({ file }) => file.placeholders).map(({ app, file }) => readPlaceholders(app, file));
  const isLacking = (id: string) => isSupplied(id) && !supplied.has(nameOfSecret(id));
  const lacking = files.filter(({ slots }) => idsOf(slots).some(isLacking));
  const [drawn, running] = await Promise.all([
    readBack(files, (id) => !isSupplied(id), readLive),
    runningFiles(unique(lacking.map(({ app }) => app.name)), isLacking, ledger, target).then((each) =>
      readBack(each, isLacking, readLive),
    ),
  ]);

  const draws = new Map<string, string>();
  const valueFor = (file: FileWithPlaceholders, id: string): string | undefined => {
    const app = file.app.name;
    if (isSupplied(id))
      return (
        supplied.get(nameOfSecret(id)) ??
        nearest(
          running.filter((each) => each.id === id),
          file,
        )
      );
    const value =
      drawn.find((each) => each.id === id && each.app === app)?.value ?? cached(draws, `${app} ${id}`, () => draw(id));
    registerSecret(value);
    return value;
  };

  const filled = files.map(
    async (file) => [file.file, await fill(file, (id) => valueFor(file, id), readLive)] as const,
  );
  const uses = lacking.flatMap((file) =>
    idsOf(file.slots)
      .filter(isLacking)
      .map((id) => ({ id, file })),
  );
  const unsupplied = [...groupBy(uses, ({ id }) => id)].map(([id, group]) => ({
    secret: nameOfSecret(id),
    objects: group.map(({ file }) => refOfFile(file)),
    isLive: group.every(({ file }) => valueFor(file, id) !== undefined),
  }));
  return { filled: new Map(await Promise.all(filled)), unsupplied };
}

/** A field for which a value is lacking is taken as it is now, so that a diff claims no change. */
async function fill(
  file: FileWithPlaceholders,
  valueOf: (id: string) => string | undefined,
  readLive: ReadLive,
): Promise<Filled> {
  const value = fillSlots(file.value, file.slots, valueOf, file.holder);
  const unknown = file.slots.filter(({ parts }) => idsIn(parts).some((id) => valueOf(id) === undefined));
  const [live] = unknown.length > 0 ? await readLive(file) : [];
  const kept = unknown.flatMap((slot) => {
    const text = liveText(file, slot, live);
    return text === undefined ? [] : { path: slot.path, text };
  });
  for (const { path, text } of kept) putAt(value, path, text);
  const suppliedPaths = file.slots.flatMap(({ path, parts }) => (idsIn(parts).some(isSupplied) ? [path] : []));
  return { value, suppliedPaths, isIncomplete: kept.length < unknown.length };
}

function liveText({ value }: FileWithPlaceholders, { path }: Slot, live: Json | undefined): string | undefined {
  const livePath = livePathOf(path, value, live);
  return livePath && stringAt(live, ...livePath);
}

/** The values that live fields have for some placeholders. Those of fields that hold nothing else come first. */
async function readBack(
  files: FileWithPlaceholders[],
  isWanted: (id: string) => boolean,
  readLive: ReadLive,
): Promise<Found[]> {
  const slots = files
    .flatMap((file) => file.slots.filter(({ parts }) => idsIn(parts).some(isWanted)).map((slot) => ({ file, slot })))
    .sort((a, b) => a.slot.parts.length - b.slot.parts.length);
  const found = slots.map(async ({ file, slot }) => {
    const texts = (await readLive(file)).flatMap((live) => liveText(file, slot, live) ?? []);
    const pairs = texts.flatMap((text) => valuesIn(text, slot.parts) ?? []);
    for (const [, value] of pairs) registerSecret(value);
    return pairs.map(([id, value]) => ({ id, value, app: file.app.name, key: keyOf(refOfFile(file)) }));
  });
  return (await Promise.all(found)).flat();
}

/** Keeps the values out of all output that an object has in the places of its file's placeholders. */
export async function hideFilledValues({ app, file }: AppFile, filled: KubeObject): Promise<void> {
  if (!file.placeholders || !isReadable(app.bundle, file)) return;
  await readBack(
    [readPlaceholders(app, file)],
    () => true,
    () => Promise.resolve([withStringData(filled)]),
  );
}

/** A file's own value, or else its app's, or else any other's. Where those disagree, none is guessed. */
function nearest(found: Found[], file: FileWithPlaceholders): string | undefined {
  const key = keyOf(refOfFile(file));
  const circles = [found.filter((each) => each.key === key), found.filter(({ app }) => app === file.app.name), found];
  const [value, rival] = unique(circles.find((circle) => circle.length > 0)?.map((each) => each.value) ?? []);
  return rival === undefined ? value : undefined;
}

/** Only the bundle that a live field was made from can say which part of it is the secret. After a failure there are two. */
export async function runningFiles(
  names: string[],
  isWanted: (id: string) => boolean,
  ledger: Ledger,
  target: Target,
): Promise<FileWithPlaceholders[]> {
  const stored = new StoredBundles(target);
  const versions = names.flatMap((name) =>
    unique([own(ledger.apps, name)?.digest, own(ledger.pendingOrFailed, name)]).flatMap((digest) =>
      digest ? stored.wholeApps({ [name]: digest }) : [],
    ),
  );
  const files = (await Promise.all(versions)).flat().map(async (app) => {
    const open = app.entry.files.filter(({ placeholders }) => placeholders?.some(isWanted));
    await stored.tryToUnseal(app, open);
    return open.filter((file) => isReadable(app.bundle, file)).map((file) => readPlaceholders(app, file));
  });
  return (await Promise.all(files)).flat();
}
