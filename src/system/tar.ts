import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { LIMITS } from './limits.js';

export interface TarEntry {
  name: string;
  isFile: boolean;
  content: Buffer;
  mode: number;
}

export const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Everything but the folders of a tar archive, gzipped or not: some browsers unzip a download and keep its name. */
export async function* tarEntries(archive: Buffer): AsyncGenerator<TarEntry> {
  const entries = tar.extract();
  entries.end(isGzip(archive) ? gunzipSync(archive, { maxOutputLength: LIMITS.unpackedBundleBytes }) : archive);
  for await (const entry of entries) {
    const { name, type, mode = 0 } = entry.header;
    const content = await buffer(entry);
    if (type !== 'directory')
      yield { name: name.replace(/^(\.\/)+/, ''), isFile: type === 'file', content, mode: mode & 0o777 };
  }
}

/** A tar archive with no time or owner in it. */
export function tarOf(files: Omit<TarEntry, 'isFile'>[]): Promise<Buffer> {
  const archive = tar.pack();
  for (const { name, mode, content } of files) archive.entry({ name, mode, mtime: new Date(0) }, content);
  archive.finalize();
  return buffer(archive);
}
