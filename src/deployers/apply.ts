import { objectOf, type Manifest } from '../bundle/manifest.js';
import { ApiError, describeWarning } from '../kube/api-error.js';
import { conditionOf } from '../kube/object.js';
import { CRD, inWaves } from '../kube/kinds.js';
import { addressOf } from '../kube/locate.js';
import { describeRef, groupKind, type KubeObject } from '../kube/object.js';
import { warn } from '../system/context.js';
import { failure, settle } from '../system/errors.js';
import type { AppContext, AppliedObject, ApplyResult, Deployer, Writer } from './deployer.js';
import { lookUpKind } from './kinds.js';
import { retryUntil } from './retry.js';

export const OWN_WRITER: Writer = { manager: 'waybill', serverSide: true };

export const apply: Deployer<'apply'> = {
  writer: () => OWN_WRITER,
  apply: (_, { objects }, app) => applyObjects(objects, OWN_WRITER.manager, app),
};

/** Applies the objects that need it, wave by wave, and each wave concurrently. It stops after a wave with a failure. */
export async function applyObjects(manifests: Manifest[], manager: string, app: AppContext): Promise<ApplyResult> {
  const applied: AppliedObject[][] = [];
  for (const wave of inWaves(
    manifests.filter(({ write }) => write),
    ({ ref }) => ref,
  )) {
    const written = await settle(wave.map((manifest) => applyObject(manifest, manager, app)));
    applied.push(written.values);
    const crds = written.values.filter(({ ref }) => groupKind(ref) === CRD);
    const error = written.error ?? (await settle(crds.map((crd) => waitUntilEstablished(crd, app)))).error;
    if (error) return { objects: applied.flat(), error };
  }
  return { objects: applied.flat() };
}

function applyObject(manifest: Manifest, manager: string, app: AppContext): Promise<AppliedObject> {
  return retryUntil<AppliedObject>(app, async () => {
    const served = await lookUpKind(manifest, app);
    if (typeof served === 'string') return served;
    const { file, ref, resource } = served;
    try {
      const options = { manager, force: true, metadataOnly: true };
      const onWarning = (text: string) => warn(app.context, describeWarning([ref], text));
      const live = await app.client.with({ onWarning }).apply(addressOf(served, resource), objectOf(served), options);
      return { file, ref, resource, live, writtenAt: performance.now(), isVerified: true };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Another app may be about to supply a namespace, a role or a service account, or to start a webhook.
      const isEarly = error.webhookIsDown || error.status === 404 || error.says(/serviceaccount ".*" not found/);
      if (isEarly) return `the cluster to accept ${describeRef(ref)}: ${error.message}`;
      throw failure('object-rejected', `The cluster rejected ${describeRef(ref)}: ${error.message}`, error);
    }
  });
}

async function waitUntilEstablished(crd: AppliedObject, app: AppContext): Promise<void> {
  const name = describeRef(crd.ref);
  await retryUntil(app, async () => {
    const live: KubeObject | undefined = crd.resource && (await app.client.get(addressOf(crd, crd.resource)));
    const names = conditionOf(live, 'NamesAccepted');
    if (names?.status === 'False')
      throw failure('object-rejected', `The cluster does not accept ${name}: ${names.text}`);
    return conditionOf(live, 'Established')?.status === 'True' ? undefined : `${name} to be established.`;
  });
}
