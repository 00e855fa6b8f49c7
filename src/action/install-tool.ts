import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { shareAuthorities } from '../clients/http/authorities.js';
import { cached } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { withTempFolder } from '../system/temp.js';
import { downloadOf, type Download } from './tool-releases.js';

/** Installs tools into the runner's tool cache. It gives undefined for a tool that it does not know. */
export function toolInstaller(mirror: string | undefined, context: Context): NonNullable<Context['installTool']> {
  const installed = new Map<string, Promise<string>>();
  const base = mirror ? mirror.replace(/\/*$/, '/') : 'https://';
  return async (name, wanted) => {
    const download = downloadOf(name, wanted, process);
    if (!download) return undefined;
    const { version } = download;
    return cached(installed, `${name} ${version}`, () =>
      install(name, download, base, context).catch((error: unknown) => {
        throw failure(
          'service-failed',
          `Cannot install ${name} ${version}: ${messageOf(error)}. Put it on PATH, or set "tool-mirror".`,
          error,
        );
      }),
    );
  };
}

async function install(name: string, download: Download, base: string, context: Context): Promise<string> {
  const cache = await import('@actions/tool-cache');
  const { version } = download;
  const program = process.platform === 'win32' ? `${name}.exe` : name;
  // Other actions, such as azure/setup-helm, keep another layout under the tool's own name.
  const entry = `waybill-${name}`;
  const found = cache.find(entry, version);
  if (found) return path.join(found, program);
  shareAuthorities(context.env);
  info(context, `Installing ${name} ${version}.`);
  return withTempFolder(context.tmp, async (folder) => {
    const fetch = (file: string) => cache.downloadTool(base + file, path.join(folder, path.posix.basename(file)));
    const [file, checksums] = [await fetch(download.file), await fetch(download.checksums)];
    if (sha256(readFileSync(file)) !== publishedChecksum(readFileSync(checksums, 'utf8'), path.basename(file))) {
      throw new Error('the download does not match its published checksum');
    }
    const unpack = file.endsWith('.zip') ? cache.extractZip : cache.extractTar;
    const binary = download.inside
      ? path.join(await unpack(file, path.join(folder, 'unpacked')), download.inside)
      : file;
    chmodSync(binary, 0o755);
    return path.join(await cache.cacheFile(binary, program, entry, version), program);
  });
}

/** From a list in the format of `sha256sum`, or a file with one bare hash. */
function publishedChecksum(text: string, name: string): string | undefined {
  const entries = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?(?:\.\/)?/));
  return entries.find(([, file = name]) => file === name)?.[0]?.toLowerCase();
}
