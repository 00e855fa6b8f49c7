// A placeholder stands in a bundle for a value that only the deploy knows: `${secret:NAME}` or `${drawn:ID}`.

/** The text between a placeholder's braces, without `|raw`. */
export const PLACEHOLDER_ID = /^(secret|drawn):\w+$/;

/** A `raw` one gets its value as it is, whatever stands around it. */
export const placeholderFor = (id: string, raw = false) => `\${${id}${raw ? '|raw' : ''}}`;

/** The id of a text that is one placeholder and nothing else. */
export function wholePlaceholder(text: unknown): string | undefined {
  const id = typeof text === 'string' ? /^\$\{(.*?)(\|raw)?\}$/.exec(text)?.[1] : undefined;
  return id !== undefined && PLACEHOLDER_ID.test(id) ? id : undefined;
}

/** A supplied secret as users write it. */
export const SECRET_REFERENCE = /\$\{secret:(\w+)(\|raw)?\}/g;

export const isSupplied = (id: string) => id.startsWith('secret:');
export const nameOfSecret = (id: string) => id.slice(id.indexOf(':') + 1);

export const describeId = (id: string) => (isSupplied(id) ? `the secret ${nameOfSecret(id)}` : 'a generated password');

export const SECRET_VARIABLE = 'WAYBILL_SECRET_';
