/** Values this short occur in any text, and hiding them would say more about them than it hides. */
const SHORTEST = 4;
/** Lines and tokens of a longer secret are hidden on their own, because tools quote them on their own. */
const SHORTEST_PART = 8;

/** Secret values by their first characters, so that the cost of redacting does not grow with their number. */
const byPrefix = new Map<string, Set<string>>();

/** From now on `redact` hides this value: plain, in base64, quoted, and line by line. */
export function registerSecret(value: string): void {
  const plain = value.trim();
  if (plain.length < SHORTEST) return;
  const lines = plain.split(/\r?\n/).map((line) => line.trim());
  const parts = [...lines, ...lines.map(assignedValue)].filter((part) => part.length >= SHORTEST_PART);
  for (const form of [plain, base64(value), base64(plain), JSON.stringify(plain).slice(1, -1), ...parts]) {
    const prefix = form.slice(0, SHORTEST);
    byPrefix.set(prefix, (byPrefix.get(prefix) ?? new Set<string>()).add(form));
  }
}

const base64 = (text: string) => Buffer.from(text).toString('base64');

/** `hunter2` of `password: "hunter2"`, where the name says that it is a credential. */
function assignedValue(line: string): string {
  const [, name = '', value = ''] = /^([^:=]{1,80})[:=](.*)$/.exec(line) ?? [];
  return /pass|secret|token|key|auth/i.test(name) ? value.trim().replace(/^["']|["'],?$/g, '') : '';
}

/** Hides every registered secret. All text from a server, a tool or a pod passes through here where it enters. */
export function redact(text: string): string {
  if (byPrefix.size === 0) return text;
  let result = '';
  let shownFrom = 0;
  for (let at = 0; at <= text.length - SHORTEST; at++) {
    for (const secret of byPrefix.get(text.slice(at, at + SHORTEST)) ?? []) {
      if (!text.startsWith(secret, at)) continue;
      if (at >= shownFrom) result += `${text.slice(shownFrom, at)}***`;
      shownFrom = Math.max(shownFrom, at + secret.length);
    }
  }
  return result + text.slice(shownFrom);
}

/** Names of variables and values that hold a credential. */
export const CREDENTIAL_NAME =
  /(password|passwd|token|secret|secret_?key|access_?key|api_?key|private_?key|credentials?)$/i;
