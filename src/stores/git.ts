import path from 'node:path';
import { addEntry } from '../bundle/archive.js';
import { checkBundle, type Bundle, type Files } from '../bundle/bundle.js';
import { GIT_ATTRIBUTES } from '../bundle/archive.js';
import { WAYBILL_FILE } from '../bundle/waybill.js';
import { GitRemote, isCommitId, type GitEntry } from '../clients/git/remote.js';
import { unique } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { shortDigest } from '../system/hash.js';
import { objectAt, parseJson } from '../system/json.js';
import { programError } from '../system/programs.js';
import { backoff, sleep } from '../system/time.js';
import { some } from '../system/words.js';
import { readRecord } from '../trust/provenance.js';
import { claimedSigner } from '../trust/signature.js';
import type { GitLocation } from './reference.js';
import type { Store, StoreContext } from './store.js';

const PUSH_ATTEMPTS = 12;

/** A bundle as a readable folder on a branch. */
export const gitStore: Store<GitLocation> = {
  check({ ref = '' }) {
    if (isCommitId(ref) || ref.startsWith('refs/tags/'))
      throw badInput(`A bundle is committed to a branch, and ${ref} is not one. Give a branch as the ref.`);
  },

  put: (location, bundle, context) =>
    GitRemote.open(location.url, context, async (remote) => {
      const folder = location.path ?? bundle.waybill.name;
      const named = location.ref ?? (await remote.refs('HEAD')).get('HEAD');
      const branch = named && !isCommitId(named) ? named.replace(/^refs\/heads\//, '') : 'main';
      const headOf = async () => (await remote.refs(`refs/heads/${branch}`)).get(`refs/heads/${branch}`);
      for (let attempt = 1; ; attempt++) {
        const parent = (await headOf()) && (await remote.fetch(`refs/heads/${branch}`));
        const existing = parent ? await remote.read(parent, folder) : [];
        if (existing.length > 0 && !existing.some((entry) => entry.path === WAYBILL_FILE)) {
          throw badInput(
            `The path "${folder || '.'}" of ${location.url} holds something other than a bundle, which would be lost. Choose another path.`,
          );
        }
        assertNoAppLost(existing, bundle, folder);
        const commit =
          parent && isSame(existing, bundle) ? parent : await makeCommit(remote, parent, folder, bundle, context);
        const pushed = commit === parent ? undefined : await remote.push(commit, branch);
        if (!pushed?.code) return { store: 'git', url: location.url, ref: commit, path: folder };
        // Only a branch that has moved is a reason to try again, on top of its new head.
        if (attempt === PUSH_ATTEMPTS || (await headOf()) === parent)
          throw programError(`Pushing to ${location.url}`, pushed);
        await sleep(backoff(attempt), context.signal);
      }
    }),

  get: ({ store, url, ref, path: given }, context) =>
    GitRemote.open(url, context, async (remote) => {
      const commit = await remote.fetch(ref ?? 'HEAD');
      const tables = (await remote.list(commit, given ?? '')).filter(
        (entry) => path.posix.basename(entry.path) === WAYBILL_FILE,
      );
      const folders = tables.map((entry) => entry.path.slice(0, -WAYBILL_FILE.length).replace(/\/$/, ''));
      const folder = given ?? (folders.length === 1 ? folders[0] : undefined);
      if (folder === undefined || !folders.includes(folder)) {
        const remedy = folders.length > 0 ? `Give path= one of: ${some(folders)}.` : 'Check the ref and the path.';
        throw badInput(
          `${url} has no single bundle ${given ? `at "${given}" ` : ''}in ${ref ?? 'its default branch'}. ${remedy}`,
        );
      }
      return {
        files: filesOf(await remote.read(commit, folder)),
        location: { store, url, ref: commit, path: folder },
        custody: 'remote',
      };
    }),
};

function filesOf(entries: GitEntry[]): Files {
  const files: Files = new Map();
  for (const { path: name, isFile, content } of entries)
    if (name !== GIT_ATTRIBUTES) addEntry(files, name, isFile, content);
  return files;
}

/** Whatever syncs a cluster from the folder would prune the apps that a bundle of only some others lacks. */
function assertNoAppLost(existing: GitEntry[], { waybill }: Bundle, folder: string): void {
  if (!Object.values(waybill.profiles).some(({ partial }) => partial)) return;
  const appsIn = (table: unknown) =>
    Object.values(objectAt(table, 'profiles') ?? {}).flatMap((profile) => Object.keys(objectAt(profile, 'apps') ?? {}));
  const before = parseJson(existing.find((entry) => entry.path === WAYBILL_FILE)?.content ?? '');
  const staying = new Set(appsIn(waybill));
  const lost = unique(appsIn(before)).filter((app) => !staying.has(app));
  if (lost.length > 0)
    throw badInput(
      `The path "${folder || '.'}" holds ${some(lost)}, which this bundle of only some apps would remove. Give it a path of its own.`,
    );
}

/** Every render has a provenance of its own. That alone is worth no commit, but a new signer is. */
function isSame(existing: GitEntry[], bundle: Bundle): boolean {
  try {
    const { files } = checkBundle(filesOf(existing), { pin: bundle.digest });
    return [undefined, claimedSigner(files)].includes(claimedSigner(bundle.files));
  } catch {
    return false;
  }
}

async function makeCommit(
  remote: GitRemote,
  parent: string | undefined,
  folder: string,
  bundle: Bundle,
  { env }: StoreContext,
) {
  const { repository, commit } = readRecord(bundle).origin;
  const source = commit ? `Source: ${repository ?? 'commit'} ${commit}\n` : '';
  const message = `Render ${bundle.waybill.name} ${shortDigest(bundle.digest)}\n\nDigest: ${bundle.digest}\n${source}`;
  const actor = env.GITHUB_ACTOR ?? 'waybill';
  const fallback = `${actor} <${actor}@users.noreply.github.com> ${Math.floor(Date.now() / 1000)} +0000`;
  const committer = await remote.git(['var', 'GIT_COMMITTER_IDENT']).then(
    (ident) => ident.toString().trim(),
    () => fallback,
  );
  const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
  // The attributes keep the bytes in a checkout too, whatever its line-ending settings.
  const files = [...bundle.files, [GIT_ATTRIBUTES, '* -text\n'] as const];
  const script = [
    `reset refs/heads/draft\ncommit refs/heads/draft\ncommitter ${committer}\n`,
    ...data(message),
    parent ? `from ${parent}\n` : '',
    folder ? `D ${JSON.stringify(folder)}\n` : 'deleteall\n',
    ...files.flatMap(([name, content]) => [
      `M 100644 inline ${JSON.stringify(path.posix.join(folder, name))}\n`,
      ...data(content),
    ]),
  ];
  await remote.git(['fast-import', '--quiet', '--force'], Buffer.concat(script.map((part) => Buffer.from(part))));
  return (await remote.git(['rev-parse', 'refs/heads/draft'])).toString().trim();
}
