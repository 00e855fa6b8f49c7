import { kappAppOf, type InstallationOf } from '../bundle/installation.js';
import { objectOf, type Manifest } from '../bundle/manifest.js';
import { ignoring } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { CLAIMS, CONFIG_MAPS } from '../kube/discovery.js';
import { isOwnedByRelease } from '../kube/labels.js';
import { findByLabel } from '../kube/locate.js';
import { annotationOf, labelOf, refOf, type KubeObject, type ObjectRef } from '../kube/object.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { unique } from '../system/collections.js';
import { at, clone, isObject, objectAt, parseJson, put, stringAt, walkObjects } from '../system/json.js';
import type { AppContext, AppInput, ClusterContext, Deployer, RecordState, Writer } from './deployer.js';
import { runAndReadBack } from './read-back.js';
import { runTool, secondsLeft, supplyKinds, withToolMetadata } from './tool.js';

const MANAGER = 'kapp';
const APP_LABEL = 'kapp.k14s.io/app';

const identity = (installation: InstallationOf<'kapp'>) => [
  `--app=${kappAppOf(installation).name}`,
  `--namespace=${kappAppOf(installation).namespace}`,
  ...[installation.deployer.options.previousApp ?? []].flat().map((name) => `--prev-app=${name}`),
  '--yes',
];

/** kapp puts its labels into selectors, pod templates and claim templates too. */
function withKappsLabels(desired: KubeObject, live: KubeObject | undefined): KubeObject {
  const adapted = clone(
    withToolMetadata(desired, live, /^kapp\.k14s\.io\/(app|association|identity|original.*|nonce)$/),
  );
  walkObjects(live?.spec, (labels, path) => {
    const keys = [APP_LABEL, 'kapp.k14s.io/association'].filter((key) => labels[key]);
    const [parent, field] = [at(adapted.spec, ...path.slice(0, -1)), path.at(-1)];
    if (keys.length === 0 || field === undefined || !isObject(parent)) return;
    // A claim template seldom has labels of its own.
    put(parent, field, { ...objectAt(parent, field), ...Object.fromEntries(keys.map((key) => [key, labels[key]])) });
  });
  return adapted;
}

const writer = ({ deployer }: InstallationOf<'kapp'>): Writer => ({
  manager: MANAGER,
  serverSide: false,
  hasLastWord: true,
  adapt: withKappsLabels,
  replaces: (desired) => {
    const strategy = annotationOf(desired, 'kapp.k14s.io/update-strategy') ?? deployer.options.rawOptions?.join() ?? '';
    return strategy.includes('always-replace') ? 'always' : /fallback-on-replace|^skip$/.test(strategy);
  },
});

/** On each object that kapp has applied itself. */
const IDENTITY = 'kapp.k14s.io/identity';

const hasOrder = (manifests: Manifest[]) =>
  manifests.some(({ source }) =>
    Object.keys(source().metadata.annotations ?? {}).some((key) => key.startsWith('kapp.k14s.io/change-rule')),
  );

export const kapp: Deployer<'kapp'> = {
  hasTool: true,
  isIndirect: true,
  writer,
  mayWait: (_, { objects, extras }) => hasOrder([...objects, ...extras]),
  inspect: async (installation, cluster, isKnown) =>
    isKnown ? {} : { foreign: await existingApp(installation, cluster) },

  apply: (installation, input, app) =>
    runAndReadBack(input.objects, writer(installation), app, () => runKapp(installation, input, app)),

  async uninstall(installation, deletable, app) {
    await unlabelClaims(installation, deletable, app);
    await runTool(
      installation,
      {
        mayWait: true,
        args: () => [
          'delete',
          ...identity(installation),
          `--wait=${app.options.wait}`,
          '--tty',
          ...(installation.deployer.options.deleteOptions ?? []),
        ],
      },
      app,
    );
  },
};

/** The label of the objects of a kapp app of this name or its earlier one, which kapp notes in a ConfigMap. */
async function labelOfApp(installation: InstallationOf<'kapp'>, client: Client) {
  const { name, namespace } = kappAppOf(installation);
  const names = [name, installation.deployer.options.previousApp ?? []]
    .flat()
    .flatMap((each) => [`${each}.apps.k14s.io`, each]);
  const records = await Promise.all(names.map((each) => client.get({ resource: CONFIG_MAPS, namespace, name: each })));
  const spec = parseJson(
    stringAt(
      records.find((each) => labelOf(each, 'kapp.k14s.io/is-app') !== undefined),
      'data',
      'spec',
    ) ?? '',
  );
  const [key, value] = ['labelKey', 'labelValue'].map((field) => stringAt(spec, field));
  if (!key || !value) return undefined;
  return { key, selector: `${key}=${value}`, namespaces: unique([namespace, installation.namespace]) };
}

/** A StatefulSet copies kapp's label to its claims. kapp would wait for ever for them to go, or with --apply-ignored delete them. */
async function unlabelClaims(
  installation: InstallationOf<'kapp'>,
  deletable: ObjectRef[],
  { client }: ClusterContext,
): Promise<void> {
  const label = await labelOfApp(installation, client);
  if (!label) return;
  const namespaces = unique([...label.namespaces, ...deletable.flatMap(({ namespace }) => namespace ?? [])]);
  const lists = namespaces.map((namespace) =>
    client
      .list({ resource: CLAIMS, namespace }, { labelSelector: label.selector, metadataOnly: true })
      .catch(ignoring(403)),
  );
  const claims = (await Promise.all(lists))
    .flatMap((list) => list?.items ?? [])
    .filter((each) => !annotationOf(each, IDENTITY));
  const patch = { metadata: { labels: { [label.key]: null } } };
  await Promise.all(
    claims.map(({ metadata }) => client.mergePatch({ resource: CLAIMS, ...metadata }, patch).catch(ignoring(404))),
  );
}

async function existingApp(
  installation: InstallationOf<'kapp'>,
  { client }: ClusterContext,
): Promise<RecordState['foreign']> {
  const label = await labelOfApp(installation, client);
  if (!label) return undefined;
  const labelled = await findByLabel(label.selector, label.namespaces, client);
  // Controllers copy the label to what they make, and kapp itself decides how many versions of an object it keeps.
  const isDeployed = (live: KubeObject) =>
    annotationOf(live, IDENTITY) &&
    !live.metadata.ownerReferences &&
    annotationOf(live, 'kapp.k14s.io/versioned') === undefined;
  return { refs: labelled.filter(isDeployed).map(refOf) };
}

async function runKapp(
  installation: InstallationOf<'kapp'>,
  { objects: manifests, extras }: AppInput,
  app: AppContext,
) {
  const served = await supplyKinds(manifests, MANAGER, app);
  const { intoNs, rawOptions = [] } = installation.deployer.options;
  const objects = [...served, ...extras].map(objectOf);
  const isOrdered = hasOrder([...served, ...extras]);
  // kapp refuses the objects of its other apps, which is right unless they are this release's anyway.
  const labelled = served.flatMap(({ live }) => (live && labelOf(live, APP_LABEL) ? [live] : []));
  const mayOverride =
    labelled.length > 0 && (app.options.adopt || labelled.every((live) => isOwnedByRelease(live, app.release)));
  const args = () => [
    ...[
      'deploy',
      ...identity(installation),
      '--file=-',
      `--wait=${isOrdered}`,
      `--wait-timeout=${secondsLeft(app)}`,
      '--tty',
    ],
    ...(intoNs ? [`--into-ns=${intoNs}`] : []),
    ...(mayOverride ? ['--dangerous-override-ownership-of-existing-resources'] : []),
    ...rawOptions,
  ];
  await runTool(installation, { args, mayWait: isOrdered, input: writeYamlStream(objects) }, app);
}
