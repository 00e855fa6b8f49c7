import { tailLogs } from '../cluster/tail.js';
import { desiredFromBundle } from '../plan/desired.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { addProvenance } from '../trust/provenance.js';
import { Connector, optionsForBundle } from './connect.js';
import { releaseOfBundle } from './open/bundle.js';
import type { Options } from './options.js';
import { renderDraft } from './render/draft.js';
import type { Result } from './results.js';
import { checkRollout, rollOut } from './rollout.js';

export async function runCommand(options: Options, context: Context): Promise<Result> {
  if (options.tail && (context.host === 'action' || options.targetDir))
    throw badInput('--tail follows pods from a terminal. Remove it here.');
  // The bundle goes to no store, so nothing in it is sealed.
  const { bundle, facts } = await renderDraft(options, 'run', context);
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  const ref = `${options.source ?? '.'}#${bundle.digest}`;
  const release = releaseOfBundle(bundle, []);
  const desired = desiredFromBundle(bundle, ref, release.profile, options.apps);
  await checkRollout(desired, options, context);
  const result = await rollOut(desired, release, options, context);
  if (!options.tail || result.type !== 'deployed' || result.data.outcome !== 'succeeded') return result;
  const afterwards = async () => {
    await using connector = new Connector(optionsForBundle(desired, release, options, context), context);
    await tailLogs(desired.apps, { ...(await connector.cluster()), release });
  };
  return { ...result, afterwards };
}
