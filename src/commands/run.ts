import { desiredFromBundle } from '../plan/desired.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { tailLogs } from '../cluster/tail.js';
import { addProvenance } from '../trust/provenance.js';
import { releaseOfBundle, targetRequestFor, withCluster } from './connect.js';
import { renderDraft } from './draft.js';
import type { RunRequest } from './requests.js';
import type { Result } from './results.js';
import { checkRollout, rollOut } from './rollout.js';

export async function main(request: RunRequest, context: Context): Promise<Result> {
  if (request.tail && (context.host === 'action' || request.target.targetDir))
    throw badInput('--tail follows pods from a terminal. Remove it here.');
  // The bundle goes to no store, so nothing in it is sealed.
  const { bundle, facts } = await renderDraft({ ...request.source, store: request.store, command: 'run' }, context);
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  const ref = `${request.source.path ?? '.'}#${bundle.digest}`;
  const release = releaseOfBundle(bundle, []);
  const desired = desiredFromBundle(bundle, ref, release.profile, request.apps);
  await checkRollout(desired, request, context);
  const result = await rollOut(desired, release, request, context);
  if (!request.tail || result.type !== 'deployed' || result.data.outcome !== 'succeeded') return result;
  return {
    ...result,
    afterwards: () =>
      withCluster(targetRequestFor(desired, release, request.target, context), context, (access) =>
        tailLogs(desired.apps, { ...access, release }),
      ),
  };
}
