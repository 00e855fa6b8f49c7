import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { LIMITS } from './limits.js';

export interface TarEntry {
  name: string;
  isFile: boolean;
  content: Buffer;
}

export const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Everything but the folders of a tar archive, gzipped or not: some browsers unzip a download and keep its name. */
export async function* tarEntries(archive: Buffer): AsyncGenerator<TarEntry> {
  const entries = tar.extract();
  entries.end(isGzip(archive) ? gunzipSync(archive, { maxOutputLength: LIMITS.unpackedBundleBytes }) : archive);
  for await (const entry of entries) {
    const { name, type } = entry.header;
    const content = await buffer(entry);
    if (type !== 'directory') yield { name: name.replace(/^(\.\/)+/, ''), isFile: type === 'file', content };
  }
}
