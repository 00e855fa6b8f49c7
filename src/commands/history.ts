import { historyOf } from '../plan/view/history.js';
import type { Context } from '../system/context.js';
import { Connector } from './connect.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function historyCommand(options: Options, context: Context): Promise<Result> {
  await using connector = new Connector(options, context);
  const { release, ledger } = await connector.target();
  const { name, profile, namespace } = release;
  const revisions = historyOf(await ledger.readForDisplay(), options.apps);
  return { type: 'history', data: { name, profile, namespace, revisions } };
}
