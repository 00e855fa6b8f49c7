import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { EVENTS } from '../../kube/discovery.js';
import type { KubeObject } from '../../kube/object.js';
import { byText, stringAt } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import { failed, READY, type Verdict } from './verdict.js';
import { timeOfEvent } from './warnings.js';

export const DELETED_EARLY = failed('it was deleted before it finished');

/** The reasons of the Job controller's events for a Job that has failed for good. */
const FAILURES = [
  'BackoffLimitExceeded',
  'DeadlineExceeded',
  'PodFailurePolicy',
  'FailedIndexes',
  'MaxFailedIndexesExceeded',
];

/** How a Job ended that no watch saw go. Its events outlast it by an hour. Undefined if they do not say. */
export async function endOfJob(
  { namespace, name }: Address,
  isThisRun: (uid?: string) => boolean,
  client: Client,
): Promise<Verdict | undefined> {
  const fieldSelector = `involvedObject.kind=Job,involvedObject.name=${name}`;
  const list = await client.list({ resource: EVENTS, namespace }, { fieldSelector }).catch(ignoring(403));
  const uidOf = (event: KubeObject | undefined) => stringAt(event, 'involvedObject', 'uid');
  const events = (list?.items ?? []).filter((event) => isThisRun(uidOf(event)));
  // Earlier Jobs of this name have left events too.
  const latest = uidOf(events.sort((a, b) => byText(timeOfEvent(a), timeOfEvent(b))).at(-1));
  for (const event of events.filter((each) => uidOf(each) === latest)) {
    const reason = stringAt(event, 'reason') ?? '';
    if (reason === 'Completed') return READY;
    if (FAILURES.includes(reason)) return failed(redact(`${reason}: ${stringAt(event, 'message') ?? ''}`));
  }
  return undefined;
}
