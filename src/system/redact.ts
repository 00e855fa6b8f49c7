import { unescape } from 'node:querystring';
import { isCredentialName, isDistinctive, passwordsInUrls } from './credentials.js';
import { fromBytes, readingsOf, toBytes } from './escapes.js';
import { perCommand } from './per-command.js';
import { PrefixTree } from './prefix-tree.js';

/** Values this short occur in any text, and hiding them would say more about them than it hides. */
const SHORTEST = 4;
/** Lines and tokens of a longer secret are hidden on their own, because tools quote them on their own. */
const SHORTEST_PART = 8;

/** A line of a secret file this long, with no space in it, is a piece of a key or a token. */
const TOKEN_LINE = /^\S{32,}$/;

/** Each secret value says whether it is distinctive: it could not be an ordinary word, name or line of a config. */
const knownSecrets = perCommand(() => new PrefixTree<boolean>());

/**
 * From now on `redact` hides this value: plain or in base64, however quoted, and line by line. One that `mayBeOrdinary`
 * is only part of something secret, as any field of a Deployment is that holds a password somewhere.
 */
export function registerSecret(value: string, { mayBeOrdinary = false } = {}): void {
  const plain = value.trim();
  if (plain.length < SHORTEST) return;
  const add = (text: string, distinctive: boolean) =>
    knownSecrets().update(
      toBytes(text),
      (wasDistinctive) => wasDistinctive === true || (distinctive && !mayBeOrdinary),
    );
  const isLongEnough = (part: string) => part.length >= SHORTEST_PART;
  const lines = plain.split(/\r?\n/).map((line) => line.trim());
  const inUrls = passwordsInUrls(plain).flatMap(({ password }) => [password, unescape(password)]);
  const parts = [...lines.map(assignedValue), ...inUrls, ...base64Middles(plain)].filter(isLongEnough);
  for (const form of [plain, base64(value), base64(plain), ...parts]) add(form, isDistinctive(form));
  for (const line of lines.filter(isLongEnough)) add(line, TOKEN_LINE.test(line));
}

const base64 = (text: string) => Buffer.from(text).toString('base64');

/** A password is short. Longer values are files, which are seldom part of another. */
const LONGEST_EMBEDDED = 256;

/** What a value becomes inside a longer one in base64, such as `user:password`. That depends on where it starts. */
function base64Middles(value: string): string[] {
  const size = Buffer.byteLength(value);
  const middle = (offset: number) =>
    base64(' '.repeat(offset) + value).slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + size) * 4) / 3));
  return size <= LONGEST_EMBEDDED ? [0, 1, 2].map(middle) : [];
}

/** `hunter2` of `password: "hunter2"`, where the name says that it is a credential. */
function assignedValue(line: string): string {
  const [, name = '', value = ''] = /^([^:=]{1,80})[:=](.*)$/.exec(line) ?? [];
  return isCredentialName(name, { inSecret: true }) ? value.trim().replace(/^["']|["'],?$/g, '') : '';
}

/** Hides every registered secret. All text from a server, a tool or a pod passes through here where it enters. */
export const redact = (text: string) => hide(text, '***', false);

/**
 * For our own output, where secrets are hidden by their place. This is for a value that has also got elsewhere, and it
 * passes over those that could be an ordinary word or name: hiding `admin` in `cluster-admin` would give it away.
 */
export const redactDistinctive = (text: string, word = '***') => hide(text, word, true);

function hide(original: string, word: string, onlyDistinctive: boolean): string {
  const secrets = knownSecrets();
  const bytes = toBytes(original);
  const isHidden = (distinctive: boolean) => distinctive || !onlyDistinctive;
  const spans = passwordsInUrls(bytes).map(({ index, password }): [start: number, end: number] => [
    index,
    index + password.length,
  ]);
  for (const { text, origin } of secrets.isEmpty ? [] : readingsOf(bytes)) {
    for (let at = 0; at <= text.length - SHORTEST; at++) {
      const end = secrets.longestAt(text, at, isHidden);
      if (end !== undefined) spans.push([origin(at), origin(end)]);
    }
  }
  if (spans.length === 0) return original;
  let [result, shownFrom] = ['', 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= shownFrom) result += bytes.slice(shownFrom, start) + word;
    shownFrom = Math.max(shownFrom, end);
  }
  return fromBytes(result + bytes.slice(shownFrom));
}

/** An address without the `user:password@` in it. */
export const withoutCredentials = (address: string) => address.replace(/\/\/[^/]*@/, '//');
