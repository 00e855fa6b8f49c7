import { describeRef } from '../kube/object.js';
import type { Json } from '../system/json.js';
import type { BundledApp } from '../bundle/app.js';
import { readContent, readObject } from '../bundle/bundle.js';
import { ownPath, type FileEntry } from '../bundle/waybill.js';
import { slotsOf, type Holder, type Slot } from './slots.js';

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
