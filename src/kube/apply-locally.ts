// What an apply would make of a live object, where the server may not be asked.
import { at, isObject, mergePatch, sameJson, type Json } from '../system/json.js';
import { managedFieldsOf, strategyPatch } from './field-managers.js';
import { except, fieldsOfAll, firstMissing, merged, setOf, withoutFields, type FieldPath } from './field-sets.js';
import { deployedFields } from './foreign-fields.js';
import type { KubeObject } from './object.js';
import { parseQuantity } from './quantity.js';

/** The owned fields of a live object, by whether an apply removes them once it has `taken` some. */
export function fatesOfFields(live: KubeObject, desired: KubeObject, taken: FieldPath[]) {
  const leaving = [...deployedFields(live), ...taken].filter((path) => firstMissing(desired, path));
  return { leaving, staying: except(fieldsOfAll(managedFieldsOf(live)), leaving) };
}

/** `rest` is what the apply leaves of the live object, and `applied` has the source merged into that. */
export function applyLocally(live: KubeObject, desired: KubeObject, taken: FieldPath[]) {
  const { leaving, staying } = fatesOfFields(live, desired, taken);
  const rest = mergePatch(withoutFields(live, [setOf(leaving)], [setOf(staying)]), strategyPatch(desired, live) ?? {});
  return { rest, applied: merged(rest, desired, [setOf([...leaving, ...staying])]) as KubeObject };
}

/**
 * The same with what the server would add, as far as the live object shows that: it has the defaults of all that has not
 * changed since the `earlier` source, and its quantities are in the server's spelling. After an edit by hand, leave `earlier` out: what
 * the live object then has or lacks may be that edit.
 */
export function predictWithoutServer(
  live: KubeObject,
  desired: KubeObject,
  taken: FieldPath[],
  earlier: KubeObject | undefined,
): KubeObject {
  const { rest, applied } = applyLocally(live, desired, taken);
  const before = earlier && applyLocally(live, earlier, taken).applied;
  return asStored(applied, rest, before, []) as KubeObject;
}

/** The maps whose values are quantities. */
const QUANTITIES = ['limits', 'requests', 'hard', 'capacity', 'max', 'min', 'default', 'defaultRequest', 'emptyDir'];
/** The maps in which an empty text is a value. */
const TEXTS = ['labels', 'annotations', 'data', 'matchLabels', 'selector', 'nodeSelector'];

const isEmpty = (value: Json | undefined): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).every(isEmpty) : !value;

function asStored(value: Json, live: Json | undefined, before: Json | undefined, path: string[]): Json | undefined {
  const holder = path.at(-2) ?? '';
  // The server stores no empty field. That it has dropped this one is known only if the source had it before.
  if (live === undefined) return value === null || (isEmpty(value) && sameJson(value, before)) ? undefined : value;
  if (Array.isArray(value) && Array.isArray(live)) {
    return value.map((item, index) => {
      const name = at(item, 'name');
      const counterpartIn = (list: Json | undefined) => {
        if (!Array.isArray(list)) return undefined;
        const isInPlace = list.length === value.length && at(list[index], 'name') === name;
        return isInPlace ? list[index] : list.find((each) => name !== undefined && at(each, 'name') === name);
      };
      return asStored(item, counterpartIn(live), counterpartIn(before), path) ?? item;
    });
  }
  if (isObject(value) && isObject(live)) {
    const isAsBefore = (key: string) =>
      isObject(before) && before[key] === undefined && !TEXTS.includes(path.at(-1) ?? '');
    const defaults = Object.entries(live).filter(([key]) => value[key] === undefined && isAsBefore(key));
    const fields = Object.entries(value).map(
      ([key, child = null]) => [key, asStored(child, live[key], at(before, key), [...path, key])] as const,
    );
    return Object.fromEntries([...defaults, ...fields].filter(([, each]) => each !== undefined));
  }
  const quantity = QUANTITIES.includes(holder) ? parseQuantity(value) : undefined;
  const isSameQuantity = quantity !== undefined && quantity.nanos === parseQuantity(live)?.nanos;
  // An empty field gets its default.
  return isSameQuantity || (isEmpty(value) && sameJson(value, before)) ? live : value;
}
