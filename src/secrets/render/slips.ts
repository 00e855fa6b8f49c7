// Warns of supplied secrets that will not arrive where they were meant to.
import { nameOfSecret, placeholderFor } from '../syntax.js';
import { textsIn } from '../text.js';
import type { Profile } from '../../config/model.js';
import { unique } from '../../system/collections.js';
import { warn, type Context } from '../../system/context.js';
import { describePath, mapLeaves } from '../../system/json.js';
import { some } from '../../system/words.js';
import { nameOf } from '../../checks/consistency.js';
import type { Resource } from '../../render/resource.js';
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
const ALMOST_A_REFERENCE = /\$\{\{? *secrets? *[:.] *([\w-]+) *\}/gi;

/** Other programs have a syntax like ours, so only what spells a listed name counts. */
export function warnOfMisspeltSecrets(resource: Resource, supplied: string[], context: Context): void {
  const simplified = (name = '') => name.toUpperCase().replaceAll('-', '_');
  mapLeaves(resource.object, (leaf, path) => {
    const matches =
      typeof leaf === 'string' ? textsIn(leaf).flatMap((text) => [...text.matchAll(ALMOST_A_REFERENCE)]) : [];
    for (const [written, name] of matches) {
      const meant =
        supplied.find((each) => each === name) ?? supplied.find((each) => simplified(each) === simplified(name));
      const correct = meant && placeholderFor(`secret:${meant}`);
      if (correct && correct !== written)
        warn(
          context,
          `${nameOf(resource)} has a misspelt secret in ${describePath(path)}, which is deployed as text. Write ${correct}.`,
          resource.placeOf(path),
        );
    }
    return leaf;
  });
}
