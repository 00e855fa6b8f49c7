// What a Kustomization applies.
import { isUtf8 } from 'node:buffer';
import path, { posix } from 'node:path';
import { KUSTOMIZATION_FILES } from '../../config/file-names.js';
import { withMetadata, type KubeObject } from '../../kube/object.js';
import { readYaml, type YamlDocument } from '../../kube/yaml/read.js';
import { readOutput, type Resource } from '../../render/resource.js';
import { findKustomize } from '../../render/steps/kustomize.js';
import { digestOfTree, type Tree } from '../../render/tree.js';
import { cached, once, unique } from '../../system/collections.js';
import { toPosix, type Context } from '../../system/context.js';
import { type Place } from '../../system/errors.js';
import { statOf, writeTree } from '../../system/files.js';
import { at, objectsAt, without, type JsonObject } from '../../system/json.js';
import { perCommand } from '../../system/per-command.js';
import { programError, run } from '../../system/programs.js';
import { withTempFolder } from '../../system/temp.js';
import { decodeText } from '../../system/text.js';
import type { Dependency } from '../../trust/provenance.js';
import { Importer } from '../gitops/importer.js';
import { extended, filesOfKustomization, mergedByName, readKustomization } from '../gitops/kustomization.js';
import { beside } from './catalog.js';
import { decryptKeys, decryptTree } from './decrypt.js';
import { filesBelow } from './ignored-files.js';
import type { Kustomization } from './schema.js';
import { resolveSource, type FluxSource, type SourceLookup } from './sources.js';
import { substitute } from './substitute.js';
import { variablesOf } from './variables.js';

export interface Built {
  /** Flux's own among them. */
  resources: Resource[];
  secretValues: string[];
  dependencies: Dependency[];
  tools: Record<string, string>;
  /** Where an object is written, as far as a file shows it. */
  placeOfObject: (object: KubeObject) => YamlDocument['placeOf'];
}

/** `isLastTry`: no other Kustomization is left that could hold an optional ConfigMap or Secret. */
export async function build(
  kustomization: Kustomization,
  place: Place,
  lookup: SourceLookup,
  importer: Importer,
  isLastTry: boolean,
): Promise<Built> {
  const { folders, context } = lookup;
  const { spec } = kustomization;
  const variables = variablesOf(kustomization, place, lookup, isLastTry);
  const source = await resolveSource(beside(kustomization, spec.sourceRef), place, lookup);
  const folder = folders.locateFolder(source, place, spec.path ?? '.');
  const written = readKustomization(folder, folders) ?? { resources: manifestsIn(folder, source, context) };
  const tree = filesOfKustomization(folder, editedBy(spec, written, folder), source, place);
  const shown = (name: string) => folders.shown(source.origins?.get(name) ?? path.join(source.root, name));

  return importer.limit(async () => {
    const decrypted = await decryptTree(tree, shown, context);
    const { text, version } = await kustomize(tree, toPosix(path.relative(source.root, folder)), shown, place, context);
    const documents = text
      .split(/^---\n/m)
      .map((part) => (variables.isUsed && !optsOut(part) ? substitute(part, variables.valueOf, place) : part));
    const resources = readOutput(documents.join('---\n'), 'kustomize', place, context);
    const secretValues = [...decrypted.secretValues, ...variables.secretValues];
    for (const { object } of resources) secretValues.push(...(await decryptKeys(object, place, context)));
    return {
      resources: resources.map((resource) => withCommonMetadata(resource, spec.commonMetadata)),
      secretValues: unique(secretValues),
      dependencies: source.dependencies,
      placeOfObject: placeFinder(tree, shown, place),
      tools: { kustomize: version, ...decrypted.tools },
    };
  });
}

/** kustomize's output does not say which file an object is from, so it is looked for by its kind and name. */
function placeFinder(tree: Tree, shown: (name: string) => string, otherwise: Place): Built['placeOfObject'] {
  const documents = once(() =>
    [...tree].flatMap(([name, content]) => {
      try {
        return /\.ya?ml$/.test(name) ? readYaml(content, shown(name)) : [];
      } catch {
        return [];
      }
    }),
  );
  return ({ kind, metadata }) =>
    (within = []) => {
      const found = documents().filter(
        ({ value }) => at(value, 'kind') === kind && at(value, 'metadata', 'name') === metadata.name,
      );
      return (found.find(({ value }) => at(value, ...within) !== undefined) ?? found[0])?.placeOf(within) ?? otherwise;
    };
}

const optsOut = (document: string) => /^ {4}kustomize\.toolkit\.fluxcd\.io\/substitute: "?disabled/m.test(document);

export function withCommonMetadata(resource: Resource, common: Kustomization['spec']['commonMetadata']): Resource {
  const { labels, annotations } = common ?? {};
  const labelled = labels ? withMetadata(resource.object, 'labels', labels) : resource.object;
  return { ...resource, object: annotations ? withMetadata(labelled, 'annotations', annotations) : labelled };
}

/** What Flux lists in the kustomization that it makes for a folder with none. */
function manifestsIn(folder: string, source: FluxSource, context: Context): string[] {
  const files = filesBelow(folder, source, context);
  const recipes = files
    .filter((file) => KUSTOMIZATION_FILES.includes(posix.basename(file)))
    .map((file) => posix.dirname(file));
  const outermost = (file: string) => recipes.filter((recipe) => file.startsWith(`${recipe}/`)).sort()[0];
  return unique(files.flatMap((file) => outermost(file) ?? (/\.ya?ml$/.test(file) ? file : []))).map(
    (name) => `./${name}`,
  );
}

function editedBy(spec: Kustomization['spec'], written: JsonObject, folder: string): JsonObject {
  const { targetNamespace: namespace, namePrefix, nameSuffix, components = [] } = spec;
  const present = components.filter((each) => !spec.ignoreMissingComponents || statOf(path.join(folder, each)));
  const mergeImage = (old: JsonObject, fresh: JsonObject) => ({
    ...((fresh.newTag ?? fresh.digest) ? without(old, 'newTag', 'digest') : old),
    ...fresh,
  });
  const edited = {
    ...written,
    ...Object.fromEntries(
      Object.entries({ namespace, namePrefix, nameSuffix, buildMetadata: spec.buildMetadata }).filter(
        ([, value]) => value?.length,
      ),
    ),
    ...extended(written, 'patches', spec.patches),
    ...extended(written, 'components', present),
    images: mergedByName(objectsAt(written, 'images'), spec.images ?? [], mergeImage),
  };
  // kustomize refuses a kustomization with nothing in it, and Flux does not.
  const isEmpty = Object.entries(edited).every(
    ([key, value]) => ['apiVersion', 'kind'].includes(key) || Object.keys(value ?? {}).length === 0,
  );
  return isEmpty ? { namespace: 'empty' } : edited;
}

/** kustomize reads only UTF-8, and finds no second document after a lone carriage return. */
const isForKustomize = (content: Buffer) => isUtf8(content) && !/\r(?!\n)/.test(content.toString());

/** Profiles, and the two sides of a diff, mostly build the same files. */
const builds = perCommand(() => new Map<string, Promise<string>>());

async function kustomize(tree: Tree, folder: string, shown: (name: string) => string, place: Place, context: Context) {
  const { program, command, version } = await findKustomize(place, context);
  const text = await cached(builds(), `${folder} ${digestOfTree(tree)}`, () =>
    withTempFolder(context.tmp, async (root) => {
      writeTree(
        root,
        [...tree].map(
          ([name, content]) =>
            [name, /\.ya?ml$/.test(name) && !isForKustomize(content) ? decodeText(content) : content] as const,
        ),
      );
      const result = await run(
        context,
        program,
        [command, path.join(root, folder), '--load-restrictor=LoadRestrictionsNone'],
        { timeout: 300_000 },
      );
      const stderr = result.stderr.replaceAll(root, shown('.') || '.');
      if (result.code !== 0) throw programError('kustomize', { ...result, stderr }, 'render-failed', place);
      return result.stdout.toString();
    }),
  );
  return { text, version };
}
