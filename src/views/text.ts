import { printable } from '../system/words.js';
import type { Block, Tone } from './blocks.js';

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

export function asText(blocks: Block[], paint: Paint): string {
  return `${blocks
    .map((block) => blockText(block, paint))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

export function blockText(block: Block, paint: Paint): string {
  switch (block.type) {
    case 'title':
      return paint(TONES[block.tone], oneLine(block.text));
    case 'line':
      return oneLine(block.text);
    case 'facts':
      return aligned(block.facts.flatMap(([label, value]) => (value ? [[label, value]] : []))).join('\n');
    case 'table': {
      const [head = '', ...rows] = aligned([block.columns.map((name) => name.toUpperCase()), ...block.rows]);
      return [paint('dim', head), ...rows].join('\n');
    }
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

function aligned(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  return cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** How often a log repeats what one topic is waiting for, at the most and at the least. */
const FASTEST = 3000;
const SLOWEST = 30_000;

/** Picks the progress events that deserve a line in a log, where no line can be redrawn. */
export function progressFilter(): (topic: string, message: string | undefined) => boolean {
  const shown = new Map<string, { message: string; at: number }>();
  return (topic, message) => {
    const last = shown.get(topic);
    const now = performance.now();
    if (message === undefined || (last && now - last.at < (last.message === message ? SLOWEST : FASTEST))) return false;
    shown.set(topic, { message, at: now });
    return true;
  };
}
