import { unique } from '../system/collections.js';
import type { ErrorCode } from '../system/error-codes.js';
import type { Problem } from '../system/errors.js';
import { MANUAL, some } from '../system/words.js';

export type Tone = 'good' | 'bad' | 'plain';

export interface Link {
  text: string;
  url: string;
}

/** A cell with several lines. Only the job summary has its `links`, and only those to a commit or a workflow run. */
export interface RichCell {
  lines: string[];
  tone?: Tone;
  links?: Link[];
}

export type Cell = string | RichCell;

export const asRich = (cell: Cell): RichCell => (typeof cell === 'string' ? { lines: [cell] } : cell);

/** A part of a report. Every string in it is plain text: the terminal and the job summary each escape it their way. */
export type Block =
  | { type: 'title'; text: string; tone: Tone }
  | { type: 'line'; text: string }
  | { type: 'facts'; facts: [label: string, value: string | undefined][] }
  /**
   * The job summary links the addresses of workflow runs in a column or a fact named `Run`. It folds a long table away
   * if that has a `foldedTitle`.
   */
  | { type: 'table'; columns: string[]; rows: Cell[][]; foldedTitle?: string }
  | { type: 'diff'; title: string; diff: string }
  | { type: 'command'; title: string; command: string }
  /** A page of the manual. The address is never a user's text. */
  | { type: 'link'; title: string; url: string }
  /** Only the job summary shows it. A terminal or log has it as an error. */
  | { type: 'problem'; text: string }
  /** Names, each with those that it comes after. Only the job summary draws it. */
  | { type: 'graph'; nodes: { name: string; after: string[]; tone: Tone }[] };

export const title = (text: string, tone: Tone = 'plain'): Block => ({ type: 'title', text, tone });

/** Some images for a cell, with digests cut short. */
export const imagesCell = (images: string[]) =>
  some(
    images.map((image) => image.replace(/(@sha256:\w{12})\w+$/, '$1…')),
    3,
  );

export function linksTo(source: { repository?: string; commit?: string; run?: string }): Link[] {
  const { repository, commit, run } = source;
  return [
    ...(repository && commit ? [{ text: commit.slice(0, 7), url: `${repository}/commit/${commit}` }] : []),
    ...(run ? [{ text: 'run', url: run }] : []),
  ];
}

/** A table of at most `most` rows, which says what it leaves out and has no empty column. None if there are no rows. */
export function table(columns: string[], rows: Cell[][], most = 100): Block[] {
  const rest: Block[] =
    rows.length > most ? [{ type: 'line', text: `${rows.length - most} more rows are in the JSON result.` }] : [];
  const shown = rows.slice(0, most);
  const isUsed = columns.map((_, index) => shown.some((row) => asRich(row[index] ?? '').lines.some(Boolean)));
  const used = <T>(row: T[]) => row.filter((_, index) => isUsed[index]);
  return rows.length > 0 ? [{ type: 'table', columns: used(columns), rows: shown.map(used) }, ...rest] : [];
}

/** Marks a table as one that few readers need. */
export const folded = (foldedTitle: string, blocks: Block[]): Block[] =>
  blocks.map((block) => (block.type === 'table' ? { ...block, foldedTitle } : block));

/** These cover hundreds of messages, each of which names its own remedy, so a link would mostly be noise. */
const GENERAL: ErrorCode[] = ['invalid-input', 'invalid-source'];

/** For each code among the problems, a link to its section in the manual. */
export function troubleshootingLinks(problems: Problem[]): Block[] {
  return unique(problems.flatMap(({ code }) => code ?? []))
    .filter((code) => !GENERAL.includes(code))
    .map((code) => ({
      type: 'link',
      title: `Help for the error "${code}"`,
      url: `${MANUAL}/troubleshooting.md#${code}`,
    }));
}
