import type { Manifest } from '../bundle/manifest.js';
import type { ApiResource } from '../kube/kinds.js';
import { scoped } from '../kube/locate.js';
import type { AppContext } from './deployer.js';
import { retryUntil } from './retry.js';

export type Served = Manifest & { resource: ApiResource };

export const isServed = ({ ref, resource }: Manifest) => resource?.apiVersion === ref.apiVersion;

/** The object with its resource once the cluster serves its kind, or else what to wait for. */
export async function lookUpKind(manifest: Manifest, { client }: AppContext): Promise<Served | string> {
  const { apiVersion, kind } = manifest.ref;
  const found = await client.discovery.refresh(manifest.ref);
  if (found === 'absent') return `the cluster to serve ${kind} in ${apiVersion}. Check that some app installs its CRD.`;
  if (found === 'unavailable') return `the API ${apiVersion} to become available.`;
  return { ...manifest, resource: found, ref: scoped(manifest.ref, found) };
}

export const awaitKind = (manifest: Manifest, app: AppContext) =>
  retryUntil<Served>(app, () => lookUpKind(manifest, app));

export function awaitKinds(manifests: Manifest[], app: AppContext): Promise<Served[]> {
  return Promise.all(manifests.map((each) => awaitKind(each, app)));
}

/** Those of the objects whose kinds are served by now. */
export async function servedNow(manifests: Manifest[], app: AppContext): Promise<Served[]> {
  const found = await Promise.all(manifests.map((each) => lookUpKind(each, app)));
  return found.filter((each) => typeof each !== 'string');
}
