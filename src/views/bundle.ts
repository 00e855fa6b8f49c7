import type { BundleDescription } from '../commands/results.js';
import { keyOf } from '../kube/object.js';
import { groupBy, unique } from '../system/collections.js';
import { toSecond } from '../system/time.js';
import { count, some } from '../system/words.js';
import { folded, table, title, type Block } from './blocks.js';
import { leftOutTable } from './changes.js';

const objectsIn = (apps: { objects: unknown[] }[]) => apps.reduce((sum, app) => sum + app.objects.length, 0);

export function bundleView(heading: string, bundle: BundleDescription, refs: string[]): Block[] {
  const { origin, tools, time, cached, checks = {} } = bundle.provenance;
  const apps = bundle.profiles.flatMap((profile) => profile.apps);
  const images = unique(apps.flatMap((app) => app.images)).sort();
  const partial = unique(bundle.profiles.flatMap((each) => (each.partial ? each.apps.map(({ name }) => name) : [])));
  const leftOut = bundle.profiles.flatMap(({ preview }) => preview?.leftOut ?? []);
  const versions = Object.entries(tools).map(([tool, version]) => `${tool} ${version}`);
  return [
    title(
      `${heading} ${bundle.name}: ${count(objectsIn(apps), 'object')} in ${count(bundle.profiles.length, 'profile')}`,
      'good',
    ),
    {
      type: 'facts',
      facts: [
        ['Digest', bundle.digest],
        ...refs.map((ref): [string, string] => ['Reference', ref]),
        bundle.signer
          ? ['Signed by', bundle.signer]
          : [
              'Signed',
              bundle.signed ? 'yes. To verify by whom, give "inspect" --verify-key or --signer-repo.' : undefined,
            ],
        ['Holds', partial.length > 0 ? `only ${some(partial)}. A deploy leaves all other apps alone.` : undefined],
        ['Needs secrets', some(unique(apps.flatMap(({ supplied = [] }) => supplied)), 40)],
        ['Parent', origin.parent],
        ['Repository', origin.repository],
        ['Commit', origin.commit && `${origin.commit}${origin.dirty ? ', with uncommitted changes' : ''}`],
        ['Rendered', time && `${toSecond(time)} by ${origin.actor ?? 'unknown'}`],
        ['Run', origin.run],
        ['Tools', versions.join(', ')],
        ['From cache', some(cached)],
        ['Checks passed', some(unique(Object.values(checks).flatMap((passed) => passed.map(({ name }) => name))), 10)],
      ],
    },
    ...table(
      ['Profile', 'Home namespace', 'Apps', 'Objects'],
      bundle.profiles.map(({ name, namespace, apps }) => [
        name,
        namespace,
        String(apps.length),
        String(objectsIn(apps)),
      ]),
    ),
    ...appTable(bundle),
    ...folded(
      count(images.length, 'image'),
      table(
        ['Image'],
        images.map((image) => [image]),
      ),
    ),
    ...leftOutTable([...new Map(leftOut.map((ref) => [keyOf(ref), ref])).values()]),
  ];
}

/** One row for an app that is alike in all profiles. Otherwise a row for each variant, with its profiles. */
function appTable({ profiles }: BundleDescription): Block[] {
  const variants = profiles.flatMap((profile) =>
    profile.apps.map((app) => ({
      name: app.name,
      profile: profile.name,
      cells: [
        app.name,
        app.deployer,
        String(app.objects.length),
        app.sealed ? String(app.sealed) : '',
        app.namespace === profile.namespace ? '' : app.namespace,
        app.needs.join(', '),
      ],
    })),
  );
  const apps = [...groupBy(variants, ({ name }) => name).values()];
  const rows = apps.flatMap((app) =>
    [...groupBy(app, ({ cells }) => cells.join('\n')).values()].map((alike) => [
      ...alike[0].cells,
      alike.length === profiles.length ? '' : some(alike.map(({ profile }) => profile)),
    ]),
  );
  const columns = ['App', 'Deployer', 'Objects', 'Sealed', 'Own namespace', 'Needs', 'In profiles'];
  return folded(count(apps.length, 'app'), table(columns, rows));
}
