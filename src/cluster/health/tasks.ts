// Hooks and tests have to come to an end, where a plain Pod only has to be ready.
import { isTrue } from '../../kube/conditions.js';
import { isJob } from '../../kube/jobs.js';
import type { KubeObject } from '../../kube/object.js';
import { stringAt } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import { failed, READY, waiting, type Verdict } from './verdict.js';
import { job } from './workloads.js';

/** For a Job, a Pod or an Argo Workflow. */
export function judgeTask(task: KubeObject): Verdict {
  if (isJob(task)) {
    const verdict = job(task);
    return verdict.state === 'ready' && !isTrue(task, 'Complete') ? waiting('it is suspended') : verdict;
  }
  const phase = stringAt(task, 'status', 'phase') ?? 'Pending';
  if (phase === 'Succeeded') return READY;
  const message = redact(stringAt(task, 'status', 'message') ?? `its phase is ${phase}`);
  return ['Failed', 'Error'].includes(phase) ? failed(message) : waiting(`${phase}, not finished`);
}

/** A Job that is bound to fail has not ended while its pods still run. */
export function hasEnded(task: KubeObject): boolean {
  return isJob(task) ? isTrue(task, 'Complete') || isTrue(task, 'Failed') : judgeTask(task).state !== 'waiting';
}
