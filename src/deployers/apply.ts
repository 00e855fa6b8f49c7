import { objectOf, type Manifest } from '../bundle/manifest.js';
import { ApiError, describeWarning } from '../kube/api-error.js';
import { CRD, inWaves } from '../kube/kinds.js';
import { addressOf } from '../kube/locate.js';
import { conditionOf, describeRef, groupKind, keyOf, type KubeObject, type ObjectRef } from '../kube/object.js';
import { refusalOf } from '../kube/transport.js';
import { warn } from '../system/context.js';
import { failure, settle } from '../system/errors.js';
import type { AppContext, AppliedObject, ApplyResult, Deployer, Writer } from './deployer.js';
import { waitsForConfig, waitsForOwnApp, type HeldBack } from './held-back.js';
import { awaitKinds, lookUpKind, type Served } from './kinds.js';
import { retryUntil } from './retry.js';

export const OWN_WRITER: Writer = { manager: 'waybill', serverSide: true };

export const apply: Deployer<'apply'> = {
  writer: () => OWN_WRITER,
  apply: (_, { objects }, app) => applyObjects(objects, OWN_WRITER.manager, app),
};

/**
 * Applies the objects that need it, wave by wave, and each wave concurrently. It stops after a wave with a failure.
 * An object that waits for a later wave, as for the Deployment of its webhook, gets its turn at the end.
 */
export async function applyObjects(
  manifests: Manifest[],
  manager: string,
  app: AppContext,
  mayHoldBack = true,
): Promise<ApplyResult> {
  const applied: AppliedObject[] = [];
  const held: HeldBack[] = [];
  const due = manifests.filter(({ write }) => write);
  const waves = inWaves(due, ({ ref }) => ref);
  for (const [index, wave] of waves.entries()) {
    const later = mayHoldBack ? waves.slice(index + 1).flat() : [];
    const tasks = wave.map(async (manifest) => {
      if (held.length > 0 && waitsForConfig(manifest, held, manifests)) return { manifest };
      const isHeld = (error: ApiError) => later.length > 0 && waitsForOwnApp(manifest, error, manifests, later);
      return applyObject(manifest, manager, { isHeld, mayBeEnabled: patienceFor(manifest, due) }, app);
    });
    const { values, error: rejection } = await settle<AppliedObject | HeldBack>(tasks);
    const written = values.filter((each) => 'live' in each);
    for (const each of written) applied.push(each);
    held.push(...values.filter((each) => 'manifest' in each));
    const crds = written.filter(({ ref }) => groupKind(ref) === CRD);
    const error = rejection ?? (await settle(crds.map((crd) => waitUntilEstablished(crd, app)))).error;
    if (error) return { objects: applied, error };
  }
  if (held.length === 0) return { objects: applied };
  const rest = await applyObjects(
    held.map(({ manifest }) => manifest),
    manager,
    app,
    false,
  );
  return { ...rest, objects: [...applied, ...rest.objects] };
}

/** How long the server may take to act on a CRD, a quota or a policy that has just been written. */
const TAKES_EFFECT = 10_000;

/** Says whether a rejected object may still be accepted. When another app writes what enables it, only the timeout tells. */
function patienceFor({ enabledBy }: Manifest, own: Manifest[]): () => boolean {
  const isOwn = enabledBy?.every((key) => own.some(({ ref }) => keyOf(ref) === key));
  const deadline = isOwn ? performance.now() + TAKES_EFFECT : Infinity;
  return () => enabledBy !== undefined && performance.now() < deadline;
}

interface Waiting {
  isHeld: (error: ApiError) => boolean;
  mayBeEnabled: () => boolean;
}

function applyObject(manifest: Manifest, manager: string, { isHeld, mayBeEnabled }: Waiting, app: AppContext) {
  return retryUntil<AppliedObject | HeldBack>(app, async () => {
    const served = await lookUpKind(manifest, app);
    if (typeof served === 'string') return served;
    const { file, ref, resource } = served;
    try {
      const options = { manager, force: true, metadataOnly: true };
      const onWarning = (text: string) => warn(app.context, describeWarning([ref], text));
      if (manifest.needsSecondApply) await app.client.apply(addressOf(served, resource), objectOf(served), options);
      const live = await app.client.with({ onWarning }).apply(addressOf(served, resource), objectOf(served), options);
      return { file, ref, resource, live, writtenAt: performance.now(), isVerified: true };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isHeld(error)) return { manifest, error };
      // Another app may be about to supply a namespace, a role or a service account, or to start a webhook.
      const isEarly = error.webhookIsDown || error.status === 404 || error.says(/serviceaccount ".*" not found/);
      if (isEarly || mayBeEnabled()) return waitingFor(ref, error);
      throw failure('object-rejected', `The cluster rejected ${describeRef(ref)}: ${error.message}`, error);
    }
  });
}

const waitingFor = (ref: ObjectRef, { message }: ApiError) => `the cluster to accept ${describeRef(ref)}: ${message}`;

/** Adds to an object what a tool would have, for an apply in that tool's name. */
export const adaptedBy =
  ({ adapt }: Writer) =>
  (each: Manifest): Manifest => ({
    ...each,
    source: () => adapt?.(each.source(), each.live, each.file.role) ?? each.source(),
  });

/** A tool gives up on an object that the server rejects. So what makes room for one is applied first, and waited for. */
export async function makeRoom(manifests: Manifest[], writer: Writer, app: AppContext): Promise<void> {
  const { manager } = writer;
  const waiting = manifests.filter(({ enabledBy }) => enabledBy);
  const keys = new Set(waiting.flatMap(({ enabledBy = [] }) => enabledBy));
  const enablers = manifests.filter(({ ref }) => keys.has(keyOf(ref))).map(adaptedBy(writer));
  const { error } = await applyObjects(enablers, manager, app);
  if (error) throw error;
  // It may have lost a version.
  if (enablers.some(({ ref }) => groupKind(ref) === CRD)) app.client.discovery.forget();

  const accepted = async (manifest: Served, mayBeEnabled: () => boolean) => {
    const options = { manager, force: true, dryRun: true, metadataOnly: true };
    const answer = await app.client
      .apply(addressOf(manifest, manifest.resource), objectOf(manifest), options)
      .catch(refusalOf);
    // A missing namespace may be the tool's to create, and a webhook its to start.
    const isRejected = answer instanceof ApiError && answer.status !== 404 && !answer.webhookIsDown;
    return isRejected && mayBeEnabled() ? waitingFor(manifest.ref, answer) : undefined;
  };
  const waits = (await awaitKinds(waiting, app)).map((each) => {
    const mayBeEnabled = patienceFor(each, manifests);
    return retryUntil(app, () => accepted(each, mayBeEnabled));
  });
  await Promise.all(waits);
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
