import { historyOf } from '../plan/view/history.js';
import type { Context } from '../system/context.js';
import { withTarget } from './connect.js';
import type { HistoryRequest } from './requests.js';
import type { Result } from './results.js';

export function main(request: HistoryRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async ({ release, ledger }) => {
    const { name, profile, namespace } = release;
    const revisions = historyOf(await ledger.readForDisplay(), request.apps);
    return { type: 'history', data: { name, profile, namespace, revisions } };
  });
}
