import type { BundleDescription } from '../commands/results.js';
import { keyOf } from '../kube/object.js';
import { unique } from '../system/collections.js';
import { toSecond } from '../system/time.js';
import { count, some } from '../system/words.js';
import { table, title, type Block } from './blocks.js';
import { leftOutTable } from './changes.js';

export function bundleView(heading: string, bundle: BundleDescription, refs: string[]): Block[] {
  const { origin, tools, time, cached, checks = {} } = bundle.provenance;
  const apps = bundle.profiles.flatMap((profile) => profile.apps.map((app) => ({ ...app, profile: profile.name })));
  const objects = apps.reduce((sum, app) => sum + app.objects.length, 0);
  const partial = unique(bundle.profiles.flatMap((each) => (each.partial ? each.apps.map(({ name }) => name) : [])));
  const leftOut = bundle.profiles.flatMap(({ preview }) => preview?.leftOut ?? []);
  const versions = Object.entries(tools).map(([tool, version]) => `${tool} ${version}`);
  return [
    title(
      `${heading} ${bundle.name}: ${count(objects, 'object')} in ${count(bundle.profiles.length, 'profile')}`,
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
              bundle.signed ? 'yes, not verified. Pass --verify-key or --signer-repo to verify it.' : undefined,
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
      ['Profile', 'App', 'Namespace', 'Deployer', 'Objects', 'Sealed', 'Needs'],
      apps.map((app) => [
        app.profile,
        app.name,
        app.namespace,
        app.deployer,
        String(app.objects.length),
        app.sealed ? String(app.sealed) : '',
        app.needs.join(', '),
      ]),
    ),
    ...table(
      ['Image'],
      unique(apps.flatMap(({ images }) => images))
        .sort()
        .map((image) => [image]),
    ),
    ...leftOutTable([...new Map(leftOut.map((ref) => [keyOf(ref), ref])).values()]),
  ];
}
