import path from 'node:path';
import { GitRemote } from '../../clients/git/remote.js';
import { fetchUrl } from '../../clients/http/fetch.js';
import type { RegistryContext } from '../../clients/oci/registry.js';
import { Repository } from '../../clients/oci/repository.js';
import type { FetchChoice, FetchOptions } from '../../config/fetch.js';
import type { App } from '../../config/model.js';
import { warn } from '../../system/context.js';
import { badInput, failure } from '../../system/errors.js';
import { readInput, statOf, writeTree } from '../../system/files.js';
import { sha256 } from '../../system/hash.js';
import { parseImage } from '../../system/image-name.js';
import { objectsAt, stringAt } from '../../system/json.js';
import { withTempFolder } from '../../system/temp.js';
import { findTool } from '../../system/tools.js';
import type { Dependency } from '../../trust/provenance.js';
import { pullChart, unpackChart } from '../helm/chart.js';
import { helmWithoutCluster } from '../helm/program.js';
import { escapesFolder, readTree, subtree, type Tree } from '../tree.js';
import { asTree } from './archive.js';

interface Fetched {
  tree: Tree;
  dependency?: Dependency;
}

const cleanPath = (given = '') => path.posix.normalize(`/${given}/`).slice(1, -1);

/** Fetches an app's sources into a folder. It happens on every render, so a ref that has moved is never missed. */
export async function fetchSources(app: App, folder: string, context: RegistryContext): Promise<Dependency[]> {
  const dependencies: Dependency[] = [];
  for (const source of app.fetch ?? []) {
    const { tree, dependency } = await fetchOne(source, app, context);
    if (tree.size === 0)
      throw badInput(`The ${source.name} source of app "${app.name}" has no files. Check its path.`, app.place);
    writeTree(path.join(folder, source.options.into ?? '.'), tree);
    if (dependency) dependencies.push(dependency);
  }
  writeTree(folder, Object.entries(app.inlineFiles ?? {}));
  return dependencies;
}

/** Who asks for a source. */
interface Asker extends Pick<App, 'name' | 'folder' | 'place'> {
  /** Of an artifact it reads no other layer, as Flux does. */
  onlyFirstLayer?: boolean;
}

export async function fetchOne({ name, options }: FetchChoice, app: Asker, context: RegistryContext): Promise<Fetched> {
  switch (name) {
    case 'git':
      return fromGit(options, context);
    case 'http':
      return fromWeb(options, app, context);
    case 'oci': {
      const { tree, digest } = await pullFiles(options, app, context);
      return {
        tree: subtree(tree, cleanPath(options.path)),
        dependency: { uri: `oci://${options.image}`, digest: { sha256: digest.slice(7) } },
      };
    }
    case 'helm':
      return fromChartRepository(options, app, context);
    case 'inline':
      return { tree: new Map(Object.entries(options.files).map(([file, text]) => [file, Buffer.from(text)])) };
    case 'folder': {
      const local = path.resolve(app.folder, options.path);
      return { tree: statOf(local)?.isDirectory() ? readTree(local) : new Map<string, Buffer>() };
    }
  }
}

function fromGit({ url, ref = 'HEAD', path: folder }: FetchOptions<'git'>, context: RegistryContext): Promise<Fetched> {
  return GitRemote.open(url, context, async (remote) => {
    const commit = await remote.fetch(ref);
    const entries = await remote.read(commit, cleanPath(folder));
    const usable = entries.filter((entry) => entry.isFile && entry.path && !escapesFolder(entry.path));
    const left = entries.find((entry) => !usable.includes(entry));
    if (left) warn(context, `Links and submodules of ${url}, such as ${left.path}, are left out.`);
    return {
      tree: new Map(usable.map((entry) => [entry.path, entry.content])),
      dependency: { uri: `git+${url}@${ref}`, digest: { gitCommit: commit } },
    };
  });
}

async function fromWeb(options: FetchOptions<'http'>, { place }: Asker, context: RegistryContext): Promise<Fetched> {
  const url = new URL(options.url);
  // A query or a user part may be a credential.
  const uri = url.origin + url.pathname;
  const { status, body } = await fetchUrl(context, url);
  if (status !== 200) throw failure('service-failed', `${uri} answered ${status}. Check the address.`);
  const hash = sha256(body);
  if (!options.sha256) warn(context, `${uri} is fetched unchecked. Add "sha256: ${hash}".`, place);
  else if (options.sha256.toLowerCase() !== hash)
    throw badInput(
      `${uri} has the sha256 ${hash}, and not the one in the config. Find out why before you update it.`,
      place,
    );
  const tree = await asTree(body, path.posix.basename(url.pathname) || 'download.yaml', place);
  return { tree: subtree(tree, cleanPath(options.path)), dependency: { uri, digest: { sha256: hash } } };
}

async function fromChartRepository(
  options: FetchOptions<'helm'>,
  app: Asker,
  context: RegistryContext,
): Promise<Fetched> {
  const { path: program } = await findTool('helm', { neededBy: `App "${app.name}"`, place: app.place }, context);
  return withTempFolder(context.tmp, async (scratch) => {
    const helm = helmWithoutCluster(program, scratch, { ...context, place: app.place });
    const { file, uri } = await pullChart(options, scratch, helm);
    const archive = readInput(context, file);
    return { tree: await unpackChart(archive, uri, app), dependency: { uri, digest: { sha256: sha256(archive) } } };
  });
}

/** The files of an artifact or image, with its layers laid over each other. */
async function pullFiles(
  { image: text, plainHttp }: FetchOptions<'oci'>,
  { onlyFirstLayer }: Asker,
  context: RegistryContext,
) {
  const image = parseImage(text);
  if (!image) throw badInput(`"${text}" is not an image. Give registry/name:tag.`);
  const repository = new Repository(image, 'pull', { ...context, plainHttp: plainHttp ?? context.plainHttp });
  const { digest, manifest } = await repository.manifest();
  // Of an index, always the same platform, so that every machine renders the same.
  const platforms = objectsAt(manifest, 'manifests');
  const chosen = stringAt(
    platforms.find((each) => stringAt(each, 'platform', 'architecture') === 'amd64') ?? platforms[0],
    'digest',
  );
  const layers = objectsAt(chosen ? (await repository.manifest(chosen)).manifest : manifest, 'layers');
  const tree: Tree = new Map();
  for (const [index, layer] of (onlyFirstLayer ? layers.slice(0, 1) : layers).entries()) {
    const title = stringAt(layer, 'annotations', 'org.opencontainers.image.title') ?? `layer-${index}.yaml`;
    layOver(tree, await asTree(await repository.blob(stringAt(layer, 'digest') ?? ''), title));
  }
  return { tree, digest };
}

/** In a layer, `.wh.NAME` deletes NAME from the layers below, and `.wh..wh..opq` all of its folder. */
function layOver(tree: Tree, layer: Tree): void {
  const isWhiteout = (name: string) => path.posix.basename(name).startsWith('.wh.');
  for (const whiteout of [...layer.keys()].filter(isWhiteout)) {
    const gone = whiteout.replace(/(^|\/)\.wh\.\.wh\.\.opq$/, '').replace(/(^|\/)\.wh\.([^/]*)$/, '$1$2');
    for (const name of tree.keys()) if (!gone || name === gone || name.startsWith(`${gone}/`)) tree.delete(name);
  }
  for (const [name, content] of layer) if (!isWhiteout(name)) tree.set(name, content);
}
