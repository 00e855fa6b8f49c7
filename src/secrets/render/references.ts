import { SECRET_REFERENCE } from '../syntax.js';
import type { Problem } from '../../system/errors.js';
import { stringsOf, without, type JsonObject } from '../../system/json.js';
import { suggest } from '../../system/words.js';
import type { PlaceOf } from '../../config/profiles.js';

export function describeUnknownSecret(name: string, supplied: string[]): string {
  const remedy = supplied.length > 0 ? `Add it there. ${suggest(name, supplied)}` : 'Add it there.';
  return `The secret "${name}" is not listed under secrets.supplied. ${remedy}`;
}

/** Every `${secret:NAME}` of a config has to be listed, and has to stand where it can reach an object. */
export function checkSecretReferences(config: JsonObject, supplied: string[], placeOf: PlaceOf): Problem[] {
  const problems: Problem[] = [];
  for (const [text, path] of stringsOf(without(config, 'profiles', 'vars'))) {
    const [top, , field, , source] = path;
    const isRendered =
      top === 'apps' && (field === 'values' || field === 'render' || (field === 'fetch' && source === 'inline'));
    for (const [, name = ''] of text.matchAll(SECRET_REFERENCE)) {
      const message = isRendered
        ? !supplied.includes(name) && describeUnknownSecret(name, supplied)
        : `The secret "${name}" cannot be used here, because it is only filled into objects and files. Move it to the app's values.`;
      if (message) problems.push({ message, place: placeOf(path) });
    }
  }
  return problems;
}
