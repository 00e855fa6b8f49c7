// The fields of an object that hold placeholders.
import type { BundledApp } from '../bundle/app.js';
import { readContent, readObject } from '../bundle/bundle.js';
import { ownPath, type FileEntry } from '../bundle/waybill.js';
import { describeRef, type KubeObject } from '../kube/object.js';
import { isSecret } from '../kube/secrets.js';
import { unique } from '../system/collections.js';
import { badInput, messageOf, type Place } from '../system/errors.js';
import { at, clone, describePath, mapLeaves, objectAt, putAt, type Json, type JsonPath } from '../system/json.js';
import { fromBase64, idsIn, parseText, writeParts, type IsKnown, type Part } from './text.js';

export interface Slot {
  path: JsonPath;
  parts: Part[];
}

/** What an error calls the holder of a field, and where that field was written. */
export interface Holder {
  name: string;
  placeOf?: (path: JsonPath) => Place;
}

export function slotsOf(value: Json, isKnown: IsKnown, holder: Holder): Slot[] {
  const slots: Slot[] = [];
  mapLeaves(value, (leaf, path) => {
    const parts =
      typeof leaf === 'string' && inField(holder, path, () => parseText(leaf, String(path.at(-1)), isKnown));
    if (parts) slots.push({ path, parts });
    return leaf;
  });
  return slots;
}

export const idsOf = (slots: Slot[]) => unique(slots.flatMap(({ parts }) => idsIn(parts))).sort();

/** A copy of a value with its slots filled. */
export function fillSlots<T extends Json>(
  value: T,
  slots: Slot[],
  valueOf: (id: string) => string | undefined,
  holder: Holder,
): T {
  const filled = slots.length > 0 ? clone(value) : value;
  for (const { path, parts } of slots) {
    const text = inField(holder, path, () => writeParts(parts, valueOf));
    putAt(filled, path, text);
  }
  return filled;
}

function inField<T>({ name, placeOf }: Holder, path: JsonPath, work: () => T): T {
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

/**
 * A Secret whose keys with placeholders are all in `stringData`, where a reader sees them. A placeholder that was put
 * into `data` as it is stands for the value itself, and not for its base64.
 */
export function withReadablePlaceholders(object: KubeObject, isKnown: IsKnown, holder: Holder): KubeObject {
  const data = isSecret(object) ? objectAt(object, 'data') : undefined;
  const keys = data ? slotsOf({ data }, isKnown, holder).map(({ path }) => String(path[1])) : [];
  if (!data || keys.length === 0) return object;
  const moved = keys.flatMap((key) => {
    const text = at(data, key);
    return typeof text === 'string' ? [[key, fromBase64(text) ?? text] as const] : [];
  });
  const rest = Object.entries(data).filter(([key]) => !moved.some(([each]) => each === key));
  return {
    ...object,
    data: rest.length > 0 ? Object.fromEntries(rest) : undefined,
    stringData: { ...Object.fromEntries(moved), ...objectAt(object, 'stringData') },
  };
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
  return { app, file, value, holder, slots: slotsOf(value, (id) => file.placeholders?.includes(id) ?? false, holder) };
}
