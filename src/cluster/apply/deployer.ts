// Hands one app to its deployer, and turns what that returns into the results of the app's steps.
import { isShortLived, type Manifest } from '../../bundle/manifest.js';
import { ignoreRulesOf, type AppliedObject, type ApplyResult } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { admitted } from '../../deployers/turns.js';
import { naming } from '../../kube/api-error.js';
import { fieldsOf } from '../../kube/drift.js';
import { mayHaveIgnoredFields } from '../../kube/ignored-fields.js';
import { keyOf } from '../../kube/object.js';
import type { ObjectChange } from '../../plan/change.js';
import { fingerprintFor } from '../../plan/observation.js';
import type { ApplyPhase } from '../../plan/phase.js';
import { done, type StepResult } from '../../plan/results.js';
import { settle, type WaybillError } from '../../system/errors.js';
import type { ClusterApp } from '../access.js';
import { prepareChange } from './prepare.js';
import type { AppRun } from './run.js';

export interface DeployerOutcome {
  steps: StepResult[];
  objects: AppliedObject[];
  error?: WaybillError;
  /** It has failed, and is known to have changed no object. */
  stoppedEarly?: boolean;
}

export function runDeployer(phase: ApplyPhase, appRun: AppRun, app: ClusterApp): Promise<DeployerOutcome> {
  const { installation } = appRun.planned;
  const { hasTool, mayWait } = deployerOf(installation);
  const input = { objects: phase.changes.filter(({ hasFinished }) => !hasFinished), extras: [...phase.extras] };
  const run = () => runNow(phase, input, appRun, app);
  return hasTool ? admitted(app, mayWait?.(installation, input) ?? false, run) : run();
}

async function runNow(
  phase: ApplyPhase,
  input: { objects: ObjectChange[]; extras: Manifest[] },
  { planned: { bundled, installation }, liveValues }: AppRun,
  app: ClusterApp,
): Promise<DeployerOutcome> {
  const deployer = deployerOf(installation);
  const writer = deployer.writer(installation);
  // Read as late as possible: the apps that this one needed may have taken minutes, in which an HPA has moved on.
  const refresh = async <M extends Manifest>(manifest: M): Promise<M> => {
    const { file, ref, source, live, write, fromLive } = manifest;
    if (!write && !deployer.isIndirect) return manifest;
    const hasLiveValues = deployer.isIndirect ? (file.generated ?? live?.metadata.generation) : fromLive;
    const isOpen = () => live && mayHaveIgnoredFields(ref, source, ignoreRulesOf(manifest, writer));
    if (!hasLiveValues && !isOpen()) return manifest;
    const now = await liveValues.read(manifest, writer);
    return { ...manifest, live: now.live, fromLive: now.fromLive };
  };
  const [refreshed, extras] = await Promise.all([
    Promise.all(input.objects.map(refresh)),
    Promise.all(input.extras.map(refresh)),
  ]);
  const changes = refreshed.filter((each) => each.write || each.live !== undefined || !isShortLived(each));
  // With every Job done and gone there is nothing to apply, which kapp and k0s would refuse.
  if (changes.length === 0 && (phase.changes.length > 0 || phase.hasHooks) && !deployer.acceptsNoObjects)
    return { steps: resultsOf(phase, { objects: [] }, new Set()), objects: [] };

  const prepared = await settle(changes.map((each) => prepareChange(each, writer, app).catch(naming(each.ref))));
  const result: ApplyResult = prepared.error
    ? { objects: [], error: prepared.error }
    : await deployer.apply(installation, { ...bundled, files: phase.files, objects: prepared.values, extras }, app);
  const removed = new Set(prepared.values.flatMap(({ key, action }) => (action === 'recreate' ? key : [])));
  const stoppedEarly = removed.size === 0 && !changes.some(({ resize }) => resize) && wroteNothing(result);
  return { steps: resultsOf(phase, result, removed), objects: result.objects, error: result.error, stoppedEarly };
}

/** After any other failure than a plain refusal, a write may still be on its way. */
function wroteNothing({ objects, error, isIncomplete }: ApplyResult): boolean {
  const wasRefused = error?.problems.every(({ code }) => code === 'object-rejected') ?? false;
  return objects.length === 0 && !isIncomplete && wasRefused;
}

/** `removed` has the keys of the objects that were deleted in order to be created again. */
function resultsOf({ steps, changes }: ApplyPhase, result: ApplyResult, removed: Set<string>): StepResult[] {
  const ofSteps = steps.map((step): StepResult => ({ step, outcome: result.error ? 'failed' : 'done' }));
  const byFile = new Map(result.objects.map((each) => [each.file, each]));
  const ofChanges = changes.flatMap((step): StepResult | [] => {
    const applied = byFile.get(step.file);
    if (!applied && step.write && !result.error && isShortLived(step)) return done(step);
    if (!applied) return removed.has(step.key) ? { step, outcome: 'removed' } : [];
    const fields = fieldsOf(applied.live, step.forStatus?.ignoredPointers);
    // kapp and k0s also write objects that have not changed.
    if (!step.write) return { step, outcome: 'done', fields };
    const metadataFingerprint = applied.isVerified ? fingerprintFor(applied.file, applied.live) : undefined;
    return {
      step,
      outcome: 'done',
      metadataFingerprint,
      fields,
      ref: keyOf(applied.ref) === step.key ? undefined : applied.ref,
    };
  });
  return [...ofSteps, ...ofChanges];
}
