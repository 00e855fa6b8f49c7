// Ends an installation: with its tool, or with the delete hooks in its record.
import { deployerOf } from '../../deployers/index.js';
import { isBuiltIn } from '../../kube/kinds.js';
import type { PruneChange } from '../../plan/change.js';
import type { DeployerStep, PrunePhase } from '../../plan/phase.js';
import type { Plan } from '../../plan/plan.js';
import { joinResults, untilFailure, type Results } from '../../plan/results.js';
import { isTask, type HookTime } from '../../rollout/hooks/annotations.js';
import { Hooks } from '../../rollout/hooks/run.js';
import type { Temporaries } from '../../rollout/temporary/run.js';
import type { ClusterLedger } from '../../storage/cluster/ledger-store.js';
import { ofType } from '../../system/collections.js';
import { prefixed, settle } from '../../system/errors.js';
import type { Cluster, ClusterApp } from '../access.js';
import type { StepRun } from '../apply/run.js';
import { Observer } from '../health/observer.js';
import { LiveReads, LiveValues } from '../observe/live-values.js';
import { protectFromTool } from '../tool-protection.js';
import { deleteInWaves } from './remove.js';

export interface Pruning {
  plan: Plan;
  phase: PrunePhase;
  store: ClusterLedger;
  temporaries: Temporaries;
  cluster: Cluster;
}

/** A record with hooks outlasts its objects, so that a second try still finds its `post-delete` hooks. */
export const endsLast = ({ action, installation }: DeployerStep) =>
  action === 'uninstall' && deployerOf(installation).markUninstalling !== undefined;

export async function retire(
  step: DeployerStep,
  deletions: PruneChange[],
  pruning: Pruning,
  app: ClusterApp,
): Promise<Partial<Results>> {
  const { installation, action } = step;
  const deployer = deployerOf(installation);
  if (endsLast(step))
    return untilFailure([
      () => runDeleteHooks(step, 'before', pruning),
      async () => void (await deployer.markUninstalling?.(installation, app)),
    ]);
  return resultOfRetirement(step, async () => {
    if (action === 'unadopt') return deployer.unadopt?.(installation, step.previous, app);
    if (action === 'forget' || !deployer.uninstall) return deployer.forget?.(installation, app);
    const going = new Set(deletions.map(({ key }) => key));
    const staying = pruning.phase.changes.filter((each) => each.app === step.app && !going.has(each.key));
    await Promise.all(staying.map((each) => protectFromTool(each, step.app, [installation.deployer.name], app.client)));
    // A tool deletes all at once, and an operator has to outlast the finalizers of its custom resources.
    const [error] = (
      await deleteInWaves(
        deletions.filter(({ ref }) => !isBuiltIn(ref)),
        app,
      )
    ).errors;
    if (error) throw error;
    return deployer.uninstall(
      installation,
      deletions.map(({ ref }) => ref),
      app,
    );
  });
}

/** As in Helm, a `post-delete` hook that fails is reported, and does not keep the record. */
export async function finishUninstall(step: DeployerStep, pruning: Pruning, app: ClusterApp): Promise<Results> {
  const { installation } = step;
  const hooks = await runDeleteHooks(step, 'after', pruning);
  return joinResults(
    hooks,
    await resultOfRetirement(step, async () => deployerOf(installation).forget?.(installation, app)),
  );
}

async function resultOfRetirement(step: DeployerStep, action: () => Promise<void>): Promise<Partial<Results>> {
  const { error } = await settle([action()]);
  return { steps: [{ step, outcome: error ? 'failed' : 'done' }], errors: error && [error] };
}

async function runDeleteHooks(
  { app: name, installation }: DeployerStep,
  when: HookTime,
  { phase, temporaries, cluster }: Pruning,
): Promise<Partial<Results>> {
  const steps = ofType(phase.steps, 'hook').filter((step) => step.app === name && step.when === when);
  if (steps.length === 0) return {};
  using observer = new Observer(cluster);
  const liveValues = new LiveValues([], [], new LiveReads(cluster.client));
  const run: StepRun = { planned: { name, installation }, cluster, observer, liveValues, temporaries, results: [] };
  const hooks = new Hooks(run);
  const tasks = steps.map(({ ref }) => ref).filter(isTask);
  const { error } = await settle([hooks.settleEarlier({ tasks, mustWait: true }).then(() => hooks.runAll({ steps }))]);
  await hooks.deleteSpent();
  return { steps: run.results, errors: error && [prefixed(name, error)] };
}
