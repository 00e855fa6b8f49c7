import path from 'node:path';
import { mergeValues } from '../../config/app-values.js';
import { readYaml } from '../../kube/yaml/read.js';
import { unique } from '../../system/collections.js';
import { badInput, describePlace } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { byText } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { fitsGlob } from '../gitops/globs.js';
import { isInList, parameterValue, mergedValues, withParameters, type Parameter } from '../gitops/helm-values.js';
import { filesInGoOrder } from '../gitops/source-folders.js';
import type { ApplicationSource } from './schema.js';
import type { SourceLocation, SourceContext } from './source-context.js';

/** With no `location`, the chart is in a repository. */
export async function helmStepOf(
  source: ApplicationSource,
  given: SourceLocation | undefined,
  context: SourceContext,
): Promise<object> {
  const { application, folders, place, expand, using } = context;
  const { valueFiles = [], fileParameters = [], parameters = [], ...helm } = source.helm ?? {};
  // Argo CD takes an address with no scheme for a registry.
  const repo = source.repoURL.includes('://') ? source.repoURL : `oci://${source.repoURL}`;
  const remote = { chart: source.chart, repo, version: source.targetRevision || undefined };
  const readsOwnFiles = [...valueFiles, ...fileParameters.map((each) => each.path)].some(
    (file) => !/^(\$\w[\w-]*\/|https?:)/.test(file),
  );
  const pulled = !given && readsOwnFiles ? await using(folders.fetch({ helm: remote }, place)) : undefined;
  const location = given ?? (pulled && { files: pulled, folder: pulled.root });

  const named = await Promise.all(valueFiles.map((file) => locateFile(file, location, context)));
  const matched = named.flatMap((file, index) => {
    const isGlob = !statOf(file) && /[*?[]/.test(valueFiles[index] ?? '');
    const found = isGlob ? matching(file, valueFiles[index] ?? '') : statOf(file) ? [file] : [];
    if (found.length === 0 && !helm.ignoreMissingValueFiles)
      throw badInput(
        `There is no values file ${folders.shown(file)}. Check the path, or set ignoreMissingValueFiles.`,
        place,
      );
    return isGlob ? found.filter((each) => !named.includes(each)) : found;
  });
  const files = unique(matched);

  const fromFiles = fileParameters.map(async ({ name, path: file }) => ({
    name,
    value: decodeText(readInput({ cwd: folders.folder }, await locateFile(file, location, context))),
  }));
  const all: Parameter[] = [
    ...parameters.map(({ name, value, forceString }) => ({ name, value: parameterValue(expand(value), forceString) })),
    ...(await Promise.all(fromFiles)),
  ];
  const inline =
    helm.valuesObject ?? mergedValues(readYaml(helm.values ?? '', `helm.values of ${describePlace(place)}`));
  const below = all.some(isInList) ? mergedValues(files.flatMap((file) => folders.read(file))) : {};
  return {
    helm: {
      ...(location ? { chart: folders.stepPath(location.folder) } : remote),
      releaseName: helm.releaseName || application.metadata.name,
      valuesFiles: files.map((file) => folders.stepPath(file)),
      ...withParameters(mergeValues(below, inline), all),
      kubeVersion: helm.kubeVersion || undefined,
      apiVersions: helm.apiVersions,
    },
  };
}

/** A path is from the chart's folder, from its repository's root with a slash in front, or from another source's with `$REF/`. */
async function locateFile(
  given: string,
  location: SourceLocation | undefined,
  context: SourceContext,
): Promise<string> {
  const { folders, place, expand, referenced, using } = context;
  if (/^https?:\/\//.test(given)) {
    const { root } = await using(folders.fetch({ http: { url: expand(given) } }, place));
    return path.join(root, filesInGoOrder(root)[0] ?? '');
  }
  if (given.includes('://'))
    throw badInput(
      `${given.split(':')[0] ?? ''}:// needs a Helm plugin, which is not supported. Use a plain file.`,
      place,
    );
  const [, ref = '', rest = ''] = /^\$([\w-]+)\/(.*)/.exec(given) ?? [];
  const other = await referenced(ref);
  if (other) return folders.locate(other, place, expand(rest));
  if (!location || (ref && !ref.startsWith('ARGOCD_')))
    throw badInput(`No source has the ref "${ref}". Add it to the source that holds ${rest}.`, place);
  const file = expand(given);
  return folders.locate(
    location.files,
    place,
    file.startsWith('/') ? '' : path.relative(location.files.root, location.folder),
    file,
  );
}

/** `pattern` is the whole path of `given`. Only that part of it can have wildcards. */
function matching(pattern: string, given: string): string[] {
  const parts = pattern.split(path.sep);
  const wild = given.split('/').length - given.split('/').findIndex((part) => /[*?[]/.test(part));
  const folder = parts.slice(0, -wild).join(path.sep);
  const files = statOf(folder)
    ? filesInGoOrder(folder).filter((file) => fitsGlob(file, parts.slice(-wild).join('/')))
    : [];
  // A folder's own files come before those of its folders.
  const turnOf = (file: string) => file.replace(/[^/]*$/, '\0$&');
  return files.sort((a, b) => byText(turnOf(a), turnOf(b))).map((file) => path.join(folder, file));
}
