import { annotationOf, labelOf, type KubeObject } from '../kube/object.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { desiredOf } from '../release/plan/item.js';
import { isMarked } from '../release/release.js';
import { at, clone, isObject, put, walkObjects } from '../system/json.js';
import type { Deployer, InstallationOf } from './deployer.js';
import { runTool, secondsLeft, supplyKinds, withToolsNotes } from './tool.js';

const MANAGER = 'kapp';
const APP_LABEL = 'kapp.k14s.io/app';

const appName = ({ app, deployer }: InstallationOf<'kapp'>) => deployer.options.app ?? app;
const homeOf = ({ namespace, deployer }: InstallationOf<'kapp'>) => deployer.options.appNamespace ?? namespace;
const identity = (installation: InstallationOf<'kapp'>) => [
  `--app=${appName(installation)}`,
  `--namespace=${homeOf(installation)}`,
  ...[installation.deployer.options.previousApp ?? []].flat().map((name) => `--prev-app=${name}`),
  '--yes',
];

/** kapp puts its labels into selectors and pod templates too. */
function withKappsLabels(desired: KubeObject, live: KubeObject | undefined): KubeObject {
  const adapted = clone(withToolsNotes(desired, live, /^kapp\.k14s\.io\/(app|association|identity|original.*|nonce)$/));
  walkObjects(live?.spec, (labels, path) => {
    const holder = at(adapted.spec, ...path);
    for (const key of [APP_LABEL, 'kapp.k14s.io/association'])
      if (labels[key] && isObject(holder)) put(holder, key, labels[key]);
  });
  return adapted;
}

export const kapp: Deployer<'kapp'> = {
  hasTool: true,
  isIndirect: true,
  spare: { 'kapp.k14s.io/delete-strategy': 'orphan' },
  noHandover: 'kapp puts its own label into selectors, which cannot be changed afterwards',

  writer: ({ deployer }) => ({
    manager: MANAGER,
    serverSide: false,
    hasLastWord: true,
    adapt: withKappsLabels,
    replaces: (desired) => {
      const strategy =
        annotationOf(desired, 'kapp.k14s.io/update-strategy') ?? deployer.options.rawOptions?.join() ?? '';
      return /fallback-on-replace|always-replace|^skip$/.test(strategy);
    },
  }),

  record: (installation) => `kapp app ${homeOf(installation)}/${appName(installation)}`,

  async apply(installation, { items, extras }, work) {
    await supplyKinds(items, MANAGER, work);
    const { intoNs, rawOptions = [] } = installation.deployer.options;
    const objects = [...items, ...extras].map(desiredOf);
    const isOrdered = objects.some((object) =>
      Object.keys(object.metadata.annotations ?? {}).some((key) => key.startsWith('kapp.k14s.io/change-rule')),
    );
    // kapp refuses the objects of its other apps, which is right unless they are this release's anyway.
    const labelled = items.flatMap(({ live }) => (live && labelOf(live, APP_LABEL) ? [live] : []));
    const mayOverride =
      labelled.length > 0 && (work.options.adopt || labelled.every((live) => isMarked(live, work.release)));
    const args = () => [
      ...[
        'deploy',
        ...identity(installation),
        '--file=-',
        `--wait=${isOrdered}`,
        `--wait-timeout=${secondsLeft(work)}`,
        '--tty',
      ],
      ...(intoNs ? [`--into-ns=${intoNs}`] : []),
      ...(mayOverride ? ['--dangerous-override-ownership-of-existing-resources'] : []),
      ...rawOptions,
    ];
    await runTool(installation, { args, input: writeYamlStream(objects) }, work);
  },

  async uninstall(installation, _, work) {
    await runTool(
      installation,
      {
        args: () => [
          'delete',
          ...identity(installation),
          `--wait=${work.options.wait}`,
          '--tty',
          ...(installation.deployer.options.deleteOptions ?? []),
        ],
      },
      work,
    );
  },
};
