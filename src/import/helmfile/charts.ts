import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { KubeObject } from '../../kube/object.js';
import { randomSecretKeys } from '../../kube/secrets.js';
import { cached } from '../../system/collections.js';
import { isWithin, type Context } from '../../system/context.js';
import { WaybillError } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { sha256 } from '../../system/hash.js';
import { stringAt } from '../../system/json.js';
import { withoutCredentials } from '../../system/redact.js';
import { some } from '../../system/words.js';
import { documentsIfAny } from '../../config/documents.js';
import { downloadFlags, type Flag, type TemplateCall } from './flags.js';
import type { Programs } from './program.js';
import type { Call } from './recorder.js';
import type { HelmfileRelease, State } from './state.js';

export interface ChartOnDisk {
  /** A folder or an archive. */
  file: string;
  /** Where it came from, unless it is part of the sources. */
  uri?: string;
}

/** A query can hold a key, so only its `ref` stays. */
function publicAddress(address: string): string {
  const [base = '', query] = withoutCredentials(address).split('?');
  const ref = new URLSearchParams(query).get('ref');
  return ref ? `${base}?ref=${ref}` : base;
}

/** Finds the chart that helmfile gave to Helm. One that Helm would download is downloaded, once for all releases. */
export function chartFinder(programs: Programs) {
  const downloads = new Map<string, Promise<string>>();
  return async (call: TemplateCall, flags: Flag[], release: HelmfileRelease, state: State): Promise<ChartOnDisk> => {
    const [alias = '', ...rest] = release.chart.split('/');
    const repository = state.repositories.find(({ name }) => name === alias);
    const address = repository?.url?.replace(/\/$/, '').replace(/^(?!\w+:\/\/)/, repository.oci ? 'oci://' : '');
    const remote = address ? [address, ...rest].join('/') : release.chart;
    const uri = remote.includes('://') ? publicAddress(remote) : `helmfile:${remote}`;
    const local = path.resolve(call.cwd, call.chart);
    if (statOf(local) || /^[./]/.test(call.chart))
      return { file: local, uri: isWithin(programs.folder, local) ? uri : undefined };

    const checks = [
      ...(repository?.verify ? ['--verify'] : []),
      ...(repository?.keyring ? [`--keyring=${path.resolve(call.cwd, repository.keyring)}`] : []),
    ];
    const args = ['pull', call.chart, ...checks, ...downloadFlags(flags)];
    const key = sha256([remote, ...args].join('\n')).slice(0, 16);
    const file = await cached(downloads, key, async () => {
      const folder = path.join(programs.folder, 'charts', key);
      mkdirSync(folder, { recursive: true });
      // A repository that the helmfile does not list is one that its user has added to Helm.
      const settings = repository || call.chart.includes('://') ? programs.helmSettings : {};
      await programs.helm(
        `Fetching the chart ${release.chart}`,
        [...args, `--destination=${folder}`],
        settings,
        release.place,
      );
      return path.join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
    });
    return { file, uri };
  };
}

/** To patch a chart, helmfile renders it first. That leaves no way to tell which of its passwords the chart would keep. */
export function assertNoRandomSecrets(release: HelmfileRelease, chart: string, calls: Call[], context: Context): void {
  const objectsIn = (folder: string) =>
    globSync('**', { cwd: folder, absolute: true })
      .flatMap((file) => documentsIfAny(file, context).map(({ value }) => value))
      .filter((value): value is KubeObject =>
        Boolean(stringAt(value, 'apiVersion') && stringAt(value, 'metadata', 'name')),
      );
  const [first, second] = calls.find(({ renders, args }) => renders && args.includes(chart))?.renders ?? [];
  const random = first && second ? randomSecretKeys(objectsIn(first), objectsIn(second)) : [];
  const problems = random.map(({ secret, keys }) => ({
    message: `Release "${release.name}" is patched by helmfile, so every deploy would give Secret "${secret.metadata.name}" a new value for ${some(keys)}. Set that in the values, or remove the patches.`,
    place: release.place,
  }));
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
}
