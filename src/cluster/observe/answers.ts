import { splitApi } from '../../kube/facts/format.js';
import type { Desired } from '../../plan/desired.js';
import type { WrongAnswer } from '../../plan/observation.js';
import { own } from '../../system/collections.js';
import { readRecord } from '../../trust/provenance.js';
import type { Cluster } from '../access.js';

/** Holds what charts were told about APIs against the cluster. A rollback restores what ran, whatever it was told. */
export async function findWrongAnswers(
  { action, apps }: Desired,
  { client, release }: Cluster,
): Promise<WrongAnswer[]> {
  if (action !== 'deploy') return [];
  const answers = apps.flatMap(({ name, bundle }) => {
    const ofApp = own(readRecord(bundle).apiAnswers, `${release.profile}/${name}`) ?? [];
    return ofApp.map((answer) => ({ ...answer, app: name }));
  });
  const truths = await Promise.all(answers.map(({ api }) => client.discovery.serves(splitApi(api))));
  return answers.filter(({ served }, index) => truths[index] === !served);
}
