// Hands one app to its deployer, and turns what that returns into the results of the app's steps.
import type { BundledApp } from '../../bundle/app.js';
import type { Installation } from '../../bundle/installation.js';
import { openRulesOf, type AppliedObject, type ApplyResult, type Manifest } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { admitted } from '../../deployers/turns.js';
import { fieldsOf } from '../../kube/drift.js';
import { keyOf } from '../../kube/object.js';
import { mayHaveOpenFields } from '../../kube/open-fields.js';
import { stampFor } from '../../plan/decide/objects.js';
import type { ObservedApp } from '../../plan/observation.js';
import { stepsOf, type Step } from '../../plan/plan.js';
import type { StepResult } from '../../plan/results.js';
import { settle, type WaybillError } from '../../system/errors.js';
import type { ClusterApp } from '../access.js';
import type { Update } from '../health/services.js';
import { isShortLived } from '../manifests.js';
import type { LiveValues } from '../observe/live-values.js';
import { prepareObject } from './prepare.js';

/** One app of a plan. */
export interface AppJob {
  bundled: BundledApp;
  installation: Installation;
  observed: ObservedApp;
  steps: Step[];
  objects: Manifest[];
  /** Those of them that exist and change. */
  updates: Update[];
  /** What its tool gets beside them. */
  extras: Manifest[];
  /** All its hooks and tests, as the bundle has them. */
  hooks: Manifest[];
}

export interface DeployerOutcome {
  steps: StepResult[];
  objects: AppliedObject[];
  error?: WaybillError;
  /** It has failed, and is known to have changed no object. */
  stoppedEarly?: boolean;
}

/** `around` is called when the app's turn has come, with what runs the deployer. */
export function runDeployer(
  job: AppJob,
  liveValues: LiveValues,
  app: ClusterApp,
  around: (deploy: () => Promise<DeployerOutcome>) => Promise<DeployerOutcome>,
): Promise<DeployerOutcome> {
  const { hasTool, mayWait } = deployerOf(job.installation);
  const run = () => around(() => runNow(job, liveValues, app));
  return hasTool ? admitted(app, mayWait?.(job.installation, job) ?? false, run) : run();
}

async function runNow(job: AppJob, liveValues: LiveValues, app: ClusterApp): Promise<DeployerOutcome> {
  const { bundled, installation, observed } = job;
  const deployer = deployerOf(installation);
  const writer = deployer.writer(installation);
  // Read as late as possible: the apps that this one needed may have taken minutes, in which an HPA has moved on.
  const refresh = async (manifest: Manifest): Promise<Manifest> => {
    const { file, ref, source, live, write, fromLive } = manifest;
    if (!write && !deployer.isIndirect) return manifest;
    const hasLiveValues = deployer.isIndirect ? (file.generated ?? live?.metadata.generation) : fromLive;
    const isOpen = () => live && mayHaveOpenFields(ref, source, openRulesOf(manifest, writer));
    if (!hasLiveValues && !isOpen()) return manifest;
    const now = await liveValues.read(manifest, writer);
    return { ...manifest, live: now.live, fromLive: now.fromLive };
  };
  const [refreshed, extras] = await Promise.all([
    Promise.all(job.objects.map(refresh)),
    Promise.all(job.extras.map(refresh)),
  ]);
  const objects = refreshed.filter((each) => each.write || each.live !== undefined || !isShortLived(each));
  // With every Job done and gone there is nothing to apply, which kapp and k0s would refuse. Helm still has its hooks.
  if (objects.length === 0 && observed.objects.length + job.hooks.length > 0 && !deployer.hooks)
    return { steps: stepResults(job, { objects: [] }, new Set()), objects: [] };

  const planned = new Map(stepsOf(job.steps, 'object').map((step) => [keyOf(step.ref), step]));
  const prepared = await settle(
    objects.map((each) => prepareObject(each, writer.manager, planned.get(keyOf(each.ref)), app)),
  );
  const result: ApplyResult = prepared.error
    ? { objects: [], error: prepared.error }
    : await deployer.apply(installation, { ...bundled, files: observed.files, objects: prepared.values, extras }, app);
  const removed = new Set(
    prepared.values.map(({ ref }) => keyOf(ref)).filter((key) => planned.get(key)?.action === 'recreate'),
  );
  const hasPrepared = removed.size > 0 || [...planned.values()].some(({ resize }) => resize);
  const stoppedEarly = !hasPrepared && wroteNothing(result);
  return { steps: stepResults(job, result, removed), objects: result.objects, error: result.error, stoppedEarly };
}

/** After any other failure than a hook's or a plain refusal, a write may still be on its way. */
function wroteNothing({ objects, error, hooks = [], isIncomplete }: ApplyResult): boolean {
  const wasRefused = error?.problems.every(({ code }) => code === 'object-rejected') ?? false;
  return objects.length === 0 && !isIncomplete && (wasRefused || hooks.some(({ succeeded }) => !succeeded));
}

function stepResults({ steps, objects }: AppJob, result: ApplyResult, removed: Set<string>): StepResult[] {
  const byFile = new Map(result.objects.map((each) => [each.file, each]));
  const found = new Map(objects.map(({ ref, file }) => [keyOf(ref), byFile.get(file)]));
  const shortLived = new Set(objects.filter((each) => each.write && isShortLived(each)).map(({ ref }) => keyOf(ref)));
  return steps.flatMap((step): StepResult | [] => {
    if (step.type === 'deployer') return { step, outcome: result.error ? 'failed' : 'done' };
    if (step.type === 'hook' && !step.when) {
      const started = result.hooks?.find(({ kind, name }) => kind === step.ref.kind && name === step.ref.name);
      return result.error && !started ? [] : { step, outcome: started?.succeeded === false ? 'failed' : 'done' };
    }
    if (step.type !== 'object') return [];
    const key = keyOf(step.ref);
    const applied = found.get(key);
    // kapp and k0s also write objects that have not changed.
    if (!step.write)
      return applied ? { step, outcome: 'done', fields: fieldsOf(applied.live, step.forStatus?.open) } : [];
    if (!applied && !result.error && shortLived.has(key)) return { step, outcome: 'done' };
    if (!applied) return removed.has(key) ? { step, outcome: 'removed' } : [];
    const stamp = applied.isVerified ? stampFor(applied.file, applied.live) : undefined;
    const fields = fieldsOf(applied.live, step.forStatus?.open);
    return { step, outcome: 'done', stamp, fields, ref: keyOf(applied.ref) === key ? undefined : applied.ref };
  });
}
