import { distance } from 'fastest-levenshtein';
import { VERSION } from './version.js';

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}

/** "a, b, c and 4 more". */
export function some(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** The known word that `word` is a likely typo of. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const gap = (other: string) => distance(word.toLowerCase(), other.toLowerCase());
  const closest = [...known].sort((a, b) => gap(a) - gap(b))[0];
  return closest !== undefined && gap(closest) <= Math.max(2, word.length / 3) ? closest : undefined;
}

/** The remedy for a name that is not among the known ones. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const meant = nearest(word, known);
  return meant === undefined ? `Use one of: ${some(known, 20)}.` : `Did you mean "${meant}"?`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MiB`;
}

/** Text in which control characters, which could move a terminal's cursor or reorder a line, are visible instead. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(
      /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}

/** The remedy for what a newer build has stored. `writtenBy` is that build's version, if it has said. */
export function upgradeAdvice(writtenBy: string | undefined): string {
  const version = /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(writtenBy ?? '') ? writtenBy : undefined;
  return `upgrade Waybill${version ? ` from ${VERSION} to ${version} or later` : ''}.`;
}

/** The folder of the manual's pages, as of this major version. */
export const MANUAL = 'https://github.com/org/waybill/blob/v1/docs';

/** Whether the whole text fits a pattern, in which `*` stands for anything but a slash, and `**` for anything. */
export function fitsPattern(text: string, pattern: string): boolean {
  const parts = pattern.split(/(\*+)/).map((part) => {
    return part.startsWith('*') ? (part.length > 1 ? '.*' : '[^/]*') : part.replace(/\W/g, '\\$&');
  });
  return new RegExp(`^${parts.join('')}$`, 's').test(text);
}

/** A word as someone would type it into a shell. */
export const shellWord = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
