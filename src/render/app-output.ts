import { appliesServerSide } from '../bundle/deployers.js';
import type { RegistryContext } from '../clients/oci/registry.js';
import type { App, Profile } from '../config/model.js';
import type { Context } from '../system/context.js';
import { WaybillError } from '../system/errors.js';
import { withTempFolder } from '../system/temp.js';
import { renderApp, type AppOutput } from './app.js';
import { throughCache } from './cache/cached-app.js';
import { Reads } from './cache/reads.js';
import type { CacheStore } from './cache/store.js';
import { findRepeatedEntries } from './checks/consistency.js';
import { checkObject } from './checks/objects.js';
import { Sources } from './sources.js';

export interface AppRequest {
  app: App;
  profile: Profile;
  images: Record<string, string>;
  store?: CacheStore;
}

/** One app's checked output: its sources are fetched, and then its steps run unless the cache has their result. */
export async function appOutput(request: AppRequest, context: RegistryContext): Promise<AppOutput> {
  if (!request.app.fetch?.length) return fromSources(request, undefined, context);
  const { fetchSources } = await import('./fetch/index.js');
  return withTempFolder(async (folder) => {
    const fetched = await fetchSources(request.app, folder, context);
    const output = await fromSources(request, folder, context);
    return { ...output, dependencies: [...fetched, ...output.dependencies] };
  });
}

function fromSources(request: AppRequest, fetched: string | undefined, context: Context): Promise<AppOutput> {
  const { app, profile, images } = request;
  const store = app.cache === false ? undefined : request.store;
  const sources = new Sources(app.folder, fetched, context);
  const reads = new Reads(sources, context, store !== undefined);
  const render = async (inner: Context) =>
    validated(await renderApp({ ...inner, app, profile, images, sources, reads }), profile, inner);
  return store ? throughCache({ ...request, reads, store }, render, context) : render(context);
}

function validated(output: AppOutput, { kubeVersion }: Profile, context: Context): AppOutput {
  const { app, pieces } = output;
  const problems = pieces.flatMap((piece) => checkObject(piece, kubeVersion));
  const repeated = pieces.flatMap(findRepeatedEntries);
  if (appliesServerSide(app.deployer)) problems.push(...repeated);
  else for (const problem of repeated) context.emit({ type: 'warning', ...problem });
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
  return output;
}
