// A rollback keeps the current value of a supplied secret, also in a revision from before it was supplied.
//
// Such a revision has the value written out. A later bundle says which part of which field that is.
import { isReadable } from '../../bundle/bundle.js';
import { livePathOf } from '../../kube/ignored-fields.js';
import type { KubeObject } from '../../kube/object.js';
import { isSecret, withDataAlone, withStringData } from '../../kube/secrets.js';
import { groupBy, unique } from '../../system/collections.js';
import { describePath, mergePatch, sameJson, stringAt, toJson, type Json, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import { idsOf, readPlaceholders, type FileWithPlaceholders, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret } from '../syntax.js';
import { alignedWith } from './earlier-text.js';
import { keyOfFile, type AppFile } from './read-back.js';

export interface Restored {
  /** The files that get a placeholder where they have the value written out, each with only those as its `slots`. */
  files: FileWithPlaceholders[];
  warnings: string[];
}

/** `later` are the files that say where supplied secrets are now. */
export function withLaterPlaceholders(wanted: AppFile[], later: FileWithPlaceholders[]): Restored {
  const laterByKey = groupBy(later, keyOfFile);
  const warnings: string[] = [];
  const files = wanted.flatMap(({ app, file }): FileWithPlaceholders | [] => {
    const versions = laterByKey.get(keyOfFile({ app, file }));
    if (!versions || !isReadable(app.bundle, file)) return [];
    const earlier = readPlaceholders(app, file);
    const texts = file.object ? withStringData(withDataAlone(earlier.value as KubeObject)) : earlier.value;
    const slots = new Map<string, Slot>();
    for (const { value, slots: laterSlots } of versions) {
      for (const slot of laterSlots) {
        const path = livePathOf(slot.path, value, texts);
        const text = path && stringAt(texts, ...path);
        const [ids, ownIds] = [idsOf([slot]), idsOf(earlier.slots.filter((each) => isSameField(each.path, path)))];
        const supplied = ids.filter(isSupplied);
        // With as many placeholders as now, they only had other names or were generated.
        if (!path || !text || supplied.length === 0 || ownIds.length >= ids.length || slots.has(toJson(path))) continue;
        const isWrittenOut = ownIds.length === 0 && supplied.length === ids.length;
        const parts = isWrittenOut ? alignedWith(text, slot.parts) : undefined;
        if (parts) slots.set(toJson(path), { path, parts });
        else warnings.push(describeLostPlace(earlier, path, supplied));
      }
    }
    return slots.size > 0 ? { ...earlier, slots: [...slots.values()] } : [];
  });
  const kept = files.map(({ holder, slots }) => {
    const names = some(idsOf(slots).filter(isSupplied).map(nameOfSecret));
    return `${holder.name} keeps the current value of ${names}, and not the one that this revision has written out.`;
  });
  return { files, warnings: unique([...kept, ...warnings]) };
}

/** A Secret's key is the same field in `data` and in `stringData`. */
const isSameField = (path: JsonPath, other: JsonPath = []) =>
  sameJson(path, other) || (path.length === 2 && other.length === 2 && path[1] === other[1]);

function describeLostPlace({ holder }: FileWithPlaceholders, path: JsonPath, ids: string[]): string {
  const names = some(ids.map(nameOfSecret));
  return (
    `${holder.name} goes back to a time before ${names} ${ids.length > 1 ? 'were' : 'was'} supplied, and ${describePath(path)} ` +
    'shows no place for it. If that field has an earlier value, deploy a bundle in which it is supplied.'
  );
}

/** A copy of a file's value that has a field where a later version has it. */
export function withField(value: Json, [field, key]: JsonPath): Json {
  if (!isSecret(value) || (field !== 'data' && field !== 'stringData')) return value;
  const stringData = field === 'data' ? { [String(key)]: null } : {};
  return mergePatch(value, { stringData, [field]: { [String(key)]: '' } }) ?? value;
}
