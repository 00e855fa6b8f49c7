// Gives a pod what it needs before its app is deployed.
import type { Manifest } from '../../bundle/manifest.js';
import type { ClusterApp } from '../../cluster/access.js';
import { applyOwn, type StepRun } from '../../cluster/apply/run.js';
import { applyObjects } from '../../deployers/apply.js';
import { deployerOf } from '../../deployers/index.js';
import { withOwnership } from '../../kube/labels.js';
import { readLive } from '../../kube/locate.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { withConfigNames } from '../../kube/pod-config.js';
import { objectAfter } from '../../plan/observation.js';
import type { Release } from '../../plan/release.js';
import { done } from '../../plan/results.js';
import type { Supplies } from './plan.js';

/** Returns the object as it has to be in order to use its supplies. */
export async function supply(user: KubeObject, { early, copies }: Supplies, run: StepRun, app: ClusterApp) {
  await createEarly(early, run, app);
  const made = copies.flatMap((copy) => {
    const manifest = copyOf(copy, app.release);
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
async function createEarly(early: Supplies['early'], run: StepRun, app: ClusterApp): Promise<void> {
  const { installation } = run.planned;
  const found = await Promise.all(early.map(({ ref }) => readLive(ref, app.client, { metadataOnly: true })));
  const missing = early.filter((_, index) => !found[index]);
  const { objects, error } = await applyObjects(missing, deployerOf(installation).writer(installation).manager, app);
  run.results.push(...missing.filter(({ key }) => objects.some(({ ref }) => keyOf(ref) === key)).map(done));
  if (error) throw error;
}

/** It has no labels or annotations, on which some controller might act. The cluster fills a token's Secret itself. */
function copyOf({ of, ref }: Supplies['copies'][number], release: Release): Manifest | undefined {
  const { type, data, binaryData } = objectAfter(of);
  if (type === 'kubernetes.io/service-account-token') return undefined;
  const { apiVersion, kind, name } = ref;
  const copy = withOwnership({ apiVersion, kind, metadata: { name }, type, data, binaryData }, release);
  return { file: of.file, ref, source: () => copy, write: true };
}
