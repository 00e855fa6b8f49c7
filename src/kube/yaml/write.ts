import type { Json } from '../../system/json.js';
import { resolvePlain } from './scalars.js';

/**
 * Writes a value with sorted keys, in the part of YAML on which every parser agrees. The bytes go into a bundle's
 * digest, which is why no library chooses them: an upgrade of it would change the digest of unchanged sources.
 */
export function writeYaml(value: Json): string {
  return `${block(value, '') ?? writeScalar(value, '')}\n`;
}

export function writeYamlStream(values: readonly Json[]): string {
  return values.map((value) => `---\n${writeYaml(value)}`).join('');
}

/** The lines of a collection that has entries, the first without its indentation. */
function block(value: Json, margin: string): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  // Joining a list would copy each line once for every level above it. Adding strings copies nothing.
  let text: string | undefined;
  const add = (line: string) => (text = text === undefined ? line : `${text}\n${margin}${line}`);
  const inner = `${margin}  `;
  if (Array.isArray(value)) for (const item of value) add(`- ${block(item, inner) ?? writeScalar(item, inner)}`);
  else for (const key of Object.keys(value).sort()) if (value[key] !== undefined) add(entry(key, value[key], margin));
  return text;
}

function entry(key: string, value: Json, margin: string): string {
  const written = inline(key);
  // Parsers look no further than 1,024 characters for the colon after an unannounced key.
  const isLong = written.length > 250 && Buffer.byteLength(written) > 1000;
  const head = isLong ? `? ${written}\n${margin}:` : `${written}:`;
  const inner = Array.isArray(value) ? margin : `${margin}  `;
  const nested = block(value, inner);
  return nested === undefined ? `${head} ${writeScalar(value, `${margin}  `)}` : `${head}\n${inner}${nested}`;
}

export function writeScalar(value: Json, margin: string): string {
  if (typeof value === 'string') return margin && fitsLiteral(value) ? literal(value, margin) : inline(value);
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[]' : '{}';
  // YAML 1.1 takes an exponent for a number only after a decimal point.
  return String(value).replace(/^(-?\d+)e/, '$1.0e');
}

/** Characters that YAML forbids, or that some parser takes for a line break. */
const SPECIAL = /[^\n\t -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'gu');
const PLAIN = /^[A-Za-z_/][\w ./@:=,+()-]*$/;

function inline(text: string): string {
  if (PLAIN.test(text) && !/[: ]$|: |^e\d/i.test(text) && resolvePlain(text) === text) return text;
  return doubleQuoted(text);
}

/** A text as a string that JSON and YAML read alike. */
export function doubleQuoted(text: string): string {
  return JSON.stringify(text).replace(
    EVERY_SPECIAL,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Helm trims each document and kubectl splits at `---`, so only text that survives both is written as a block. */
function fitsLiteral(text: string): boolean {
  return (
    text.includes('\n') &&
    /^\S/.test(text) &&
    /\S\n?$/.test(text.slice(-2)) &&
    !/[ \t]\n/.test(text) &&
    !SPECIAL.test(text)
  );
}

function literal(text: string, margin: string): string {
  const ended = text.endsWith('\n');
  const lines = (ended ? text.slice(0, -1) : text).replace(/\n(?!\n)/g, `\n${margin}`);
  return `${ended ? '|' : '|-'}\n${margin}${lines}`;
}
