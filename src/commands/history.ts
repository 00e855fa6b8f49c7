import { freezeHistoryOf, historyOf } from '../plan/view/history.js';
import type { Context } from '../system/context.js';
import { Connector, releaseQueryOf } from './connect.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function historyCommand(options: Options, context: Context): Promise<Result> {
  await using connector = new Connector(options, context);
  const target = await connector.target({ ...releaseQueryOf(options), onlyReads: true });
  const { name, profile, namespace } = target.release;
  const ledger = await target.ledger.readForDisplay();
  const [revisions, freezes] = [historyOf(ledger, options.apps), freezeHistoryOf(ledger, options.apps)];
  return { type: 'history', data: { name, profile, namespace, repository: ledger.repository, revisions, freezes } };
}
