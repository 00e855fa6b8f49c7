// A field, value or kind that a schema does not have is either a slip, or newer than the schema.
import { distance } from 'fastest-levenshtein';
import { suggest } from '../../system/words.js';
import type { Fit } from '../../kube/facts/catalog.js';
import type { Finding } from '../finding.js';

/** One wrong, missing, extra or swapped letter, in any case. Kubernetes has added plurals, such as `clusterIPs`. */
export function isTypoOf(given: string, known: string): boolean {
  const [a, b] = [given.toLowerCase(), known.toLowerCase()];
  if (a === b) return true;
  if (a === `${b}s` || Math.min(a.length, b.length) < 3 || Math.abs(a.length - b.length) > 1) return false;
  const first = a.split('').findIndex((letter, index) => letter !== b[index]);
  const swapped = a.slice(0, first) + a.charAt(first + 1) + a.charAt(first) + a.slice(first + 2);
  return distance(a, b) === 1 || swapped === b;
}

export const IF_NEWER = 'If it is newer than the built-in schemas, name the cluster\'s facts under "cluster".';

/** `what` says that the name is unknown. The result adds the remedy, and whether that is certain. */
export function unknownName(what: string, given: string, known: string[], fit: Fit): Omit<Finding, 'path'> {
  const meant = known.find((each) => isTypoOf(given, each));
  const isDoubtful = fit === 'older' || (fit === 'maybe-older' && meant === undefined);
  const remedy =
    meant !== undefined ? `Did you mean "${meant}"?` : known.length > 0 ? suggest(given, known) : 'Remove it.';
  return { what: [what, remedy, ...(isDoubtful ? [IF_NEWER] : [])].join(' '), isDoubtful };
}
