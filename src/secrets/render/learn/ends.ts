// Learns what a template trims from the ends of a value, and what it cannot take there.
import type { Searched } from '../../../render/helm/template-sources.js';
import { unique } from '../../../system/collections.js';
import { escaped, OTHER_SPACE } from '../../text/escaping.js';
import { expecting, failedUses, shownIn, type ProbeReader, type Trials, type Use } from './trials.js';

type Side = 'start' | 'end';
/** `undefined` keeps the text. */
const TRIMS = [undefined, 'all', 'once'] as const;

export async function learnEnds(trials: Trials, searched: Searched[]): Promise<void> {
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
