// An Application's sources, as render steps.
import { parseDocument } from '../../config/documents.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import type { Context } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { findFile } from '../../system/files.js';
import { mergePatch, sameJson, stringAt, toJson, type Json } from '../../system/json.js';
import { ask } from '../../system/programs.js';
import type { Dependency } from '../../trust/provenance.js';
import { Importer } from '../gitops/importer.js';
import { kustomizationIn } from '../gitops/kustomization.js';
import { SourceFolders, type SourceFolder } from '../gitops/source-folders.js';
import { directorySteps } from './directory.js';
import { helmStepOf } from './helm.js';
import { kustomizeStepOf } from './kustomize.js';
import { sourceSchema, type Application, type ApplicationSource } from './schema.js';
import type { SourceContext } from './source-context.js';

export function filesOfSource(
  { repoURL, targetRevision }: Pick<ApplicationSource, 'repoURL' | 'targetRevision'>,
  folders: SourceFolders,
  place: Place,
) {
  if (!repoURL.startsWith('oci://')) return folders.git(repoURL, targetRevision, place);
  const version = targetRevision || 'latest';
  return folders.artifact(`${repoURL}${version.includes(':') ? '@' : ':'}${version}`, place);
}

export async function renderStepsOf(application: Application, document: YamlDocument, { folders, context }: Importer) {
  const { source: only, sources: several } = application.spec;
  const sources = several?.length ? several : only ? [only] : [];
  const dependencies: Dependency[] = [];
  const using: SourceContext['using'] = async (folder) => (dependencies.push(...(await folder).dependencies), folder);
  const steps: object[] = [];
  const charts: NonNullable<ApplicationSource['helm']>[] = [];

  for (const [index, given] of sources.entries()) {
    if (given.ref && !given.path && !given.chart) continue;
    const place = document.placeOf(several?.length ? ['spec', 'sources', index] : ['spec', 'source']);
    const files = given.chart ? undefined : await using(filesOfSource(given, folders, place));
    const location = files && { files, folder: folders.locateFolder(files, place, given.path ?? '.') };
    const source = location ? withOverrides(given, location.folder, application.metadata.name, folders) : given;
    const referenced = (ref: string) => {
      const other = sources.find((each) => each.ref === ref);
      return other && using(filesOfSource(other, folders, place));
    };
    const expand = await expanderOf(application, source, files, context);
    const own: SourceContext = { application, folders, place, expand, referenced, using };
    const type = location ? typeOf(source, location.folder, place) : 'helm';
    if (!location || type === 'helm') {
      steps.push(await helmStepOf(source, location, own));
      charts.push(source.helm ?? {});
    } else
      steps.push(
        ...(type === 'kustomize' ? [kustomizeStepOf(source, location, own)] : directorySteps(source, location, own)),
      );
  }
  return {
    steps,
    dependencies,
    ...chartSettings(charts, document.placeOf(['spec', 'sources'])),
    hasSeveral: sources.length > 1,
  };
}

/** These two files in a source's folder win over the Application. */
function withOverrides(
  source: ApplicationSource,
  folder: string,
  name: string,
  folders: SourceFolders,
): ApplicationSource {
  const files = ['.argocd-source.yaml', `.argocd-source-${name}.yaml`].flatMap(
    (each) => findFile(folder, [each]) ?? [],
  );
  return files
    .flatMap((file) => folders.read(file))
    .reduce(
      (merged, { value, placeOf }) =>
        parseDocument(sourceSchema, { value: mergePatch(merged as Json, value) ?? null, placeOf }),
      source,
    );
}

function typeOf(source: ApplicationSource, folder: string, place: Place) {
  const [named, other] = (['helm', 'kustomize', 'directory'] as const).filter((type) => source[type]);
  if (named && other) throw badInput(`This source has both "${named}" and "${other}". Remove one.`, place);
  return named ?? (kustomizationIn(folder) ? 'kustomize' : findFile(folder, ['Chart.yaml']) ? 'helm' : 'directory');
}

/** Argo CD's build environment. As there, any other variable is empty, and `$$` is a dollar sign. */
async function expanderOf(
  { metadata, spec }: Application,
  source: ApplicationSource,
  files: SourceFolder | undefined,
  context: Context,
) {
  const commitOf = async ({ root, dependencies: [fetched] }: SourceFolder) =>
    fetched ? stringAt(fetched.digest, 'gitCommit') : ask(context, 'git', ['rev-parse', 'HEAD'], root);
  const isAsked = toJson(source).includes('ARGOCD_APP_REVISION');
  const revision = (files && isAsked ? await commitOf(files) : undefined) ?? source.targetRevision ?? '';
  const variables = {
    ...{ NAME: metadata.name, NAMESPACE: spec.destination.namespace, PROJECT_NAME: spec.project },
    ...{ REVISION: revision, REVISION_SHORT: revision.slice(0, 7), REVISION_SHORT_8: revision.slice(0, 8) },
    ...{ SOURCE_REPO_URL: source.repoURL, SOURCE_PATH: source.path, SOURCE_TARGET_REVISION: source.targetRevision },
  };
  return (text: string) =>
    text.replace(/\$(?:\$|\{(?!secret:)([^}]*)\}|(\d|\w+))/g, (_, braced?: string, bare?: string) => {
      const name = braced ?? bare;
      return name === undefined ? '$' : (stringAt(variables, /^ARGOCD_APP_(.*)/.exec(name)?.[1] ?? '') ?? '');
    });
}

/** The options that Waybill has for an app, and not for each of its charts. */
function chartSettings(charts: NonNullable<ApplicationSource['helm']>[], place: Place) {
  const all = charts.map(({ skipCrds = false, skipSchemaValidation, namespace }) => ({
    skipCrds,
    helmFlags: [
      ...(skipSchemaValidation ? ['--skip-schema-validation'] : []),
      ...(namespace ? [`--namespace=${namespace}`] : []),
    ],
  }));
  if (all.some((each) => !sameJson(each, all[0])))
    throw badInput(
      'Charts that differ in skipCrds, skipSchemaValidation or namespace are not supported. Give each an Application.',
      place,
    );
  return all[0] ?? { skipCrds: false, helmFlags: [] };
}
