// Turns the markers in a render's output into placeholders again, and notes where they were.
import { isSecret } from '../../kube/secrets.js';
import { badInput } from '../../system/errors.js';
import { at, mapStrings, objectAt, stringAt, without, type Json, type JsonPath } from '../../system/json.js';
import { inField, plainly, renamePlaceholders, slotsOf, type Holder } from '../slots.js';
import { describeId, nameOfSecret, placeholderFor } from '../syntax.js';
import { fromBase64 } from '../text/base64.js';
import { holesIn, splitText, type Hole, type IsKnown, type Part } from '../text/parts.js';
import type { Encoding, FieldEncodings } from '../text/schema.js';
import type { SecretInputs, ValueSource } from './inputs.js';

/** A field in which a template has put a value. */
export interface MarkedField {
  path: JsonPath;
  /** Its text, in which each marker is a hole with the id `marker:MARKER`. */
  parts: Part[];
  /** One for each placeholder of the field. One that no template has been given has no `marker`. */
  sources: (ValueSource & { marker?: string })[];
}

/** An object, or a plain file's text under its path, with placeholders. */
export interface Unmarked<T> {
  value: T;
  marked: MarkedField[];
  /** For the fields that follow neither rule. */
  encodings: FieldEncodings[];
}

const isMarker = (id: string) => id.startsWith('marker:');

export function withoutMarkers<T extends Json>(
  given: T,
  isKnown: IsKnown,
  inputs: SecretInputs,
  holder: Holder,
): Unmarked<T> {
  const isAny = (id: string) => isMarker(id) || isKnown(id);
  const sourceOf = (hole: Hole): MarkedField['sources'][number] => {
    const marker = isMarker(hole.id) ? nameOfSecret(hole.id) : undefined;
    const encodings: Encoding[] = hole.raw ? [] : [{ type: 'harmless', allows: '~=/' }];
    return { ...hole, encodings, ...inputs.notes.sources.get(marker ?? ''), marker };
  };
  const asHole = (marker: string) => placeholderFor(`marker:${marker}`);
  const withHoles = mapStrings(given, (text) => inputs.replaceMarkers(text, asHole));
  const { value, encodings } = withReadableKeys(withHoles, isAny, sourceOf, holder);
  const marked = slotsOf(value, plainly(isMarker), holder).map(({ path, parts }) => {
    const sources = holesIn(splitText(stringAt(value, ...path) ?? '', isAny) ?? []).map(sourceOf);
    return { path, parts, sources };
  });
  return { value: renamePlaceholders(value, isMarker, sourceOf), marked, encodings };
}

/**
 * A Secret whose keys with placeholders are in `stringData`, where a reader sees them. A placeholder that a manifest
 * has in `data` as it is stands for the value itself, and a `raw` one for its base64.
 */
function withReadableKeys<T extends Json>(
  value: T,
  isAny: IsKnown,
  sourceOf: (hole: Hole) => ValueSource,
  holder: Holder,
) {
  const data = isSecret(value) ? objectAt(value, 'data') : undefined;
  const encodings: FieldEncodings[] = [];
  const moved = slotsOf({ data }, plainly(isAny), holder).flatMap(({ path, parts }) => {
    const [key, text] = [String(path[1]), stringAt(value, ...path) ?? ''];
    const [decoded, holes] = [fromBase64(text), holesIn(parts)];
    if (decoded !== undefined) return [[key, decoded] as const];
    if (holes.every((hole) => sourceOf(hole).raw)) return [];
    const given = holes.find(({ id }) => isMarker(id));
    if (given) inField(holder, path, () => refuseUnencoded(sourceOf(given).id));
    if (parts.length === 1) encodings.push({ path: ['stringData', key], placeholders: [['unencoded']] });
    return [[key, text] as const];
  });
  if (!data || moved.length === 0) return { value, encodings };
  const rest = without(data, ...moved.map(([key]) => key));
  const given = objectAt(value, 'stringData');
  return {
    value: {
      ...(value as object),
      data: Object.keys(rest).length > 0 ? rest : undefined,
      stringData: { ...Object.fromEntries(moved), ...given },
    } as unknown as T,
    encodings: encodings.filter(({ path }) => at(given, String(path[1])) === undefined),
  };
}

/** The template takes the value for base64, and whoever supplies it may not. */
function refuseUnencoded(id: string): never {
  const remedy = `Supply it in base64 and write ${placeholderFor(id, true)}, or have the template encode it.`;
  throw badInput(`The template writes ${describeId(id)} there as it is, and the field takes base64. ${remedy}`);
}
