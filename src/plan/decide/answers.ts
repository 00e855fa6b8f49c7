// What follows if a chart was rendered for other APIs than the cluster has.
import { splitApi } from '../../kube/facts/format.js';
import { describeRef, groupKind, groupOf, type ObjectRef } from '../../kube/object.js';
import { groupBy, unique } from '../../system/collections.js';
import { WaybillError } from '../../system/errors.js';
import { some } from '../../system/words.js';
import type { PruneChange } from '../change.js';
import type { ClusterObservation, Observation, WrongAnswer } from '../observation.js';

const REMEDY =
  'Save this cluster\'s facts with "waybill facts", name the file under "cluster" in the config, and render again.';

function describe(answers: [WrongAnswer, ...WrongAnswer[]]): string {
  const [{ chart, served }] = answers;
  const apis = some(unique(answers.map(({ api }) => api)));
  return `chart ${chart} was rendered for a cluster ${served ? 'with' : 'without'} ${apis}, which this one ${served ? 'lacks' : 'has'}`;
}

export function wrongAnswerWarnings(observation: Observation): string[] {
  const answers = observation.type === 'cluster' ? (observation.wrongAnswers ?? []) : [];
  const groups = groupBy(answers, ({ app, chart, served }) => `${app} ${chart} ${served}`);
  return [...groups.values()].map(
    (group) => `${group[0].app}: ${describe(group)}, and that changed its output. ${REMEDY}`,
  );
}

/** Where the chart's other output is unknown, any object of the API's own group may be part of it. */
function wouldRender({ api, otherwise }: WrongAnswer, ref: ObjectRef): boolean {
  if (!otherwise) return groupOf(splitApi(api).apiVersion) === groupOf(ref.apiVersion);
  return otherwise.some(({ kind, name = ref.name }) => kind === groupKind(ref) && name === ref.name);
}

export function assertNoLossByWrongAnswers(removals: PruneChange[], { wrongAnswers = [] }: ClusterObservation): void {
  const losses = removals.flatMap(({ action, app, ref }) => {
    const cause = action === 'delete' && wrongAnswers.find((answer) => answer.app === app && wouldRender(answer, ref));
    return cause ? { message: `${describeRef(ref)} would be deleted, because ${describe([cause])}.` } : [];
  });
  if (losses.length > 0)
    throw new WaybillError('preflight-failed', [...losses, { message: `Nothing was changed. ${REMEDY}` }]);
}
