import type { Context } from '../system/context.js';
import type { HistoryRequest } from './requests.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export function main(request: HistoryRequest, context: Context): Promise<Result> {
  return withSite(request.release, request.target, context, async ({ release, revisions }) => {
    const { name, profile, namespace } = release;

    return { type: 'history', data: { name, profile, namespace, revisions: await revisions() } };
  });
}
