import { gunzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { limitHeapGrowth, LIMITS, MANY_OBJECTS, readBody } from './limits.js';

export interface TarEntry {
  name: string;
  isFile: boolean;
  content: Buffer;
  mode: number;
  /** In milliseconds. */
  modified?: number;
}

export type FileState = Omit<TarEntry, 'name' | 'isFile'>;

export const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Everything but the folders of a tar archive, gzipped or not: some browsers unzip a download and keep its name. */
export function tarEntries(archive: Buffer): Promise<TarEntry[]> {
  return new Promise((resolve, reject) => {
    const found: TarEntry[] = [];
    const entries = tar
      .extract()
      .on('error', reject)
      .on('finish', () => resolve(found));
    entries.on('entry', ({ name, type, mode, mtime }, stream, next) => {
      const chunks: Buffer[] = [];
      stream.on('error', reject).on('data', (chunk) => chunks.push(chunk as Buffer));
      stream.on('end', () => {
        const entry = {
          name: name.replace(/^(\.\/)+/, ''),
          isFile: type === 'file',
          content: Buffer.concat(chunks),
          mode: mode & 0o777,
          modified: mtime.getTime(),
        };
        if (type !== 'directory') found.push(entry);
        if (found.length === MANY_OBJECTS) limitHeapGrowth();
        next(found.length > LIMITS.bundleFiles ? tooManyEntries() : undefined);
      });
    });
    entries.end(isGzip(archive) ? gunzipSync(archive, { maxOutputLength: LIMITS.unpackedBundleBytes }) : archive);
  });
}

const tooManyEntries = () =>
  Object.assign(new Error(`it has more than ${LIMITS.bundleFiles} files`), { code: 'ERR_BUFFER_TOO_LARGE' });

/** A tar archive with no time or owner in it. */
export function tarOf(files: Omit<TarEntry, 'isFile'>[]): Promise<Buffer> {
  const archive = tar.pack();
  for (const { name, mode, content } of files) archive.entry({ name, mode, mtime: new Date(0) }, content);
  archive.finalize();
  return readBody(archive, Infinity);
}
