// Learns what a template does to each character of a value, and checks that against each pair of them.
import type { Searched } from '../../../render/helm/template-sources.js';
import { unique } from '../../../system/collections.js';
import { byClass, CLASSES, replacedBy } from '../../text/escaping.js';
import { asScalar, fromScalar } from '../../text/yaml-scalar.js';
import { expecting, failedUses, shownIn, type ProbeReader, type Trials, type Use } from './trials.js';

/** No escape has this in it, and no escape begins with its first letter. */
const SEPARATOR = 'Zq';

/** Texts that are tried together, and are refused together. */
interface Items {
  marker: string;
  items: string[];
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => String.fromCharCode(from + at));
const PRINTABLE = range(33, 126);
const CONTROLS = range(1, 31).filter((char) => !'\t\n\r'.includes(char));
/** What ends an unquoted scalar of YAML, and what `tpl` evaluates. */
const SEQUENCES = [': ', ' #', '{{'];
const RARE_BREAKS = ['\u0085', '\u2028', '\u2029'];
const alone = (items: string[]) => items.map((item) => [item]);

/** One render for each. Most templates that fail on anything fail on one of the last three. */
const SINGLES = [
  alone([' ', ': ', ' #', ...PRINTABLE]),
  [...alone(CLASSES.map(({ samples }) => samples[0]).reverse()), ['\x7f'], CONTROLS, ['\r'], ['\t']],
  [['\n']],
  [['{{']],
];

/** `isShort` says that the template takes no long value. */
export async function learnCharacters(trials: Trials, searched: Searched[], isShort: boolean): Promise<void> {
  const learnAll = (groups: string[][]) =>
    learnItems(
      trials,
      groups.flatMap((items) => askEach(trials, items)),
    );
  await Promise.all(SINGLES.map(learnAll));
  const words = searched.flatMap(({ text, where }) => (where === 'inside' ? text : []));
  await learnAll(alone(unique(words).filter((word) => Buffer.byteLength(word) > 1 && !word.includes(SEPARATOR))));
  if (!isShort) await checkSequences(trials);
}

const isTaken = (uses: Use[], item: string) =>
  uses.every(({ escaping }) => !escaping.refuses.some((each) => byClass(item).includes(each)));

function askEach(trials: Trials, all: string[]): Items[] {
  return trials.markers.flatMap((marker) => {
    const items = all.filter((item) => isTaken(trials.usesOf(marker), item));
    return items.length > 0 ? { marker, items } : [];
  });
}

/** For each use, each item with what has become of it. `blame` gives what a use refuses if a question fails. */
async function tryItems<Question extends Items>(
  trials: Trials,
  questions: Question[],
  blame: (question: Question) => string[],
) {
  const probeOf = (marker: string, own: Items[]) => [marker, ...own.flatMap(({ items }) => items), ''].join(SEPARATOR);
  const read: ProbeReader<[item: string, written: string][]> = ({ marker, escaping: { scalar } }, probe, text) => {
    const items = probe.split(SEPARATOR).slice(1, -1);
    const found = [...text.split(SEPARATOR, items.length + 1), ''].join(SEPARATOR);
    const value = scalar ? fromScalar(found + (/^['"]/.exec(found)?.[0] ?? ''), scalar) : found;
    const [first, ...pieces] = value?.split(SEPARATOR).slice(0, -1) ?? [];
    if (value === undefined || first !== marker || pieces.length !== items.length) return [];
    const pairs = items.map((item, index): [string, string] => [item, pieces[index] ?? '']);
    // YAML folds these with the spaces around them, so a probe does not show what becomes of them elsewhere.
    if (pairs.some(([item, piece]) => RARE_BREAKS.includes(item) && piece !== item && piece.trim() === '')) return [];
    return expecting(text, scalar ? asScalar(value, scalar) : value, pairs);
  };
  const answers = await trials.bisect(questions, probeOf, read);
  for (const {
    questions: [question],
    outcomes,
  } of answers)
    if (question)
      for (const use of failedUses(outcomes, question.marker))
        use.escaping.refuses.push(...blame(question).map(byClass));
  return answers.flatMap(({ outcomes }) => shownIn(outcomes));
}

async function learnItems(trials: Trials, questions: Items[]): Promise<void> {
  for (const [{ escaping }, pairs] of await tryItems(trials, questions, ({ items }) => items)) {
    const changed = pairs.filter(
      ([item, written]) => !SEQUENCES.includes(item) && replacedBy(escaping, item) !== written,
    );
    Object.assign(escaping.replace, Object.fromEntries(changed));
  }
}

const PUNCTUATION = PRINTABLE.filter((char) => !/[A-Za-z0-9]/.test(char));
const SPACES = [' ', '\t', '\r', '\n'];
/** If more pairs with one character come out wrong, it is the character that is not understood. */
const MOST_EXCEPTIONS = 8;

/** Checks that a character comes out the same beside any other, and that the others of its class follow it. */
async function checkSequences(trials: Trials): Promise<void> {
  const rows = [
    ...CLASSES.map(({ samples: [char, ...items] }) => ({ char, items })),
    ...RARE_BREAKS.map((char) => ({ char, items: [` ${char}`, `${char} `, char + char] })),
    ...PUNCTUATION.map((char) => ({ char, items: PUNCTUATION.map((other) => char + other) })),
    ...SPACES.map((char, index) => {
      const others = [...PUNCTUATION, ...SPACES.slice(0, index + 1)];
      return { char, items: unique(others.flatMap((other) => [char + other, other + char])) };
    }),
  ];
  // In a line as long as this probe, a library would fold at a space.
  const mayFold = ({ escaping: { scalar } }: Use) => scalar !== undefined && scalar.margin === undefined;
  const questions = rows.flatMap(({ char, items }) =>
    askEach(trials, items).flatMap((each) => {
      const isShort = trials.usesOf(each.marker).some(mayFold);
      return { char, ...each, items: each.items.filter((item) => !isShort || !item.includes(' ')) };
    }),
  );
  for (const [{ escaping }, pairs] of await tryItems(trials, questions, ({ char }) => [char])) {
    const wrong = new Set(pairs.flatMap(([item, written]) => (replacedBy(escaping, item) === written ? [] : item)));
    // A line that is folded breaks at whichever space comes next, and not at a particular pair.
    if (pairs.some(([item, written]) => wrong.has(item) && written.includes('\n') && /^[ -~]+$/.test(item)))
      escaping.refuses.push(' ');
    for (const { char, items } of rows) {
      const exceptions = items.filter((item) => wrong.has(item));
      escaping.refuses.push(...(exceptions.length > MOST_EXCEPTIONS ? [char] : exceptions.map(byClass)));
    }
  }
}
