// Deletes or restores the objects of a prune.
import { returnToHelmRelease } from '../../deployers/helm/adopted.js';
import { waitUntilGone } from '../../deployers/retry.js';
import { ApiError, ignoring } from '../../kube/api-error.js';
import { inWaves } from '../../kube/kinds.js';
import { ownershipPatch } from '../../kube/labels.js';
import { addressOf } from '../../kube/locate.js';
import { describeFinalizers, describeRef, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { byHelmRelease } from '../../kube/ownership.js';
import type { PruneChange } from '../../plan/change.js';
import { done, joinResults, type Results, type StepResult } from '../../plan/results.js';
import { asWaybillError, failure, settle, type WaybillError } from '../../system/errors.js';
import { mergePatch } from '../../system/json.js';
import type { Cluster, ClusterApp } from '../access.js';
import { Observer } from '../health/observer.js';
import { HealthWatch } from '../health/wait.js';
import { restoreObject } from './restore.js';

/** Deletes in the reverse of the order of applying, and stops after a wave with a failure. */
export async function deleteInWaves(changes: PruneChange[], app: ClusterApp): Promise<Results> {
  const waves: Partial<Results>[] = [];
  for (const wave of inWaves(changes, ({ ref }) => ref).reverse()) {
    const results = await Promise.all(wave.map((change) => deleteObject(change, app)));
    waves.push({ steps: results.map(({ result }) => result), errors: results.flatMap(({ error }) => error ?? []) });
    if (results.some(({ error }) => error)) break;
  }
  return joinResults(...waves);
}

/** An object only counts as deleted once it is gone. The operator that has to run its finalizer may be next. */
async function deleteObject(step: PruneChange, app: ClusterApp): Promise<{ result: StepResult; error?: WaybillError }> {
  const { resource, live } = step;
  if (!resource || !live) return { result: { step, outcome: 'forgotten' } };
  const address = addressOf(step, resource);
  let result: StepResult = { step, outcome: 'failed' };
  try {
    const lingering = live.metadata.deletionTimestamp
      ? live
      : await app.client.delete(address, { uid: live.metadata.uid });
    if (!lingering) return { result: done(step) };
    result = { step, outcome: 'terminating', reason: describeFinalizers(lingering) };
    if (app.options.wait || step.isAlwaysAwaited) await waitUntilGone(address, live.metadata.uid, app);
    // Some kinds answer with the deleted object although it is gone.
    else if (await app.client.get(address, { metadataOnly: true })) return { result };
    return { result: done(step) };
  } catch (error) {
    if (app.context.signal.aborted) return { result, error: asWaybillError(error) };
    const lead = error instanceof ApiError ? `Cannot delete ${describeRef(step.ref)}: ` : '';
    return { result, error: failure('prune-failed', lead + asWaybillError(error).message, error) };
  }
}

/** Restores objects, and waits for them as a deploy would. `labels` are left off. */
export async function restoreAll(
  changes: PruneChange[],
  originals: Map<string, KubeObject>,
  labels: string[],
  app: ClusterApp,
): Promise<Results> {
  const leftOff =
    labels.length > 0 ? { metadata: { labels: Object.fromEntries(labels.map((label) => [label, null])) } } : {};
  const restored = [];
  let error: WaybillError | undefined;
  for (const wave of inWaves(changes, ({ ref }) => ref)) {
    const tasks = wave.map(async (step) => {
      const saved = originals.get(keyOf(step.ref));
      const original = saved && (mergePatch(saved, leftOff) as KubeObject);
      return { step, ...(await restoreObject(step, original, app)) };
    });
    const settled = await settle(tasks);
    restored.push(...settled.values);
    error ??= settled.error;
  }
  error ??= (await settle([returnToHelm([...originals.values()], app)])).error;
  if (!error && app.options.wait) {
    using observer = new Observer(app);
    const subjects = restored.flatMap(({ step: { ref, resource }, live }) =>
      live ? { ref, resource, live, source: () => live } : [],
    );
    const health = new HealthWatch(subjects, { stableFor: app.options.stableFor, hasChanges: true }, observer, app);
    ({ error } = await settle([health.untilStable()]));
  }
  return joinResults({
    steps: restored.map(({ step, reason }) => ({ ...done(step), reason })),
    errors: error ? [error] : [],
  });
}

/** Lists restored objects in the Helm releases again that they were adopted from. */
async function returnToHelm(originals: KubeObject[], app: ClusterApp): Promise<void> {
  for (const { helmRelease, refs } of byHelmRelease(originals.map((live) => ({ ref: refOf(live), live }))))
    await returnToHelmRelease(helmRelease, refs, app);
}

/** What a `delete` keeps loses its ownership labels, so that any release can have it. */
export async function removeOwnership({ ref, resource }: PruneChange, { client }: Cluster): Promise<void> {
  if (resource) await client.mergePatch(addressOf({ ref }, resource), ownershipPatch()).catch(ignoring(404));
}
