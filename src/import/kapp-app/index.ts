import path from 'node:path';
import { globSync } from 'tinyglobby';
import { DEFAULT_NAMESPACE, DEFAULT_PROFILE, slug } from '../../bundle/names.js';
import { groupOf } from '../../kube/object.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { groupBy, once, unique } from '../../system/collections.js';
import { info, warn, type Context } from '../../system/context.js';
import { allOrProblems } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { at, stringAt } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { some } from '../../system/words.js';
import { checkApps, homeOf } from '../../config/apps.js';
import { defaultName } from '../../config/default-name.js';
import { documentsIfAny, joinFlags, parseDocument, readConfigDocuments, timeoutIn } from '../../config/documents.js';
import type { App, Overrides, Project } from '../../config/model.js';
import { narrow } from '../../config/waybill-yaml.js';
import { fetchesOf } from './fetch.js';
import { AppReferences, References } from './references.js';
import { appResourceSchema, type AppResource } from './schema.js';
import { Pipeline } from './templates.js';

const isApp = ({ value }: YamlDocument) =>
  at(value, 'kind') === 'App' && groupOf(stringAt(value, 'apiVersion') ?? '') === 'kappctrl.k14s.io';

const yamlFiles = (folder: string, pattern: string) =>
  globSync(`${pattern}.{yaml,yml,json}`, {
    cwd: folder,
    absolute: true,
    caseSensitiveMatch: false,
    ignore: ['**/node_modules'],
  })
    .map((file) => path.resolve(file))
    .sort();

/** Reads the kapp-controller Apps of a file or folder. Undefined if it has none. */
export async function readApps(source: string, overrides: Overrides, context: Context): Promise<Project | undefined> {
  const isFolder = statOf(source)?.isDirectory();
  const files = isFolder ? yamlFiles(source, '**/*') : [source];
  if (!files.some((file) => decodeText(readInput(context, file)).includes('kappctrl.k14s.io/'))) return undefined;
  const documents = files.flatMap((file) => readConfigDocuments(file, context));
  if (!documents.some(isApp)) return undefined;

  const folder = isFolder ? source : path.dirname(source);
  const usual = overrides.namespace ?? DEFAULT_NAMESPACE;
  const beside = once(() => (isFolder ? [] : yamlFiles(folder, '*').flatMap((file) => documentsIfAny(file, context))));
  const references = new References(documents, beside, usual);
  const resources = await allOrProblems(
    documents.filter(isApp).map(async (document) => {
      const { metadata, spec } = await Promise.resolve(parseDocument(appResourceSchema, document));
      return { document, spec, metadata: { ...metadata, namespace: metadata.namespace ?? usual } };
    }),
  );
  const namesakes = groupBy(resources, ({ metadata }) => metadata.name);
  const nameOf = ({ metadata: { name, namespace } }: Resource) =>
    slug(
      namesakes.get(name)?.some((other) => other.metadata.namespace !== namespace) ? `${namespace}-${name}` : name,
      63,
    );
  const isPaused = ({ spec }: Resource) => Boolean(spec.paused) || Boolean(spec.canceled);

  const apps = resources
    .filter((each) => !isPaused(each))
    .map((each) => ({ name: nameOf(each), folder, ...appOf(each, references, overrides, context) }));
  checkApps(apps);
  const paused = resources.filter(isPaused).map(nameOf);
  if (paused.length > 0)
    info(context, `Skipped, because paused: ${some(paused, 20)}. A deploy leaves those as they are.`);
  reportUnused(
    resources,
    documents.filter((each) => !isApp(each) && !references.used.has(each)),
    context,
  );

  const profile = {
    name: DEFAULT_PROFILE,
    ...homeOf(
      resources.map((each) => ({ name: nameOf(each), namespace: each.metadata.namespace })),
      overrides,
    ),
    images: {},
    apps,
    paused,
  };
  return {
    name: overrides.name ?? (await defaultName(source, context)),
    profiles: narrow([profile], overrides.profiles),
  };
}

interface Resource {
  document: YamlDocument;
  metadata: AppResource['metadata'] & { namespace: string };
  spec: AppResource['spec'];
}

function appOf(
  { document, metadata, spec }: Resource,
  all: References,
  { facts }: Overrides,
  context: Context,
): Omit<App, 'name' | 'folder'> {
  const references = new AppReferences(all, metadata.namespace);
  const fetch = fetchesOf(spec.fetch, references, document, context);
  const pipeline = new Pipeline(metadata, references, facts, context);
  for (const [index, template] of spec.template.entries())
    pipeline.add(template, document.placeOf(['spec', 'template', index]));
  const { intoNs, mapNs, rawOptions, delete: deletion } = spec.deploy[0]?.kapp ?? {};
  const options = {
    // The names that the controller gives a kapp app now, and gave it in its early versions.
    app: `${metadata.name}.app`,
    previousApp: `${metadata.name}-ctrl`,
    appNamespace: metadata.namespace,
    intoNs,
    mapNs,
    rawOptions: rawOptions && joinFlags(rawOptions),
    deleteOptions: deletion?.rawOptions && joinFlags(deletion.rawOptions),
  };
  return {
    namespace: spec.defaultNamespace ?? metadata.namespace,
    needs: [],
    fetch,
    inlineFiles: pipeline.files,
    steps: pipeline.steps,
    deployer: { name: 'kapp', options },
    timeout: timeoutIn(options.rawOptions, '--wait-timeout'),
    // The controller hands a chart's hooks to kapp like any other object.
    hooks: 'apply',
    pinImages: spec.template.some(({ kbld }) => kbld),
    secretValues: references.secretValues,
    cache: !references.readsSecrets,
    place: document.placeOf(),
  };
}

/** Each note is given once, also for hundreds of Apps. */
function reportUnused(resources: Resource[], others: YamlDocument[], context: Context): void {
  const accounts = resources.filter(({ spec }) => spec.serviceAccountName);
  if (accounts[0]) {
    const names = some(
      unique(accounts.map(({ metadata, spec }) => `${metadata.namespace}/${spec.serviceAccountName ?? ''}`)),
    );
    const message = `serviceAccountName is not applied: a deploy has the rights of its kubeconfig. To keep those of ${names}, deploy with a kubeconfig for it.`;
    warn(context, message, accounts[0].document.placeOf(['spec', 'serviceAccountName']));
  }
  if (resources.some(({ spec }) => spec.syncPeriod))
    info(context, 'syncPeriod is ignored: nothing runs in the background. Schedule the workflow instead.');
  if (others[0]) {
    const names = some(
      others.map(
        ({ value }) => `${stringAt(value, 'kind') ?? 'document'} "${stringAt(value, 'metadata', 'name') ?? ''}"`,
      ),
    );
    warn(context, `Not deployed, because no App reads them: ${names}. Render them on their own.`, others[0].placeOf());
  }
}
