// Regular expressions as Kubernetes reads them. JavaScript's differ in syntax, and some take exponential time.
import { RE2JS } from 're2js';
import { cached } from '../system/collections.js';

const compiled = new Map<string, RE2JS>();

export const compilePattern = (pattern: string) => cached(compiled, pattern, () => RE2JS.compile(pattern));

/** Undefined if the pattern cannot be read. */
export function matches(pattern: string, text: string): boolean | undefined {
  try {
    return compilePattern(pattern).matcher(text).find();
  } catch {
    return undefined;
  }
}
