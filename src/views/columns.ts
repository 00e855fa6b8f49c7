// Lays a table out for a terminal or a log, within a width.
import { eastAsianWidth } from 'get-east-asian-width';
import { unique } from '../system/collections.js';

/** Each cell is its lines. */
type Row = string[][];

const GAP = 2;
/** No column is squeezed below this, unless its text is shorter. */
const NARROWEST = 20;

export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const chars = Array.from(text.replace(/[\p{M}\p{Cf}]/gu, ''));
  return chars.reduce((sum, char) => sum + eastAsianWidth(char.codePointAt(0) ?? 0), 0);
}

const widest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
const total = (widths: number[]) => widths.reduce((sum, width) => sum + width + GAP, -GAP);

/** Breaks at spaces, and inside a word only if that is wider than a line. */
function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    const parts = widthOf(word) > width ? Array.from(word) : [word];
    for (const [index, part] of parts.entries()) {
      const longer = line && index === 0 ? `${line} ${part}` : line + part;
      const fits = widthOf(longer) <= width;
      if (!fits) lines.push(line);
      line = fits ? longer : part;
    }
  }
  return [...lines, line];
}

interface Column {
  index: number;
  longestLine: number;
  longestWord: number;
}

const leastOf = ({ longestLine }: Column) => Math.min(longestLine, NARROWEST);

/** The widest columns give way first. Words stay whole if that is possible. */
function widthsOf(columns: Column[], width: number): number[] {
  const capped = (lines: number, words: number) =>
    columns.map(({ longestLine, longestWord }) => Math.min(longestLine, Math.max(lines, Math.min(longestWord, words))));
  const largest = (fits: (cap: number) => boolean) => {
    let cap = width;
    while (cap > NARROWEST && !fits(cap)) cap--;
    return cap;
  };
  const words = largest((cap) => total(capped(NARROWEST, cap)) <= width);
  const lines = largest((cap) => total(capped(cap, words)) <= width);
  return capped(lines, words);
}

/** Columns that do not fit side by side go into further tables, each of which repeats the first. */
function groupsOf([first, ...others]: Column[], width: number): Column[][] {
  if (!first) return [];
  const groups = [[first]];
  for (const column of others) {
    const group = groups.at(-1) ?? [];
    if (group.length === 1 || total([...group, column].map(leastOf)) <= width) group.push(column);
    else groups.push([first, column]);
  }
  return groups;
}

/** Gives a line of a cell its colour. */
type Painter = (text: string, row: number, column: number) => string;

export function layOut(rows: Row[], width: number, paint: Painter): string {
  const columns = (rows[0] ?? []).map((_, index): Column => {
    const lines = unique(rows.flatMap((row) => row[index] ?? []));
    return { index, longestLine: widest(lines), longestWord: widest(lines.flatMap((line) => line.split(' '))) };
  });
  const tables = groupsOf(columns, width).map((group) => {
    const widths = widthsOf(group, width);
    const lines = rows.flatMap((row, number) => {
      const cells = group.map(({ index }, at) => (row[index] ?? []).flatMap((line) => wrap(line, widths[at] ?? 0)));
      return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) => {
        const padded = group.map(({ index }, at) => {
          const text = cells[at]?.[line] ?? '';
          return (text && paint(text, number, index)) + ' '.repeat((widths[at] ?? 0) - widthOf(text) + GAP);
        });
        return padded.join('').trimEnd();
      });
    });
    return lines.join('\n');
  });
  return tables.join('\n\n');
}
