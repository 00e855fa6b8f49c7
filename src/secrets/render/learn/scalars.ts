// Learns whether a YAML library writes a value, and how that lays it out.
import { isHole } from '../../text/parts.js';
import type { ScalarStyle } from '../../text/schema.js';
import { asScalar } from '../../text/yaml-scalar.js';
import { expecting, failedUses, shownIn, type ProbeReader, type Trials, type Use } from './trials.js';

/**
 * No scalar of YAML begins with `@`. A library quotes that, and a template that writes it as it is fails. It returns
 * the uses that have failed.
 */
export async function findScalars(trials: Trials): Promise<Use[]> {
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
    const marker = questions[0]?.marker ?? '';
    return outcomes.flatMap((outcome) => {
      const { uses, parts } = outcome.field;
      // If the whole render has failed, it has done so on a field that begins with the value.
      const mayBeCause = (use: Use) => !outcome.hasRenderFailed || (use === uses[0] && isHole(parts[0]));
      return failedUses([outcome], marker).filter(mayBeCause);
    });
  });
}

/** Where a library continues a scalar on the next line, and where it folds a long one. */
export async function learnLayouts(trials: Trials): Promise<void> {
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
