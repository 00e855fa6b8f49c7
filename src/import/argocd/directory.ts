import path from 'node:path';
import { CONFIG_FILES } from '../../config/file-names.js';
import { cached } from '../../system/collections.js';
import { isWithin } from '../../system/context.js';
import { findFile, readInput } from '../../system/files.js';
import { decodeText } from '../../system/text.js';
import { fitsGlob } from '../gitops/globs.js';
import { filesInGoOrder } from '../gitops/source-folders.js';
import type { ApplicationSource } from './schema.js';
import type { SourceLocation, SourceContext } from './source-context.js';

const SKIP_MARKER = '+argocd:skip-file-rendering';

/** The steps for a folder of manifests and Jsonnet files. */
export function directorySteps(
  { directory = {} }: ApplicationSource,
  { files, folder }: SourceLocation,
  context: SourceContext,
): object[] {
  const { folders, place, expand } = context;
  const { recurse = false, include, exclude, jsonnet = {} } = directory;
  const fits = (file: string, pattern: string) => fitsGlob(file, pattern, { crossesFolders: true });
  const texts = new Map<string, string>();
  const textOf = (file: string) => cached(texts, file, () => decodeText(readInput({ cwd: folders.folder }, file)));
  const chosen = filesInGoOrder(folder, { recurse })
    .filter(
      (file) =>
        /\.(ya?ml|json|jsonnet)$/.test(file) && (!include || fits(file, include)) && !(exclude && fits(file, exclude)),
    )
    .map((file) => path.join(folder, file))
    .filter((file) => !textOf(file).includes(SKIP_MARKER));

  // Argo CD passes over a file that does not look like objects, such as a chart's values.
  const isManifest = (file: string) =>
    !file.endsWith('.jsonnet') &&
    !CONFIG_FILES.includes(path.basename(file)) &&
    [/\bapiVersion["']?\s*:/, /\b(kind|metadata)["']?\s*:/].every((key) => key.test(textOf(file)));
  const paths = chosen.filter(isManifest).map((file) => folders.stepPath(file));

  const libraries = [folder, ...(jsonnet.libs ?? []).map((each) => folders.locateFolder(files, place, each))];
  const expanded = (variables: typeof jsonnet.tlas) =>
    variables?.map((each) => ({ ...each, value: expand(each.value) }));
  const programs = chosen
    .filter((file) => file.endsWith('.jsonnet'))
    .map((file) => ({
      jsonnet: {
        path: folders.stepPath(file),
        libraries: libraries.map((each) => folders.stepPath(each)),
        inputs: importsOf(file, libraries, textOf)
          .filter((each) => isWithin(files.root, each))
          .map((each) => folders.stepPath(each)),
        extVars: expanded(jsonnet.extVars),
        tlas: expanded(jsonnet.tlas),
      },
    }));
  return [...(paths.length > 0 ? [{ manifests: { paths } }] : []), ...programs];
}

/** A step sees only the files that it declares, and Jsonnet in Argo CD sees its whole repository. */
function importsOf(main: string, libraries: string[], textOf: (file: string) => string): string[] {
  const found = new Set([main]);
  for (const file of found)
    for (const [, name = ''] of textOf(file).matchAll(/\bimport(?:str|bin)?\s*@?["']([^"'\n]+)/g)) {
      const target = [path.dirname(file), ...libraries.toReversed()]
        .map((folder) => findFile(folder, [name]))
        .find(Boolean);
      if (target) found.add(target);
    }
  return [...found].slice(1);
}
