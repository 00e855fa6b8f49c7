// Shows what the hooks do that Helm runs.
import type { ClusterApp } from '../../cluster/access.js';
import type { DeployerOutcome } from '../../cluster/apply/deployer.js';
import type { AppRun } from '../../cluster/apply/run.js';
import { diagnose } from '../../cluster/health/diagnosis.js';
import { whyDown } from '../../cluster/health/troubles.js';
import { describeRef, keyOf } from '../../kube/object.js';
import type { ApplyPhase } from '../../plan/phase.js';
import { ofType } from '../../system/collections.js';
import { WaybillError } from '../../system/errors.js';
import { isTask } from './annotations.js';
import { withLogsOf } from './logs.js';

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
