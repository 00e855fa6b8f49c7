// Warns of supplied secrets that will not arrive where they were meant to.
import { nameOf } from '../../checks/consistency.js';
import type { Profile } from '../../config/model.js';
import type { Resource } from '../../render/resource.js';
import { unique } from '../../system/collections.js';
import { warn, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { describePath, stringsOf } from '../../system/json.js';
import { some } from '../../system/words.js';
import { nameOfSecret, placeholderFor } from '../syntax.js';
import { textsIn } from '../text/base64.js';
import type { ResourcesAndFiles } from './taint.js';

/** A secret that reaches nothing was most likely given under a key that the chart does not have. */
export function warnOfUnusedSecrets(
  rendered: { profile: Profile; outputs: ResourcesAndFiles[] }[],
  context: Context,
): void {
  const whole = rendered.filter(({ profile }) => !profile.partial);
  const all = rendered.flatMap(({ outputs }) => outputs).flatMap(({ resources, files }) => [...resources, ...files]);
  const used = all.flatMap(({ placeholders = [] }) => placeholders.map(nameOfSecret));
  const unused = unique(whole.flatMap(({ profile }) => profile.secrets?.supplied ?? [])).filter(
    (name) => !used.includes(name),
  );
  if (unused.length > 0)
    warn(
      context,
      `No object or file gets ${some(unused)} of secrets.supplied. Check the keys of the values, or remove it from the list.`,
    );
}

/** Such as `${secret: NAME}`, `${secrets:NAME}` or GitHub's `${{ secrets.NAME }}`. */
const ALMOST_A_REFERENCE = /\$\{\{? *secrets? *[:.] *([\w-]+) *(\|[^}\n]*)?\}/gi;

/** Other programs have a syntax like ours, so only what spells a listed name counts. */
export function checkSpelling(resource: Resource, supplied: string[], context: Context): void {
  const simplified = (name = '') => name.toUpperCase().replaceAll('-', '_');
  for (const [value, path] of stringsOf(resource.object)) {
    const matches = textsIn(value).flatMap((text) => [...text.matchAll(ALMOST_A_REFERENCE)]);
    for (const [written, name, filter] of matches) {
      const meant =
        supplied.find((each) => each === name) ?? supplied.find((each) => simplified(each) === simplified(name));
      const correct = meant && placeholderFor(`secret:${meant}`, filter !== undefined);
      if (correct && correct !== written && filter && written.startsWith(`\${secret:${meant}`))
        throw badInput(
          `${nameOf(resource)} has ${written} in ${describePath(path)}. The only filter is written ${correct}.`,
          resource.placeOf(path),
        );
      if (correct && correct !== written)
        warn(
          context,
          `${nameOf(resource)} has a misspelt secret in ${describePath(path)}, which is deployed as text. Write ${correct}.`,
          resource.placeOf(path),
        );
    }
  }
}
