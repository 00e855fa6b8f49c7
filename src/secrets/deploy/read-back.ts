// Reads the values of placeholders back from what runs.
import { fileRef, type BundledApp } from '../../bundle/app.js';
import { isReadable } from '../../bundle/bundle.js';
import { ownPath, type FileEntry } from '../../bundle/waybill.js';
import { livePathOf } from '../../kube/ignored-fields.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { withStringData } from '../../kube/secrets.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import type { Ledger, Revision } from '../../storage/ledger/format.js';
import { liveDigestsOf } from '../../storage/ledger/revisions.js';
import { once, own, unique } from '../../system/collections.js';
import { stringAt, toJson, type Json } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { readPlaceholders, type FileWithPlaceholders, type Slot } from '../slots.js';
import { isSupplied } from '../syntax.js';
import { idsIn, losesText, valuesIn, type Found, type IsKnown } from '../text/parts.js';
import { alignedWith } from './earlier-text.js';

export interface AppFile {
  app: BundledApp;
  file: FileEntry;
}

/** What a target has in the place of a file, in the file's own shape. On machines there is one for each. */
export type ReadLive = (file: AppFile) => Promise<Json[]>;

export const refOfFile = ({ app, file }: AppFile) => file.object ?? fileRef(app.name, ownPath(file));

/** The same in every bundle, whether or not that gives the object its app's namespace. */
export const keyOfFile = (each: AppFile) =>
  keyOf({ ...refOfFile(each), namespace: each.file.object?.namespace ?? each.app.entry.namespace });

/** One value that was read back. */
export interface LiveValue {
  id: string;
  value: string;
  app: string;
  /** The key of the object or file that has it. */
  key: string;
  /** A template may have dropped a part of it, as with `trim`. */
  mayBePartial: boolean;
}

export function liveText({ value }: FileWithPlaceholders, { path }: Slot, live: Json | undefined): string | undefined {
  const livePath = livePathOf(path, value, live);
  return livePath && stringAt(live, ...livePath);
}

/** The live text may have other settings beside the value than the file has. */
export function valuesOfSlot({ parts }: Slot, text: string): Found {
  const aligned = once(() => alignedWith(text, parts));
  const found = valuesIn(text, parts) ?? (aligned() && valuesIn(text, aligned() ?? [])) ?? [];
  for (const [, value] of found) registerSecret(value);
  return found;
}

/** The values that live fields have for some placeholders. Those of fields that hold nothing else come first. */
export async function readBack(
  files: FileWithPlaceholders[],
  isWanted: IsKnown,
  readLive: ReadLive,
): Promise<LiveValue[]> {
  const depth = ({ slot }: { slot: Slot }) => toJson(slot.parts).length;
  const slots = files
    .flatMap((file) => file.slots.filter(({ parts }) => idsIn(parts).some(isWanted)).map((slot) => ({ file, slot })))
    .sort((a, b) => depth(a) - depth(b));
  const found = slots.map(async ({ file, slot }) => {
    const texts = (await readLive(file)).flatMap((live) => liveText(file, slot, live) ?? []);
    const where = { app: file.app.name, key: keyOfFile(file), mayBePartial: losesText(slot.parts) };
    return texts.flatMap((text) => valuesOfSlot(slot, text)).map(([id, value]) => ({ id, value, ...where }));
  });
  return (await Promise.all(found)).flat();
}

/** A file's own value, or else its app's, or else any other's. Where those disagree, none is guessed. */
export function nearestValue(found: LiveValue[], id: string, file: AppFile): string | undefined {
  const all = found.filter((each) => each.id === id);
  const values = all.every(({ mayBePartial }) => mayBePartial) ? all : all.filter(({ mayBePartial }) => !mayBePartial);
  const circles = [
    values.filter(({ key }) => key === keyOfFile(file)),
    values.filter(({ app }) => app === file.app.name),
    values,
  ];
  const [value, rival] = unique(circles.find((circle) => circle.length > 0)?.map((each) => each.value) ?? []);
  return rival === undefined ? value : undefined;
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

/**
 * The files that say where the live objects of some apps have supplied secrets: those that run, and those that a failed
 * deploy may have written. After a rollback, the latest deploy's know of fields that the running ones have written out.
 */
export async function supplyingFiles(
  names: string[],
  ledger: Ledger,
  stored: StoredBundles,
  { onlyGood = false } = {},
): Promise<FileWithPlaceholders[]> {
  const filesOf = async (name: string, digest: string | undefined) => {
    const app = await stored.wholeApp(name, digest);
    if (!app) return [];
    const files = app.entry.files.filter(({ placeholders }) => placeholders?.some(isSupplied));
    await stored.tryToUnseal(app, files);
    return files.filter((file) => isReadable(app.bundle, file)).map((file) => readPlaceholders(app, file));
  };
  const ofApps = names.map(async (name) => {
    const isDeploy = ({ restores, changes }: Revision) =>
      restores === undefined &&
      changes.some(({ app, succeeded, removed }) => app === name && !removed && (succeeded ?? !onlyGood));
    const digests = onlyGood ? [own(ledger.apps, name)?.digest] : liveDigestsOf(ledger, name);
    const latest = own(ledger.revisions.findLast(isDeploy)?.apps, name);
    const running = (await Promise.all(digests.map((digest) => filesOf(name, digest)))).flat();
    const fields = new Set(running.flatMap((file) => file.slots.map(({ path }) => toJson([keyOfFile(file), path]))));
    const later = (digests.includes(latest) ? [] : await filesOf(name, latest)).map((file) => ({
      ...file,
      slots: file.slots.filter(({ path }) => !fields.has(toJson([keyOfFile(file), path]))),
    }));
    return [...running, ...later];
  });
  return (await Promise.all(ofApps)).flat();
}
