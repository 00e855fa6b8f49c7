// A value as a YAML library writes it, so that `toYaml` gives the same bytes at deploy as it would have at render.
import { parseDocument } from 'yaml';
import { resolvePlain } from '../../kube/yaml/scalars.js';
import { writeScalar } from '../../kube/yaml/write.js';
import { stringAt } from '../../system/json.js';
import type { ScalarStyle } from './schema.js';

/** go-yaml folds a line at the first space after this column. */
const WIDTH = 80;
/** Where a scalar is taken to start if no probe has shown that. */
const LONG_KEY = 30;

/** What go-yaml writes only as an escape. That includes tabs, and all above U+FFFF. */
const UNPRINTABLE = /[^\n -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const INDICATOR = /^(---|\.\.\.|[#,[\]{}&*!|>'"%@`]|[?-]( |$))|:( |$)| #/;
const BASE_60 = /^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]\d\d?:\d\d?:\d\d?([.,]\d+)?(Z|[-+]\d\d:\d\d)| +\d\d?:\d\d?:\d\d?([.,]\d+)?)?$/;

function isTimestamp(text: string): boolean {
  const [year = NaN, month = NaN, day] = TIMESTAMP.exec(text)?.slice(1).map(Number) ?? [];
  return new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
}

export function styleOf(text: string): 'plain' | 'single' | 'double' | 'literal' {
  if (UNPRINTABLE.test(text) || / [\n\u2028\u2029]/.test(text)) return 'double';
  if (text.includes('\n')) return text.endsWith(' ') ? 'double' : 'literal';
  const hasOtherType = resolvePlain(text) !== text || BASE_60.test(text) || isTimestamp(text);
  if (hasOtherType || /[\u2028\u2029] /.test(text)) return 'double';
  return INDICATOR.test(text) || /^ | $|[\u2028\u2029]/.test(text) ? 'single' : 'plain';
}

/** Undefined for a value whose form is not known. */
export function asScalar(value: string, style: ScalarStyle): string | undefined {
  const { writer, margin = 2, shift = 0 } = style;
  const text =
    writer === 'go'
      ? asGoScalar(value, style.margin === undefined ? LONG_KEY : style.column, margin - shift)
      : writeScalar(value, ' '.repeat(margin - shift));
  if (style.margin === undefined && text?.includes('\n')) return undefined;
  return text?.replaceAll('\n', `\n${' '.repeat(shift)}`);
}

function asGoScalar(value: string, column: number | undefined, indent: number): string | undefined {
  const style = styleOf(value);
  // The library breaks lines at U+2028, and escapes every character of a text that starts with a byte order mark.
  if (style === 'double' ? value.startsWith('\ufeff') : /[\u2028\u2029]/.test(value)) return undefined;
  if (style === 'literal') return literal(value, ' '.repeat(indent));
  const quote = { plain: '', single: "'", double: '"' }[style];
  const chars = Array.from(value);
  let [text, at] = [quote, (column ?? -Infinity) + quote.length];
  for (const [index, char] of chars.entries()) {
    const [previous = ' ', next] = [chars[index - 1], chars[index + 1]];
    const mayFold = char === ' ' && previous !== ' ' && next !== undefined && (style === 'double' || next !== ' ');
    const escaped = style === 'double' ? escapeOf(char) : char === quote ? "''" : char;
    const written = mayFold && at > WIDTH ? `\n${' '.repeat(indent)}${next === ' ' ? '\\' : ''}` : escaped;
    text += written;
    at = written.startsWith('\n') ? written.length - 1 : at + written.length;
  }
  return text + quote;
}

/** The text that follows it begins with the line break that ends its last line. */
function literal(value: string, margin: string): string {
  const chomping = value.endsWith('\n') ? (value === '\n' || value.endsWith('\n\n') ? '+' : '') : '-';
  const lines = value.replace(/\n$/, '').split('\n');
  const header = `|${/^[ \n]/.test(value) ? '2' : ''}${chomping}`;
  return [header, ...lines.map((line) => line && margin + line)].join('\n');
}

const NAMED = '\0\x07\b\t\n\v\f\r\x1b"\\\u0085\u2028\u2029';
const NAMES = '0abtnvfre"\\NLP';

function escapeOf(char: string): string {
  const name = NAMES[NAMED.indexOf(char)];
  if (name) return `\\${name}`;
  if (!UNPRINTABLE.test(char)) return char;
  const hex = (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

export function fromScalar(text: string, { margin = 2 }: ScalarStyle): string | undefined {
  const document = parseDocument(`${' '.repeat(Math.max(margin - 2, 0))}k: ${text}\n`, { schema: 'failsafe' });
  return document.errors.length > 0 || text.startsWith('*') ? undefined : stringAt(document.toJS(), 'k');
}
