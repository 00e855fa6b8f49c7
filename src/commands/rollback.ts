import { chooseRevision } from '../release/ledger/revisions.js';
import type { Context } from '../system/context.js';
import type { RollbackRequest } from './requests.js';
import { restore } from './restore.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export async function main(request: RollbackRequest, context: Context): Promise<Result> {
  const data = await withSite(request.release, request.target, context, ({ locked }) =>
    locked((site) => restore(chooseRevision(site.revisions(), request.to), request, site)),
  );
  return { type: 'deployed', data };
}
