import type { Progress } from '../system/context.js';
import { printable } from '../system/words.js';
import { asRich, type Block, type Cell, type Tone } from './blocks.js';
import { layOut } from './columns.js';

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Paint = (style: keyof typeof CODES, text: string) => string;

export const coloured: Paint = (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m`;
export const uncoloured: Paint = (_, text) => text;

/** Text for a terminal or a log, where a runner takes a line that starts with `::`, or holds `##[`, for a command. */
export function inert(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*)::/gm, '$1\\::')
    .replaceAll('##[', '##\\[');
}

export const oneLine = (text: string) => inert(text.replace(/\s*\n\s*/g, ' '));

const TONES: Record<Tone, keyof typeof CODES> = { good: 'green', bad: 'red', plain: 'bold' };
const DIFF_STYLES: Record<string, keyof typeof CODES> = { '+': 'green', '-': 'red', '@': 'cyan' };

/** No table is wider. */
export const WIDTH = 120;

export function asText(blocks: Block[], paint: Paint, width = WIDTH): string {
  return `${blocks
    .map((block) => blockText(block, paint, width))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

export function blockText(block: Block, paint: Paint, width = WIDTH): string {
  switch (block.type) {
    case 'title':
      return paint(TONES[block.tone], oneLine(block.text));
    case 'line':
      return oneLine(block.text);
    case 'facts':
      return factsText(block.facts);
    case 'table':
      return tableText(block.columns, block.rows, paint, width);
    case 'diff': {
      const lines = inert(block.diff).split('\n');
      const painted = lines.map((line) =>
        line[0] && DIFF_STYLES[line[0]] ? paint(DIFF_STYLES[line[0]] ?? 'dim', line) : line,
      );
      return [paint('bold', oneLine(block.title)), ...painted].join('\n');
    }
    case 'command':
      return `${paint('dim', `${block.title}:`)} ${oneLine(block.command)}`;
    case 'link':
      return paint('dim', `${block.title}: ${block.url}`);
    case 'problem':
    case 'graph':
      return '';
  }
}

/** A value is never broken, because it may be an address to paste. */
function factsText(facts: [label: string, value: string | undefined][]): string {
  const given = facts.flatMap(([label, value]) => (value ? { label, value } : []));
  const margin = Math.max(...given.map(({ label }) => label.length)) + 2;
  return given.map(({ label, value }) => label.padEnd(margin) + oneLine(value)).join('\n');
}

function tableText(columns: string[], rows: Cell[][], paint: Paint, width: number): string {
  const cells = [columns.map((name) => name.toUpperCase()), ...rows].map((row) => row.map(asRich));
  const texts = cells.map((row) => row.map(({ lines }) => lines.map((line) => oneLine(line).replaceAll('\t', ' '))));
  const table = layOut(texts, width, (text, row, column) => {
    const style = row === 0 ? 'dim' : cells[row]?.[column]?.tone === 'bad' && 'red';
    return style ? paint(style, text) : text;
  });
  // A line that has been broken may start like a command.
  return table.replace(/^( *)::/gm, '$1\\::');
}

/** How often a log repeats what one topic is waiting for, at the most and at the least. */
const FASTEST = 3000;
const SLOWEST = 30_000;

/** Picks the progress events that deserve a line in a log, where no line can be redrawn. */
export function progressFilter(): (progress: Progress) => boolean {
  const shown = new Map<string, { message: string; at: number }>();
  return ({ topic, message, isRoutine }) => {
    if (isRoutine) return false;
    const last = shown.get(topic);
    const now = performance.now();
    if (message === undefined || (last && now - last.at < (last.message === message ? SLOWEST : FASTEST))) return false;
    shown.set(topic, { message, at: now });
    return true;
  };
}
