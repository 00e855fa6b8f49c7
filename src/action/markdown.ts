import { count, printable, some } from '../system/words.js';
import { asRich, type Block, type Cell, type Tone } from '../views/blocks.js';

/** GitHub drops a step's summary that is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const LONGEST_CELL = 500;
const MOST_NODES = 20;
const MOST_UNFOLDED_ROWS = 12;
const ICONS: Record<Tone, string> = { good: '✅ ', bad: '❌ ', plain: '' };

/** Text for inside an HTML block, where Markdown has no effect as long as there is no blank line. */
function escape(text: string): string {
  const flat = printable(text).replace(/\s+/g, ' ');
  const cut = flat.length > LONGEST_CELL ? `${flat.slice(0, LONGEST_CELL)}…` : flat;
  return cut.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** GitHub makes mentions, references, links and emoji of any text that is not code. A time or a sentence's colon is safe. */
function cell(text: string): string {
  const isRisky = /[@#]|:\S|GH-\d/i.test(text.replace(/\dT\d\d:\d\d:\d\dZ/g, 'time'));
  return isRisky ? `<code>${escape(text)}</code>` : escape(text);
}

const RUN_URL = /^https:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+(\/attempts\/\d+)?$/;
const COMMIT_URL = /^https:\/\/[\w.:-]+(\/[\w.-]+)+\/commit\/[0-9a-f]+$/;

function cellIn(column: string | undefined, given: Cell): string {
  if (column === 'Run' && typeof given === 'string' && RUN_URL.test(given)) return `<a href="${given}">${given}</a>`;
  const { lines, tone = 'plain', links = [] } = asRich(given);
  const anchors = links.flatMap(({ text, url }) =>
    RUN_URL.test(url) || COMMIT_URL.test(url) ? `<a href="${url}">${escape(text)}</a>` : [],
  );
  const below = anchors.length > 0 ? [anchors.join(' · ')] : [];
  return ICONS[tone] + [...lines.map(cell), ...below].join('<br>');
}

const row = (tag: string, cells: string[]) =>
  `<tr>${cells.map((each) => `<${tag} align="left">${each}</${tag}>`).join('')}</tr>`;

const rowHtml = (columns: string[], cells: Cell[]) =>
  row(
    'td',
    cells.map((each, index) => cellIn(columns[index], each)),
  );

function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${printable(text)}\n${fence}`;
}

/** As many blocks as fit, and a line about the others. */
export function asMarkdown(blocks: Block[], limit = SUMMARY_BYTES): string {
  const parts: string[] = [];
  const omitted: string[] = [];
  let room = limit - LONGEST_CELL * 6;
  for (const block of blocks) {
    const part = blockMarkdown(shortened(block, limit / 4));
    const size = Buffer.byteLength(part) + 2;
    if (size > room) omitted.push(block.type === 'diff' ? block.title : `a ${block.type}`);
    else if (part) parts.push(part);
    if (size <= room) room -= size;
  }
  if (omitted.length > 0) {
    parts.push(
      `<p>Left out for size: ${count(omitted.length, 'section')}, <code>${escape(some(omitted))}</code>. The job's log has everything.</p>`,
    );
  }
  return `${parts.join('\n\n')}\n`;
}

/** One long diff or table must not crowd out all others. */
function shortened(block: Block, longest: number): Block {
  if (block.type === 'table') {
    let size = 0;
    const rows = block.rows.filter((cells) => (size += rowHtml(block.columns, cells).length) <= longest);
    const rest = block.rows.length - rows.length;
    return rest > 0 ? { ...block, rows: [...rows, ['…', `${count(rest, 'more row')} in the job's log`]] } : block;
  }
  if (block.type !== 'diff' || block.diff.length <= longest) return block;
  const kept = block.diff.slice(0, Math.max(block.diff.lastIndexOf('\n', longest), 0));
  const rest = block.diff.slice(kept.length + 1).split('\n').length;
  return { ...block, diff: `${kept}\n… ${count(rest, 'more line')} in the job's log` };
}

function blockMarkdown(block: Block): string {
  switch (block.type) {
    case 'title':
      return `<h3>${ICONS[block.tone]}${escape(block.text)}</h3>`;
    case 'line':
      return `<p>${cell(block.text)}</p>`;
    case 'facts': {
      const rows = block.facts.flatMap(([label, value]) =>
        value ? row('td', [`<b>${label}</b>`, cellIn(label, value)]) : [],
      );
      return ['<table>', ...rows, '</table>'].join('\n');
    }
    case 'table':
      return tableHtml(block);
    case 'diff':
      return `<details><summary><code>${escape(block.title)}</code></summary>\n\n${fenced(block.diff, 'diff')}\n\n</details>`;
    case 'command':
      return `<p>${escape(block.title)}:</p>\n\n${fenced(block.command, 'sh')}`;
    case 'link':
      return `<p><a href="${block.url}">${escape(block.title)}</a></p>`;
    case 'problem':
      return fenced(block.text);
    case 'graph':
      return mermaid(block.nodes);
  }
}

function tableHtml({ columns, rows, foldedTitle }: Extract<Block, { type: 'table' }>): string {
  const body = rows.map((cells) => rowHtml(columns, cells));
  const html = ['<table>', row('th', columns.map(cell)), ...body, '</table>'].join('\n');
  const isFolded = foldedTitle !== undefined && rows.length > MOST_UNFOLDED_ROWS;
  return isFolded ? `<details><summary>${escape(foldedTitle)}</summary>\n${html}\n</details>` : html;
}

/** Drawn only where there is an order to show, and where it can still be read. */
function mermaid(nodes: Extract<Block, { type: 'graph' }>['nodes']): string {
  const ids = new Map(nodes.map(({ name }, index) => [name, `n${index}`]));
  const id = (name: string) => ids.get(name) ?? '';
  const needs = nodes.flatMap(({ name, after }) => after.filter(id).map((need) => ({ need, name })));
  const linked = new Set(needs.flatMap(({ need, name }) => [need, name]));
  if (linked.size === 0 || linked.size > MOST_NODES) return '';
  const edges = needs.map(({ need, name }) => `${id(need)} --> ${id(name)}`);
  const ordered = nodes.filter(({ name }) => linked.has(name));
  const boxes = ordered.map(({ name, tone }) => `${id(name)}["${ICONS[tone]}${name.replace(/[^\w.-]/g, ' ')}"]`);
  return fenced(['flowchart LR', ...boxes, ...edges].join('\n  '), 'mermaid');
}
