// Where Applications are written down: in the files that the config names, and in the sources of other Applications.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { groupOf } from '../../kube/object.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { closureOf } from '../../render/cache/kustomization.js';
import { listItems } from '../../render/resource.js';
import { Sources } from '../../render/sources.js';
import { unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { allOrProblems, badInput } from '../../system/errors.js';
import { findFile, readInput, statOf } from '../../system/files.js';
import { stringAt } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { nearest } from '../../system/words.js';
import { Importer } from '../gitops/importer.js';
import { kustomizationIn } from '../gitops/kustomization.js';
import { filesInGoOrder } from '../gitops/source-folders.js';
import { isApplicationOrSet, mentionsApplication, writtenSources } from './schema.js';
import { filesOfSource } from './sources.js';

const isCandidate = (text: string) => mentionsApplication(text) || text.includes('argocd.argoproj.io/secret-type');

/** Other objects are passed over, so a misspelt Application would be pruned without a word. */
function assertNotMisspelt({ value, placeOf }: YamlDocument): void {
  const [apiVersion = '', kind = ''] = ['apiVersion', 'kind'].map((key) => stringAt(value, key));
  const meant = nearest(kind.normalize('NFKC'), ['Application', 'ApplicationSet']);
  if (meant && nearest(groupOf(apiVersion), ['argoproj.io']) && !isApplicationOrSet(value))
    throw badInput(
      `${apiVersion} has no ${kind}. Write "kind: ${meant}" and "apiVersion: argoproj.io/v1alpha1".`,
      placeOf(['kind']),
    );
}

/** The documents that some paths hold. A kustomization or a chart among them is rendered. */
export async function documentsAt(patterns: string[], importer: Importer): Promise<YamlDocument[]> {
  const { folders, place, context } = importer;
  const sources = new Sources(folders.folder, undefined, context);
  const read = async (file: string): Promise<YamlDocument[]> => {
    if (!statOf(file)?.isDirectory()) {
      const isWanted = /\.(ya?ml|json)$/i.test(file) && decodeText(readInput(context, file)).includes('argoproj');
      return isWanted ? folders.read(file).flatMap(listItems) : [];
    }
    const isChart = findFile(file, ['Chart.yaml']) !== undefined;
    if (!isChart && !kustomizationIn(file)) {
      const names = readdirSync(file).filter((name) => !name.startsWith('.') && name !== 'node_modules');
      return (await allOrProblems(names.sort().map((name) => read(path.join(file, name))))).flat();
    }
    if (!textsOf(file, context).some(isCandidate)) return [];
    const given = folders.stepPath(file);
    const step = isChart
      ? { helm: { chart: given } }
      : { kustomize: { path: given, alone: true, loadFromAnywhere: true } };
    const resources = await importer.render(
      { name: 'argocd', settings: { render: [step], deploy: { apply: {} } }, place },
      { isApp: false },
    );
    return resources.map(({ object, placeOf }) => ({ value: object, placeOf }));
  };
  const files = unique(patterns.flatMap((pattern) => sources.match(pattern, place).paths));
  const documents = (await allOrProblems(files.map(read))).flat();
  documents.forEach(assertNotMisspelt);
  return documents;
}

/** The text of every file that a folder may be rendered from. */
function textsOf(folder: string, context: Context): string[] {
  if (kustomizationIn(folder)) return [...closureOf(folder).files.values()].map(decodeText);
  return filesInGoOrder(folder)
    .filter((file) => /\.(ya?ml|json|jsonnet|libsonnet|tpl)$/.test(file))
    .map((file) => decodeText(readInput(context, path.join(folder, file))));
}

/**
 * Whether an Application is worth rendering to look for others. They work only in Argo CD's own cluster. There, its
 * files may show them, and a chart or a base from elsewhere counts if it goes to Argo CD's namespace.
 */
export async function mayHoldApplications(
  member: YamlDocument,
  isFetched: boolean,
  { folders, context }: Importer,
): Promise<boolean> {
  const { value, placeOf } = member;
  if (stringAt(value, 'spec', 'destination', 'namespace') === (stringAt(value, 'metadata', 'namespace') ?? 'argocd'))
    return true;
  for (const source of writtenSources(value)) {
    const [repoURL, targetRevision, given] = ['repoURL', 'targetRevision', 'path'].map((key) => stringAt(source, key));
    if (!repoURL || !given || !(isFetched || folders.isCheckout(repoURL, targetRevision))) continue;
    const files = await filesOfSource({ repoURL, targetRevision }, folders, placeOf());
    const folder = folders.locate(files, placeOf(), given);
    if (statOf(folder)?.isDirectory() && textsOf(folder, context).some(mentionsApplication)) return true;
  }
  return false;
}
