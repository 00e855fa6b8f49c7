// Learns what a template does to a value, from renders in which the value is a probe.
//
// It finds out whether a YAML library writes the value, what becomes of each character and of each pair of them, and
// what is trimmed from its ends. What it cannot explain is listed as refused, so that a deploy never guesses.
import { unique } from '../../system/collections.js';
import { byClass, CLASSES, escaped, OTHER_SPACE, replacedBy } from '../text/escaping.js';
import { isFixed } from '../text/parts.js';
import type { ScalarStyle } from '../text/schema.js';
import { asScalar, fromScalar } from '../text/yaml-scalar.js';
import { expecting, type FieldOutcome, type ProbeReader, type Trials, type Use } from './trials.js';

/** A text that a template looks for in a value, as with `replace` or `trimSuffix`. */
export interface Searched {
  text: string;
  where: 'inside' | 'start' | 'end';
}

/** `isShort` says that the template takes no long value. */
export async function learnEscaping(trials: Trials, searched: Searched[], isShort: boolean): Promise<void> {
  const needQuotes = await findScalars(trials);
  if (!isShort) await learnLayouts(trials);
  await Promise.all(
    SINGLES.map((groups) =>
      learnItems(
        trials,
        groups.flatMap((items) => askEach(trials, items)),
      ),
    ),
  );
  const wordsInside = searched.flatMap(({ text, where }) =>
    where === 'inside' && !text.includes(SEPARATOR) ? text : [],
  );
  await learnItems(
    trials,
    unique(wordsInside).flatMap((word) => (/^[\0-\x7f]$/.test(word) ? [] : askEach(trials, [word]))),
  );
  if (!isShort) await checkSequences(trials);
  await learnEnds(trials, searched);
  // A template that takes no `@` at all, or escapes it, has not failed for want of quotes.
  for (const { escaping } of needQuotes)
    if (!escaping.refuses.includes('@') && !escaping.replace['@']) escaping.unquoted = true;
}

const failedUses = <T>(outcomes: FieldOutcome<T>[], marker: string) =>
  outcomes.flatMap(({ field, shown }) => (shown ? [] : field.uses.filter((use) => use.marker === marker)));

const shownIn = <T>(outcomes: FieldOutcome<T>[]) => outcomes.flatMap(({ shown = [] }) => shown);

/** No scalar of YAML begins with `@`. A library quotes that, and a template that writes it as it is fails. */
async function findScalars(trials: Trials): Promise<Use[]> {
  const read: ProbeReader<ScalarStyle | undefined> = ({ marker }, _, text) => {
    const [found, quote] = new RegExp(`^(['"]?)[^'"]{0,24}?${marker}\\1`).exec(text) ?? [];
    return expecting(text, found, quote ? { writer: quote === '"' ? 'waybill' : 'go' } : undefined);
  };
  const answers = await trials.bisect(
    trials.markers.map((marker) => ({ marker })),
    (marker) => `@${marker}`,
    read,
  );
  return answers.flatMap(({ questions, outcomes }) => {
    for (const [use, scalar] of shownIn(outcomes)) use.escaping.scalar = scalar;
    // If the whole render has failed, it has done so on a field that begins with the value.
    const beginsWithIt = (use: Use) =>
      outcomes.some(
        ({
          field: {
            uses,
            parts: [first],
          },
          hasRenderFailed,
        }) => uses.includes(use) && (!hasRenderFailed || (uses[0] === use && !isFixed(first) && 'id' in Object(first))),
      );
    return failedUses(outcomes, questions[0]?.marker ?? '').filter(beginsWithIt);
  });
}

/** Where a library continues a scalar on the next line, and where it folds a long one. */
async function learnLayouts(trials: Trials): Promise<void> {
  const ask = async <T>(test: (style: ScalarStyle) => boolean, ending: string, read: ProbeReader<T>) => {
    const isAsked = ({ escaping: { scalar } }: Use) => scalar !== undefined && test(scalar);
    const questions = trials.markers.flatMap((marker) => (trials.usesOf(marker).some(isAsked) ? { marker } : []));
    // Other uses of the same value may be in the same field.
    const orOther: ProbeReader<T | undefined> = (use, probe, text) =>
      isAsked(use)
        ? read(use, probe, text)
        : expecting(text, new RegExp(`^[^]{0,24}?${use.marker}[^]*?K`).exec(text)?.[0], undefined);
    const answers = await trials.bisect(questions, (marker) => `${marker}${ending}K`, orOther);
    return answers
      .flatMap(({ outcomes }) => shownIn(outcomes))
      .filter((each): each is [Use, T] => each[1] !== undefined);
  };
  const margins = await ask(
    () => true,
    '\n\n',
    ({ marker }, _, text) => {
      const [found, margin = '', shift = ''] = new RegExp(`^\\|-\n( +)${marker}\n( *)\n\\1K`).exec(text) ?? [];
      return expecting(text, found, { margin: margin.length, shift: shift.length });
    },
  );
  for (const [{ escaping }, layout] of margins) escaping.scalar &&= { ...escaping.scalar, ...layout };

  // A line is folded only at a space, so it takes both probes to tell a column from the next.
  const folds = ['', 'x'].map((offset) =>
    ask(
      ({ writer, margin }) => writer === 'go' && margin !== undefined,
      offset + ' x'.repeat(50),
      ({ escaping: { scalar } }, probe, text) => {
        const write = (column: number) => scalar && asScalar(probe, { ...scalar, column });
        const columns = Array.from({ length: 100 }, (_, column) => column);
        const fitting = columns.filter((column) => expecting(text, write(column), column).length > 0);
        return fitting[0] === undefined ? [] : expecting(text, write(fitting[0]), fitting);
      },
    ),
  );
  const [first = [], second] = await Promise.all(folds);
  const others = new Map(second);
  for (const [use, columns] of first) {
    const column = columns.findLast((each) => others.get(use)?.includes(each));
    use.escaping.scalar &&= { ...use.escaping.scalar, column };
  }
}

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
    for (const { char, items } of rows) {
      const exceptions = items.filter((item) => wrong.has(item));
      escaping.refuses.push(...(exceptions.length > MOST_EXCEPTIONS ? [char] : exceptions.map(byClass)));
    }
  }
}

type Side = 'start' | 'end';
/** `undefined` keeps the text. */
const TRIMS = [undefined, 'all', 'once'] as const;

async function learnEnds(trials: Trials, searched: Searched[]): Promise<void> {
  const { uses } = trials;
  const both = (text: string) => learnEnd(trials, { start: text, end: text });
  const [starts = [], ends = []] = (['start', 'end'] as const).map((side) =>
    unique(searched.flatMap(({ text, where }) => (where === side && !/^[ \n]$/.test(text) ? text : []))),
  );
  // After a space, `#` begins a comment. Before one, `:` ends a key.
  if (uses.some(({ escaping }) => escaping.refuses.includes(' #'))) {
    starts.push('#');
    ends.push(':');
  }
  const paired = Array.from({ length: Math.max(starts.length, ends.length) }, (_, at) => ({
    start: starts[at],
    end: ends[at],
  }));
  await Promise.all([both(' '), both('\n'), ...paired.map((texts) => learnEnd(trials, texts))]);
  const minds = ({ escaping: { start, end } }: Use) => [' ', '\n'].some((text) => start[text] ?? end[text]);
  if (uses.some(minds)) await Promise.all(['\t', '\r', OTHER_SPACE].map(both));
}

/** Each probe has a text twice at one end, or at both. */
async function learnEnd(trials: Trials, texts: Partial<Record<Side, string>>): Promise<void> {
  const sides = (['start', 'end'] as const).filter((side) => texts[side] !== undefined);
  const questions = sides.flatMap((side) => trials.markers.map((marker) => ({ marker, side })));
  const twice = (side: Side) => texts[side]?.repeat(2) ?? '';
  const probeOf = (marker: string, own: typeof questions) => {
    const at = (side: Side) => (own.some((each) => each.side === side) ? twice(side) : '');
    // In a block of YAML, the start of the first line decides about all later ones.
    const secondLine = trials.usesOf(marker).every(({ escaping }) => !escaping.refuses.includes('\n')) ? '\nx' : '';
    return at('start') + marker + secondLine + at('end');
  };
  const read: ProbeReader<Partial<Record<Side, 'all' | 'once'>>> = ({ escaping }, probe, text) =>
    TRIMS.flatMap((start) => TRIMS.map((end) => ({ start, end }))).flatMap((trims) => {
      const rulesAt = (side: Side) => (trims[side] && texts[side] ? { [texts[side]]: trims[side] } : {});
      return expecting(text, escaped({ ...escaping, start: rulesAt('start'), end: rulesAt('end') }, probe), trims);
    });
  for (const { questions: asked, outcomes } of await trials.bisect(questions, probeOf, read)) {
    for (const { marker, side } of asked) {
      const text = texts[side] ?? '';
      for (const use of failedUses(outcomes, marker)) use.escaping[side][text] = 'refused';
      for (const [use, { [side]: trim }] of shownIn(outcomes))
        if (trim && use.marker === marker) use.escaping[side][text] = trim;
    }
  }
}
