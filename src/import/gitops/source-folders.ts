// Where the files of a source are: in this checkout, or in a temporary folder.
import { mkdirSync, readdirSync } from 'node:fs';
import path, { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { slug } from '../../bundle/names.js';
import { checkoutOf, namesOfCheckout, webUrl } from '../../clients/git/checkout.js';
import { GitRemote, isRefName } from '../../clients/git/remote.js';
import { parseDocument } from '../../config/documents.js';
import { fetchSchema } from '../../config/fetch.js';
import { readYaml, type YamlDocument } from '../../kube/yaml/read.js';
import { fetchOne } from '../../render/fetch/index.js';
import { digestOfTree, type Tree } from '../../render/tree.js';
import { cached } from '../../system/collections.js';
import { info, isWithin, shownPath, toPosix, type Context } from '../../system/context.js';
import { asWaybillError, badInput, WaybillError, type Place } from '../../system/errors.js';
import { findFile, readInput, statOf, writeTree } from '../../system/files.js';
import { byText, canonicalJson, type Json } from '../../system/json.js';
import { perCommand } from '../../system/per-command.js';
import type { Dependency } from '../../trust/provenance.js';

/** The folder in the scratch folder that holds what was fetched or made. */
export const PREPARED = '.imported';

/** The files of a repository, an artifact or a chart. */
export interface SourceFolder {
  root: string;
  /** What was fetched for it. */
  dependencies: Dependency[];
}

/** Profiles share what they fetch, and so do the two sides of a diff. */
const fetched = perCommand(() => new Map<string, ReturnType<typeof fetchOne>>());

const addressOf = (url: string) => (webUrl(url) ?? url).toLowerCase();

export class SourceFolders {
  private readonly written = new Map<Tree, string>();

  private constructor(
    /** The config's. */
    readonly folder: string,
    readonly checkout: SourceFolder,
    readonly scratch: string,
    private readonly own: { addresses: string[]; branches: string[] },
    private readonly context: Context,
  ) {}

  static async open(folder: string, scratch: string, repositories: string[], context: Context) {
    const { GITHUB_BASE_REF, GITHUB_HEAD_REF, GITHUB_REF_NAME, GITHUB_REF_TYPE } = context.env;
    const [checkout, { remotes, branch, defaultBranch }] = await Promise.all([
      checkoutOf(folder, context),
      namesOfCheckout(folder, context),
    ]);
    const ofRun = GITHUB_REF_TYPE === 'tag' ? [] : [GITHUB_BASE_REF, GITHUB_HEAD_REF, GITHUB_REF_NAME];
    const own = {
      addresses: [...remotes, ...repositories].map(addressOf),
      branches: ['HEAD', 'main', 'master', branch, defaultBranch, ...ofRun].filter((name) => name !== undefined),
    };
    return new SourceFolders(folder, { root: checkout?.root ?? folder, dependencies: [] }, scratch, own, context);
  }

  /** The checkout stands for its repository's main line. A tag, a commit or another branch is other content. */
  isCheckout(url: string, ref: string | undefined): boolean {
    const branch = (ref || 'HEAD').replace(/^refs\/heads\//, '');
    return this.own.addresses.includes(addressOf(url)) && this.own.branches.includes(branch);
  }

  /** `ref` may be a range of versions, among the tags. */
  async git(url: string, ref: string | undefined, place: Place): Promise<SourceFolder> {
    if (this.isCheckout(url, ref)) return this.checkout;
    const isRange = ref && !isRefName(ref.replace(/\.x$/i, '*'));
    const wanted = isRange ? await this.newestTag(url, ref, place) : ref || undefined;
    return this.fetch({ git: { url, ref: wanted } }, place).catch((error: unknown) => {
      const { code, message } = asWaybillError(error);
      const hint = this.own.addresses.includes(addressOf(url))
        ? ''
        : `\nIf that address stands for this checkout, list it under "repositories".`;
      throw new WaybillError(code, { message: message + hint, place }, error);
    });
  }

  async newestTag(url: string, range: string, place: Place): Promise<string> {
    const { default: maxSatisfying } = await import('semver/ranges/max-satisfying.js');
    parseDocument(fetchSchema, { value: { git: { url } }, placeOf: () => place });
    const refs = await GitRemote.open(url, this.context, (remote) => remote.refs('refs/tags/*'));
    const tags = [...refs.keys()].map((name) => name.replace('refs/tags/', ''));
    const newest = maxSatisfying(tags, range.replaceAll(',', ' '));
    if (!newest) throw badInput(`${url} has no tag that fits "${range}". Check the range.`, place);
    return newest;
  }

  /** `address` is `oci://` and an image. A chart's archive has its files in a folder, and that is then the root. */
  async artifact(
    address: string,
    place: Place,
    { plainHttp, onlyFirstLayer }: { plainHttp?: boolean; onlyFirstLayer?: boolean } = {},
  ): Promise<SourceFolder> {
    const pulled = await this.fetch({ oci: { image: address.replace('oci://', ''), plainHttp } }, place, {
      onlyFirstLayer,
    });
    const [only, other] = readdirSync(pulled.root).map((name) => path.join(pulled.root, name));
    return only && !other && findFile(only, ['Chart.yaml']) ? { ...pulled, root: only } : pulled;
  }

  /** `source` is an entry of an app's `fetch`. */
  async fetch(source: object, place: Place, { onlyFirstLayer = false } = {}): Promise<SourceFolder> {
    const choice = parseDocument(fetchSchema, { value: source as Json, placeOf: () => place });
    const { tree, dependency } = await cached(fetched(), canonicalJson([choice, onlyFirstLayer]), async () => {
      const result = await fetchOne(
        choice,
        { name: 'import', folder: this.folder, place, onlyFirstLayer },
        this.context,
      );
      info(this.context, `Fetched ${result.dependency?.uri ?? ''}.`);
      return result;
    });
    const name = posix.basename((dependency?.uri ?? '').replace(/(\.git)?@[^:]*$/, ''));
    return {
      root: cached(this.written, tree, () => this.write(name, tree)),
      dependencies: dependency ? [dependency] : [],
    };
  }

  /** Puts files into a folder that is named by their content, so that the same files have the same path in every render. */
  write(name: string, tree: Tree): string {
    const root = path.join(this.scratch, PREPARED, `${slug(name)}-${digestOfTree(tree).slice(7, 19)}`);
    if (!statOf(root)) writeTree(root, tree);
    mkdirSync(root, { recursive: true });
    return root;
  }

  /** A path in a source. As in Argo CD and Flux, it cannot lead out of that. */
  locate({ root }: SourceFolder, place: Place, ...parts: string[]): string {
    const file = path.join(root, ...parts).replace(/[\\/]$/, '');
    if (!isWithin(root, file))
      throw badInput(`${parts.at(-1) ?? ''} leads out of its source. Correct the path.`, place);
    return file;
  }

  /** The same for a folder that has to exist. */
  locateFolder(source: SourceFolder, place: Place, given: string): string {
    const folder = this.locate(source, place, given);
    if (!statOf(folder)?.isDirectory()) throw badInput(`The source has no folder ${given}. Check the path.`, place);
    return folder;
  }

  /** What a step calls a file. "." would be found in the scratch folder. */
  stepPath(file: string): string {
    if (this.isPrepared(file)) return toPosix(path.relative(this.scratch, file));
    return toPosix(path.relative(this.folder, file)) || `../${path.basename(this.folder)}`;
  }

  shown(file: string): string {
    return this.isPrepared(file) ? `(fetched)/${this.stepPath(file)}` : shownPath(this.context, file);
  }

  /** The documents of one of the sources' files. */
  read(file: string): YamlDocument[] {
    return readYaml(readInput(this.context, file), this.shown(file));
  }

  private isPrepared(file: string): boolean {
    return isWithin(path.join(this.scratch, PREPARED), file);
  }
}

/** The files below a folder, by their paths from there, in the order in which Go walks them. */
export function filesInGoOrder(folder: string, { recurse = true } = {}): string[] {
  const found = globSync(recurse ? '**' : '*', { cwd: folder, dot: true, ignore: ['**/.git', '**/node_modules'] });
  return found.sort((a, b) => byText(a.replaceAll('/', '\0'), b.replaceAll('/', '\0')));
}
