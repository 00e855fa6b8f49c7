// The fields of an object that hold placeholders.
import type { BundledApp } from '../bundle/app.js';
import { readContent, readObject } from '../bundle/bundle.js';
import { ownPath, type FileEntry } from '../bundle/waybill.js';
import { describeRef } from '../kube/object.js';
import { unique } from '../system/collections.js';
import { badInput, messageOf, type Place } from '../system/errors.js';
import {
  clone,
  describePath,
  mapStrings,
  putAt,
  sameJson,
  stringsOf,
  type Json,
  type JsonPath,
} from '../system/json.js';
import { format2Parts } from './text/format-2.js';
import { fieldAt, manifestParts } from './text/manifest-rule.js';
import {
  encodedWith,
  holesIn,
  idsIn,
  mapHoles,
  splitText,
  writeParts,
  type Hole,
  type IsKnown,
  type Part,
} from './text/parts.js';
import type { FieldEncodings } from './text/schema.js';

export interface Slot {
  path: JsonPath;
  parts: Part[];
}

/** What an error calls the holder of a field, and where that field was written. */
export interface Holder {
  name: string;
  placeOf?: (path: JsonPath) => Place;
}

/** Gives the parts of a field's text, or undefined if it has no placeholder. */
export type SplitField = (text: string, path: JsonPath) => Part[] | undefined;

export function slotsOf(value: Json, split: SplitField, holder: Holder): Slot[] {
  return stringsOf(value).flatMap(([text, path]) => {
    const parts = inField(holder, path, () => split(text, path));
    return parts ? { path, parts } : [];
  });
}

/** Pays no regard to the syntax of a text. */
export const plainly =
  (isKnown: IsKnown): SplitField =>
  (text) =>
    splitText(text, isKnown);

/** A field that is listed in `encodings` is filled as that says, and any other by the rule for manifests. */
export const byRules =
  (isKnown: IsKnown, encodings: FieldEncodings[]): SplitField =>
  (text, path) => {
    const listed = encodings.find((each) => sameJson(each.path, path))?.placeholders;
    if (!listed) return manifestParts(text, fieldAt(path), isKnown);
    const parts = splitText(text, isKnown) ?? [];
    if (holesIn(parts).length !== listed.length) throw badInput('It has been changed since its render. Render again.');
    return mapHoles(parts, (hole, index) => encodedWith(listed[index] ?? [], hole));
  };

export const idsOf = (slots: Slot[]) => unique(slots.flatMap(({ parts }) => idsIn(parts))).sort();

/** A copy of a value with its slots filled. */
export function fillSlots<T extends Json>(
  value: T,
  slots: Slot[],
  valueOf: (id: string, slot: Slot) => string | undefined,
  holder: Holder,
): T {
  const filled = slots.length > 0 ? clone(value) : value;
  for (const slot of slots) {
    const text = inField(holder, slot.path, () => writeParts(slot.parts, (id) => valueOf(id, slot)));
    putAt(filled, slot.path, text);
  }
  return filled;
}

/** A copy of a value with another placeholder in the place of each that `isKnown`. */
export function renamePlaceholders<T extends Json>(value: T, isKnown: IsKnown, rename: (hole: Hole) => Hole): T {
  return mapStrings(value, (text) => writeParts(mapHoles(splitText(text, isKnown) ?? [text], rename)));
}

export function inField<T>({ name, placeOf }: Holder, path: JsonPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw badInput(
      `${name} cannot take a secret in ${describePath(path)}. ${messageOf(error)}`,
      placeOf?.(path),
      error,
    );
  }
}

/** A file with placeholders. Its `value` is its object, or else its text under its path. */
export interface FileWithPlaceholders {
  app: BundledApp;
  file: FileEntry;
  value: Json;
  slots: Slot[];
  holder: Holder;
}

export const textAsValue = (file: FileEntry, content: Buffer) => ({ [ownPath(file)]: content.toString() });

export function readPlaceholders(app: BundledApp, file: FileEntry): FileWithPlaceholders {
  const value = file.object ? readObject(app.bundle, file) : textAsValue(file, readContent(app.bundle, file));
  const holder = { name: file.object ? describeRef(file.object) : `App "${app.name}"` };
  const isKnown = (id: string) => file.placeholders?.includes(id) ?? false;
  const encodings = file.encodings?.map((each) => (file.object ? each : { ...each, path: [ownPath(file)] }));
  const split: SplitField = encodings
    ? byRules(isKnown, encodings)
    : (text, path) => format2Parts(text, String(path.at(-1)), isKnown);
  return { app, file, value, holder, slots: slotsOf(value, split, holder) };
}
