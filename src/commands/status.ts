import { activeFreezes } from '../storage/ledger/freezes.js';
import { assertKnownApps, latestNumber, runningApps } from '../storage/ledger/revisions.js';
import { statusOf } from '../plan/view/status.js';
import { unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { withTarget } from './connect.js';
import type { StatusRequest } from './requests.js';
import type { Result } from './results.js';

export function main(request: StatusRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async (target) => {
    const { name, profile, namespace } = target.release;
    const ledger = await target.ledger.readForDisplay();
    const running = Object.keys(runningApps(ledger));
    assertKnownApps(request.apps, running);
    const chosen = request.apps.length > 0 ? unique(request.apps) : running;
    const now = new Date();
    const apps = statusOf(ledger, chosen, await target.survey(ledger, chosen), now);
    const data = {
      ...{ name, profile, namespace, revision: latestNumber(ledger) },
      healthy: apps.every(
        ({ health, outcome }) => ['healthy', 'progressing'].includes(health) && outcome !== 'interrupted',
      ),
      freezes: activeFreezes(ledger, now.toISOString()).filter(({ app }) => !app || chosen.includes(app)),
      apps,
    };
    return { type: 'status', data, failIfUnhealthy: request.failIfUnhealthy };
  });
}
