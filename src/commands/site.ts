import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { deployShipment } from '../release/deploy.js';
import type { Differences } from '../release/diff/live.js';
import type { Revision } from '../release/ledger/format.js';
import { deployFiles, removeFiles } from '../release/machines/deploy.js';
import { withLocks, type Fleet } from '../release/machines/session.js';
import { releaseOf, type Errand, type Release, type Target } from '../release/release.js';
import { removeRelease } from '../release/remove.js';
import type { Change, DeployReport } from '../release/report.js';
import { withLock } from '../release/session.js';
import type { Shipment } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { Ledger } from '../targets/cluster/ledger-store.js';
import { MachineLedger } from '../targets/machines/ledger-store.js';
import { withFleet, withTarget } from './connect.js';
import { onlyProfile } from './from-options.js';
import type { ReleaseQuery, TargetRequest } from './requests.js';

/** Where a release runs: in a cluster or on machines. */
export interface Site {
  release: Release;
  revisions: () => Promise<Revision[]>;
  diff: (shipment: Shipment) => Promise<Differences>;
  locked: <T>(task: (site: LockedSite) => Promise<T>) => Promise<T>;
}

export interface LockedSite extends Errand {
  revisions: () => Revision[];
  /** The ledger's copy of a bundle. */
  load: (digest: string) => Promise<Bundle>;
  deploy: (shipment: Shipment) => Promise<DeployReport>;
  remove: () => Promise<Change[]>;
}

export function releaseOfBundle(bundle: Bundle, profiles: string[]): Release {
  const [profile, { namespace }] = chooseProfile(bundle, onlyProfile(profiles));
  return releaseOf(bundle.waybill.name, profile, namespace);
}

/** Connects to the site of one release: the given one, or else the one that the options name. */
export function withSite<T>(
  given: Release | ReleaseQuery,
  options: TargetRequest,
  context: Context,
  task: (site: Site) => Promise<T>,
) {
  return options.targetDir === undefined
    ? withTarget(given, options, context, (target) => task(clusterSite(target)))
    : withFleet(given, options, context, (fleet) => task(machineSite(fleet)));
}

function clusterSite(target: Target): Site {
  return {
    release: target.release,
    revisions: async () => (await Ledger.read(target.release, target.client)).data.revisions,
    diff: async (shipment) => (await import('../release/diff/live.js')).diffLive(shipment, target),
    locked: (task) =>
      withLock(target, (session) =>
        task({
          ...session,
          revisions: () => session.ledger.data.revisions,
          load: (digest) => session.ledger.load(digest, session.client),
          deploy: (shipment) => deployShipment(shipment, session),
          remove: () => removeRelease(session),
        }),
      ),
  };
}

function machineSite(fleet: Fleet): Site {
  return {
    release: fleet.release,
    revisions: async () => (await MachineLedger.read(fleet.release, fleet.machines)).data.revisions,
    diff: async (shipment) => (await import('../release/diff/machines.js')).diffMachines(shipment, fleet),
    locked: (task) =>
      withLocks(fleet, (session) =>
        task({
          ...session,
          revisions: () => session.ledger.data.revisions,
          load: (digest) => session.ledger.load(digest, session.machines),
          deploy: (shipment) => deployFiles(shipment, session),
          remove: () => removeFiles(session),
        }),
      ),
  };
}
