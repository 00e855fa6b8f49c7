import { failure } from './errors.js';
import { megabytes } from './words.js';

/** Bounds far above real use. Past them, input is refused before it can exhaust memory or time. */
export const LIMITS = {
  sourceFileBytes: 64 * 2 ** 20,
  packedBundleBytes: 256 * 2 ** 20,
  unpackedBundleBytes: 512 * 2 ** 20,
  bundleFiles: 200_000,
  objects: 100_000,
  /** Lines and commas of one YAML document, whose syntax tree takes hundreds of bytes for each. */
  documentEntries: 1_000_000,
  nestingDepth: 200,
  /** Values that aliases may add to one YAML file. */
  aliasExpansion: 1_000_000,
  /** The characters of those values and their keys. */
  aliasText: 16 * 2 ** 20,
} as const;

/** A run with more objects or files than this is large. */
export const MANY_OBJECTS = 5000;

/**
 * Makes V8 collect garbage when the heap has grown by a third, and keep its space for young objects as it is. On a large
 * machine it waits for up to four times what is in use, and Node 24 lets that space grow to 128 MB. Node's own modules
 * load more slowly once a flag is set, so this is only for runs that are large anyway.
 */
export function limitHeapGrowth(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--heap-growing-percent=33');
  setFlagsFromString('--semi-space-growth-factor=1');
}

export const tooMuchSent = (limit: number) =>
  failure('limit-exceeded', `The server sent more than the limit of ${megabytes(limit)}.`);

export async function readBody(
  body: AsyncIterable<unknown>,
  limit: number = LIMITS.unpackedBundleBytes,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooMuchSent(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
