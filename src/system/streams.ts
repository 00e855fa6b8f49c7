import { failure } from './errors.js';
import { LIMITS } from './limits.js';
import { megabytes } from './words.js';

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
