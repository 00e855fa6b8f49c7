// Gives a pod what it needs before its app is deployed.
import { applyObjects } from '../../deployers/apply.js';
import { objectOf, type Manifest } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { readLive } from '../../kube/locate.js';
import { withMarks } from '../../kube/marks.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { withConfigNames } from '../../kube/pod-config.js';
import { objectAfter } from '../../plan/decide/objects.js';
import { stepsOf } from '../../plan/plan.js';
import { done } from '../../plan/results.js';
import { suppliesFor, type Supplies, type SupplyingApp } from './plan.js';
import type { ClusterApp } from '../../cluster/access.js';
import { manifestOf } from '../../cluster/manifests.js';
import { applyOwn, type AppRun } from '../../cluster/apply/run.js';

export const supplyingApp = ({ job, cluster }: AppRun): SupplyingApp => ({
  observed: job.observed,
  steps: stepsOf(job.steps, 'object'),
  release: cluster.release,
});

/** Returns the object as it has to be in order to use its supplies. */
export async function supply(user: KubeObject, purpose: 'hook' | 'canary', run: AppRun, app: ClusterApp) {
  const { early, copies } = suppliesFor(user, purpose, supplyingApp(run));
  await createEarly(early, run, app);
  const made = copies.flatMap((copy) => {
    const manifest = copyOf(copy, run);
    return manifest ? { ...copy, manifest } : [];
  });
  run.temporaries.note(made.map(({ ref }) => ref));
  await applyOwn(
    made.map(({ manifest }) => manifest),
    app,
  );
  return withConfigNames(user, new Map(made.map(({ of, ref }) => [keyOf(of.ref), ref.name])));
}

/** They are written in the name of the app's deployer, which goes on from there. */
async function createEarly(early: Supplies['early'], run: AppRun, app: ClusterApp): Promise<void> {
  const { bundled, installation, steps } = run.job;
  const found = await Promise.all(early.map(({ ref }) => readLive(ref, app.client, { metadataOnly: true })));
  const missing = early.flatMap((each, index) => (found[index] ? [] : manifestOf(bundled, each, app.release, true)));
  const { objects, error } = await applyObjects(missing, deployerOf(installation).writer(installation).manager, app);
  const created = new Set(objects.map(({ ref }) => keyOf(ref)));
  run.results.push(...stepsOf(steps, 'object').flatMap((step) => (created.has(keyOf(step.ref)) ? done(step) : [])));
  if (error) throw error;
}

/** It has no labels or annotations, on which some controller might act. The cluster fills a token's Secret itself. */
function copyOf({ of, ref }: Supplies['copies'][number], { job, cluster }: AppRun): Manifest | undefined {
  const original = manifestOf(job.bundled, of, cluster.release);
  const { type, data, binaryData } = of.dryRun ? objectAfter(of, of.dryRun) : objectOf(original);
  if (type === 'kubernetes.io/service-account-token') return undefined;
  const { apiVersion, kind, name } = ref;
  const copy = withMarks({ apiVersion, kind, metadata: { name }, type, data, binaryData }, cluster.release);
  return { file: of.file, ref, source: () => copy, write: true };
}
