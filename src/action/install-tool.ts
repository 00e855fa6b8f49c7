import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { cached, own } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { withTempFolder } from '../system/temp.js';

interface Download {
  /** Without `https://`, so that a mirror's address can go in front. */
  file: string;
  checksums: string;
  /** The program's path, if the file is an archive. */
  inside?: string;
}

const os = process.platform === 'win32' ? 'windows' : process.platform;
const arch = process.arch === 'x64' ? 'amd64' : process.arch;
const exe = os === 'windows' ? '.exe' : '';

const withOwnChecksum = (file: string, inside?: string): Download => ({ file, checksums: `${file}.sha256`, inside });
const onGitHub = (repository: string, version: string, name: string): Download => {
  const release = `github.com/${repository}/releases/download/v${version}`;
  return { file: `${release}/${name}`, checksums: `${release}/checksums.txt` };
};

/** Each tool's place among its maker's releases, and the version to take when the bundle names none. */
const RELEASES: Record<string, { usual: string; at: (version: string) => Download }> = {
  helm: {
    usual: '4.2.0',
    at: (version) =>
      withOwnChecksum(
        `get.helm.sh/helm-v${version}-${os}-${arch}.${exe ? 'zip' : 'tar.gz'}`,
        `${os}-${arch}/helm${exe}`,
      ),
  },
  kubectl: {
    usual: '1.34.3',
    at: (version) => withOwnChecksum(`dl.k8s.io/release/v${version}/bin/${os}/${arch}/kubectl${exe}`),
  },
  kpt: { usual: '1.0.0-beta.56', at: (version) => onGitHub('kptdev/kpt', version, `kpt_${os}_${arch}`) },
  kapp: { usual: '0.60.0', at: (version) => onGitHub('carvel-dev/kapp', version, `kapp-${os}-${arch}${exe}`) },
};

/** Installs tools into the runner's tool cache. It gives undefined for a tool that it does not know. */
export function toolInstaller(mirror: string | undefined, context: Context): NonNullable<Context['installTool']> {
  const installed = new Map<string, Promise<string>>();
  const base = mirror ? mirror.replace(/\/*$/, '/') : 'https://';
  return async (name, wanted) => {
    const release = own(RELEASES, name);
    if (!release) return undefined;
    // The version comes from a bundle and goes into a URL.
    const version = wanted && /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(wanted) ? wanted : release.usual;
    return cached(installed, `${name} ${version}`, () =>
      install(name, version, release.at(version), base, context).catch((error: unknown) => {
        throw failure(
          'service-failed',
          `Cannot install ${name} ${version}: ${messageOf(error)}. Put it on PATH, or set "tool-mirror".`,
          error,
        );
      }),
    );
  };
}

async function install(
  name: string,
  version: string,
  download: Download,
  base: string,
  context: Context,
): Promise<string> {
  const cache = await import('@actions/tool-cache');
  const program = name + exe;
  const found = cache.find(name, version);
  if (found) return path.join(found, program);
  info(context, `Installing ${name} ${version}.`);
  return withTempFolder(async (folder) => {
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
    return path.join(await cache.cacheFile(binary, program, name, version), program);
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
