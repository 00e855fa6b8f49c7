import { countChanges } from '../release/report.js';
import type { Context } from '../system/context.js';
import type { DeleteRequest } from './requests.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export function main(request: DeleteRequest, context: Context): Promise<Result> {
  return withSite(request.release, request.target, context, async (site) => {
    const { name, profile, namespace } = site.release;
    const changes = await site.locked(({ remove }) => remove());
    return { type: 'deleted', data: { name, profile, namespace, counts: countChanges(changes, 0), changes } };
  });
}
