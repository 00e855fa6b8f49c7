// A placeholder stands in a bundle for a value that only the deploy knows: `${secret:NAME}` or `${drawn:ID}`.

/** The text between a placeholder's braces. */
export const PLACEHOLDER_ID = /^(secret|drawn):\w+$/;

export const placeholderFor = (id: string) => `\${${id}}`;

/** The id of a text that is one placeholder and nothing else. */
export function wholePlaceholder(text: unknown): string | undefined {
  const id = typeof text === 'string' ? /^\$\{(.*)\}$/.exec(text)?.[1] : undefined;
  return id !== undefined && PLACEHOLDER_ID.test(id) ? id : undefined;
}

/** A supplied secret as users write it. */
export const SECRET_REFERENCE = /\$\{secret:(\w+)\}/g;

export const isSupplied = (id: string) => id.startsWith('secret:');
export const nameOfSecret = (id: string) => id.slice(id.indexOf(':') + 1);

export const SECRET_VARIABLE = 'WAYBILL_SECRET_';
