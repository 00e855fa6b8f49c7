// Streams the logs of hooks and tests, whoever starts them.
import type { Manifest } from '../../bundle/manifest.js';
import type { ClusterApp } from '../../cluster/access.js';
import type { DeployerOutcome } from '../../cluster/apply/deployer.js';
import type { AppRun } from '../../cluster/apply/run.js';
import { diagnose } from '../../cluster/health/diagnosis.js';
import { whyDown } from '../../cluster/health/troubles.js';
import { PodLogs } from '../../cluster/pod-logs.js';
import type { Selectors } from '../../kube/client.js';
import { PODS } from '../../kube/discovery.js';
import { Informer } from '../../kube/informer.js';
import { isJob } from '../../kube/kinds.js';
import { describeRef, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import type { ApplyPhase } from '../../plan/phase.js';
import { newController } from '../../system/cancellation.js';
import { ofType } from '../../system/collections.js';
import { WaybillError } from '../../system/errors.js';
import { sleep } from '../../system/time.js';
import { isTask } from './annotations.js';

/** A container's log ends with it. This is for one that has outlived its task. */
const LAST_LINES = 2000;

export function podsOf(ref: ObjectRef): Selectors {
  if (ref.kind === 'Pod') return { fieldSelector: `metadata.name=${ref.name}` };
  return { labelSelector: `${isJob(ref) ? 'job-name' : 'workflows.argoproj.io/workflow'}=${ref.name}` };
}

/**
 * Shows the logs of the pods that some tasks get while `action` runs. That is given the latest pod of each task, which
 * stays known after it has been deleted.
 */
export async function withLogsOf<T>(
  tasks: Manifest[],
  app: ClusterApp,
  action: (latestPods: () => Promise<Map<Manifest, KubeObject>>) => Promise<T>,
): Promise<T> {
  const stop = newController(app.context.signal);
  const client = app.client.with({ signal: stop.signal });
  const logs = new PodLogs(client, app.context);
  const latest = new Map<Manifest, KubeObject>();
  const watch = async (task: Manifest) => {
    let earlier: Set<string | undefined> | undefined = undefined;
    const scope = { resource: PODS, namespace: task.ref.namespace };
    const informer: Informer = new Informer(client, scope, podsOf(task.ref), (changed, isDeleted) => {
      for (const pod of changed ? [changed] : informer.all()) {
        if (!earlier || earlier.has(pod.metadata.uid)) continue;
        latest.set(task, pod);
        if (!isDeleted) logs.follow(pod);
      }
    });
    await informer.listed;
    earlier = new Set(informer.all().map(({ metadata }) => metadata.uid));
    informer.follow();
    return informer;
  };
  try {
    const informers = await Promise.all(tasks.map(watch));
    const refreshed = () => Promise.all(informers.map((informer) => informer.refresh())).then(() => latest);
    return await action(refreshed).finally(async () => {
      await refreshed();
      await Promise.race([logs.ended(), sleep(LAST_LINES, stop.signal).catch(() => undefined)]);
    });
  } finally {
    stop.abort();
  }
}

/** Streams their logs while `deploy` runs, and adds the events and the log of one that fails to its error. */
export async function withToolHooks(
  { steps, extras }: ApplyPhase,
  { temporaries }: AppRun,
  app: ClusterApp,
  deploy: () => Promise<DeployerOutcome>,
) {
  const refs = ofType(steps, 'hook')
    .map(({ ref }) => ref)
    .filter(isTask);
  const tasks = extras.filter((each) => refs.some((ref) => keyOf(ref) === keyOf(each.ref)));
  if (tasks.length === 0) return deploy();
  temporaries.note(refs);
  return withLogsOf(tasks, app, async (latestPods): Promise<DeployerOutcome> => {
    const outcome = await deploy();
    if (!outcome.error) temporaries.forget(refs);
    const failed = outcome.steps.flatMap(({ step, outcome }) =>
      step.type === 'hook' && outcome === 'failed' ? keyOf(step.ref) : [],
    );
    if (!outcome.error || failed.length === 0 || app.context.signal.aborted) return outcome;
    const { code, problems } = outcome.error;
    const explained = [...(await latestPods())]
      .filter(([{ ref }]) => failed.includes(keyOf(ref)))
      .map(async ([{ ref }, pod]) => {
        const { warning, details } = await diagnose(pod, app.client);
        const cause = whyDown(pod) ?? warning;
        return { message: `The hook ${describeRef(ref)} did not succeed${cause ? `: ${cause}` : '.'}${details}` };
      });
    return { ...outcome, error: new WaybillError(code, [...problems, ...(await Promise.all(explained))]) };
  });
}
