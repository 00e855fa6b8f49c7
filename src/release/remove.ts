import { ignoring } from '../kube/api-error.js';
import { OWNER_ANNOTATION, RELEASE_LABEL } from '../kube/marks.js';
import { groupKind } from '../kube/object.js';
import { changeOfLeftover } from './changes.js';
import { requireHosts, requireTools, toUninstall } from './installations.js';
import { addressOf } from './plan/item.js';
import { findLeftovers, type Leftover } from './plan/leftovers.js';
import { prune, reportKept } from './prune.js';
import type { Change } from './report.js';
import type { Session } from './session.js';

/** Deletes a release's objects and then its ledger. What is kept loses its marks, so that any release can have it. */
export async function removeRelease(session: Session): Promise<Change[]> {
  const { ledger, client, release } = session;
  await requireTools(toUninstall(ledger.data.installations), session.context);
  requireHosts(ledger.data.installations, session);
  const leftovers = await findLeftovers(ledger.data.inventory, [], session);
  const isHome = ({ ref }: Leftover) => groupKind(ref) === 'Namespace' && ref.name === release.namespace;
  // If this stops half-way, the next deploy must not take any app for intact.
  for (const app of Object.values(ledger.data.apps)) delete app.hash;
  await ledger.save(client);
  await prune(
    { leftovers: leftovers.filter((each) => !isHome(each)), retired: ledger.data.installations, staying: [] },
    session,
  );

  const unmarked = { metadata: { labels: { [RELEASE_LABEL]: null }, annotations: { [OWNER_ANNOTATION]: null } } };
  await Promise.all(
    leftovers.map(async (each) => {
      if (each.fate !== 'keep' || !each.resource) return;
      await client.mergePatch(addressOf(each, each.resource), unmarked).catch(ignoring(404));
    }),
  );
  reportKept(leftovers, session);
  await ledger.erase(client);
  await prune({ leftovers: leftovers.filter(isHome), retired: [], staying: [] }, session);
  return leftovers.map(changeOfLeftover).filter((change) => change !== undefined);
}
