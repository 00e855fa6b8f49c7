// Text that other text holds in base64.

/** A shorter run cannot hold a placeholder. */
export const BASE64_RUN = /[A-Za-z0-9+/]{11,}={0,2}/g;

export const toBase64 = (text: string) => Buffer.from(text).toString('base64');

/** The text that a run of base64 stands for. Undefined if it is binary, or is no base64. */
export function fromBase64(run: string): string | undefined {
  const joined = run.replace(/\s/g, '');
  if (joined.length % 4 !== 0) return undefined;
  const text = Buffer.from(joined, 'base64').toString();
  return toBase64(text) === joined ? text : undefined;
}

/** A text with `change` applied to it, and to all that it holds in base64. */
export function throughBase64(text: string, change: (text: string) => string): string {
  return change(text).replace(BASE64_RUN, (run) => {
    const decoded = fromBase64(run);
    return decoded === undefined ? run : toBase64(throughBase64(decoded, change));
  });
}

/** A text, and all that it holds in base64. */
export function textsIn(text: string): string[] {
  const decoded = (text.match(BASE64_RUN) ?? []).flatMap((run) => fromBase64(run) ?? []);
  return [text, ...decoded.flatMap(textsIn)];
}
