import { shipmentOf } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { tailLogs } from '../targets/cluster/tail.js';
import { addProvenance } from '../trust/provenance.js';
import { withTarget } from './connect.js';
import { deployBundle } from './deploy.js';
import { renderDraft } from './draft.js';
import type { RunRequest } from './requests.js';
import type { Result } from './results.js';
import { releaseOfBundle } from './site.js';

export async function main(request: RunRequest, context: Context): Promise<Result> {
  if (request.tail && (context.host === 'action' || request.target.targetDir))
    throw badInput('--tail follows pods from a terminal. Remove it here.');
  // The bundle goes to no store, so nothing in it is sealed.
  const { bundle, facts } = await renderDraft({ ...request.source, store: request.store, command: 'run' }, context);
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  const ref = `${request.source.path ?? '.'}#${bundle.digest}`;
  const result = await deployBundle({ bundle, ref }, [], request, context);
  if (!request.tail || result.data.outcome !== 'succeeded') return result;

  const release = releaseOfBundle(bundle, []);
  const shipment = shipmentOf(bundle, ref, release.profile, request.apps);
  return {
    ...result,
    afterwards: () => withTarget(release, request.target, context, (target) => tailLogs(shipment, target)),
  };
}
