// The files that one of Flux's sources stands for.
import path from 'node:path';
import { parseDocument } from '../../config/documents.js';
import type { Tree } from '../../render/tree.js';
import type { Context } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { findFile, readInput } from '../../system/files.js';
import { at } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { suggest } from '../../system/words.js';
import type { Dependency } from '../../trust/provenance.js';
import { filesInGoOrder, SourceFolders, type SourceFolder } from '../gitops/source-folders.js';
import { copyInto } from './artifact-copy.js';
import { beside, FluxObjects, type Entry } from './catalog.js';
import { filesBelow, type FileFilter } from './ignored-files.js';
import {
  artifactGeneratorSchema,
  gitRepositorySchema,
  ociRepositorySchema,
  ownSourceSchema,
  type FluxReference,
  type SourceContent,
} from './schema.js';

export interface FluxSource extends SourceFolder, FileFilter {
  /** For an artifact: the file that each of its own is a copy of. */
  origins?: Map<string, string>;
}

export interface SourceLookup {
  catalog: FluxObjects;
  folders: SourceFolders;
  context: Context;
}

/** `flux bootstrap` and the Flux Operator give this name to the cluster's own repository. */
export const BOOTSTRAP = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };

export async function resolveSource(reference: FluxReference, place: Place, lookup: SourceLookup): Promise<FluxSource> {
  const { catalog, folders, context } = lookup;
  const isOwn = reference.name === BOOTSTRAP.name && reference.namespace === BOOTSTRAP.namespace;
  if (isOwn && reference.kind !== 'ExternalArtifact') {
    const own = catalog.find(reference);
    return own
      ? withContent(folders.checkout, parseDocument(ownSourceSchema, own).spec, own, context)
      : folders.checkout;
  }
  if (!['GitRepository', 'OCIRepository', 'ExternalArtifact'].includes(reference.kind))
    throw badInput(
      `A ${reference.kind} as the source of files is not supported. Use a GitRepository or an OCIRepository.`,
      place,
    );
  const entry = catalog.get(reference, place);
  if (reference.kind === 'ExternalArtifact') return artifactOf(reference, entry, lookup);
  return reference.kind === 'GitRepository' ? fromGit(entry, lookup) : fromRegistry(entry, folders);
}

async function fromGit(entry: Entry, { folders, context }: SourceLookup): Promise<FluxSource> {
  const { url, ref = {}, ...content } = parseDocument(gitRepositorySchema, entry).spec;
  const place = entry.placeOf(['spec', 'url']);
  const newest = ref.semver && !ref.commit && !ref.name ? await folders.newestTag(url, ref.semver, place) : undefined;
  const tag = newest ?? ref.tag;
  const wanted = ref.commit || ref.name || (tag ? `refs/tags/${tag}` : ref.branch || 'master');
  return withContent(await folders.git(url, wanted, place), content, entry, context);
}

function withContent(source: SourceFolder, content: SourceContent, entry: Entry, context: Context): FluxSource {
  const { ignore, sparseCheckout, recurseSubmodules } = content;
  const missing = recurseSubmodules ? missingSubmodule(source.root, context) : undefined;
  if (missing)
    throw badInput(
      `recurseSubmodules asks for the submodule ${missing}, and Waybill fetches none. Check it out before the render, or give it a source of its own.`,
      entry.placeOf(['spec', 'recurseSubmodules']),
    );
  return { ...source, ignore, sparseCheckout };
}

function missingSubmodule(root: string, context: Context): string | undefined {
  const file = findFile(root, ['.gitmodules']);
  const text = file ? decodeText(readInput(context, file)) : '';
  return [...text.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)]
    .map(([, folder = '']) => folder)
    .find((folder) => filesInGoOrder(path.join(root, folder)).length === 0);
}

async function fromRegistry(entry: Entry, folders: SourceFolders): Promise<FluxSource> {
  const { url, ref = {}, insecure, ignore, layerSelector } = parseDocument(ociRepositorySchema, entry).spec;
  if (layerSelector)
    throw badInput(
      'layerSelector is supported only for a chart. Use an artifact with one layer, and remove it.',
      entry.placeOf(['spec', 'layerSelector']),
    );
  if (ref.semver && !ref.digest)
    throw badInput(
      'A range of versions is supported only for a chart. Give a tag or a digest.',
      entry.placeOf(['spec', 'ref', 'semver']),
    );
  const address = ref.digest ? `${url}@${ref.digest}` : `${url}:${ref.tag ?? 'latest'}`;
  const place = entry.placeOf(['spec', 'url']);
  return { ...(await folders.artifact(address, place, { plainHttp: insecure, onlyFirstLayer: true })), ignore };
}

async function artifactOf({ name }: FluxReference, entry: Entry, lookup: SourceLookup): Promise<FluxSource> {
  if (at(entry.value, 'kind') !== 'ArtifactGenerator')
    throw badInput(
      'An ExternalArtifact that no ArtifactGenerator makes is not supported. Use another source.',
      entry.placeOf(),
    );
  const generator = parseDocument(artifactGeneratorSchema, entry);
  const { artifacts, sources } = generator.spec;
  const index = artifacts.findIndex((each) => each.name === name);
  const tree: Tree = new Map();
  const origins = new Map<string, string>();
  const dependencies: Dependency[] = [];
  for (const [position, copy] of artifacts[index]?.copy.entries() ?? []) {
    const place = entry.placeOf(['spec', 'artifacts', index, 'copy', position]);
    const [, alias = '', pattern = ''] = /^@([^/]+)\/(.*)/s.exec(copy.from) ?? [];
    const source = sources.find((each) => each.alias === alias);
    if (!source)
      throw badInput(
        `No source has the alias "${alias}". ${suggest(
          alias,
          sources.map((each) => each.alias),
        )}`,
        place,
      );
    const files = await resolveSource(beside(generator, source), place, lookup);
    dependencies.push(...files.dependencies);
    await copyInto(
      { tree, origins },
      { ...copy, from: pattern },
      files.root,
      filesBelow(files.root, files, lookup.context),
      place,
    );
  }
  return { root: lookup.folders.write(name, tree), dependencies, origins };
}
