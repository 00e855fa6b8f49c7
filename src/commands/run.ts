import { shipmentOf } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { tailLogs } from '../targets/cluster/tail.js';
import { addProvenance } from '../trust/provenance.js';
import { withTarget } from './connect.js';
import { deployBundle } from './deploy.js';
import { renderDraft } from './draft.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { releaseOfBundle } from './site.js';

export async function main(options: Options, context: Context): Promise<Result> {
  if (options.tail && (context.host === 'action' || options['target-dir']))
    throw badInput('--tail follows pods from a terminal. Remove it here.');
  // The bundle goes to no store, so nothing in it is sealed.
  const { bundle, facts } = await renderDraft({ ...options, command: 'run' }, context);
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  const [ref, chosen] = [`${options.source ?? '.'}#${bundle.digest}`, { ...options, profile: [] }];
  const result = await deployBundle({ bundle, ref }, chosen, context);
  if (!options.tail || result.data.outcome !== 'succeeded') return result;

  const release = releaseOfBundle(bundle, chosen);
  const shipment = shipmentOf(bundle, ref, release.profile, options.app);
  return { ...result, afterwards: () => withTarget(release, chosen, context, (target) => tailLogs(shipment, target)) };
}
