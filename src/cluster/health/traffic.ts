// The last check of an app: that its Services, routes and Gateways still lead to its pods.
import { showProgress, timeLeft } from '../../deployers/retry.js';
import { addressOf, readLive } from '../../kube/locate.js';
import { describeRef, refOf, type ObjectRef } from '../../kube/object.js';
import { info, warn } from '../../system/context.js';
import { WaybillError } from '../../system/errors.js';
import { sleep } from '../../system/time.js';
import type { ClusterApp } from '../access.js';
import { withOwnTimeout, type AppRun } from '../apply/run.js';
import { gatewaysOf, isGateway, isRoute } from './gateways.js';
import { judgeFor } from './judge.js';
import { FRESH_ENOUGH, type Observer } from './observer.js';
import type { TrafficFault } from './services.js';
import type { Subject } from './tracker.js';
import { CONTROLLER_LAG } from './verdict.js';

const POLL_INTERVAL = 500;

/** `readyAt` is when the app's objects were ready, on the clock of `performance.now`. */
export async function checkTraffic(subjects: Subject[], readyAt: number, run: AppRun, app: ClusterApp): Promise<void> {
  const services = run.services.of(app.app);
  const routing = subjects.filter(({ ref }) => isRoute(ref) || isGateway(ref));
  const findFaults = async () => {
    const found = await Promise.all([
      ...services.map((service) => run.services.faultOf(service)),
      ...routing.map((subject) => faultOfRouting(subject, run, app)),
    ]);
    return found.filter((fault) => fault !== undefined);
  };

  // Until their controllers have caught up, endpoints and conditions tell of the old wiring.
  if (services.length > 0) {
    await sleep(Math.max(0, readyAt + CONTROLLER_LAG - performance.now()), app.context.signal);
    await run.observer.refresh(FRESH_ENOUGH);
  }
  const first = await findFaults();
  if (first.length === 0) return;
  for (const { text } of first) info(app.context, `${app.app}: ${text}.`);
  // The pods or the Service that it lacks may be another app's.
  await withOwnTimeout(app, run.allReady);

  const start = performance.now();
  const patience = Math.min(app.options.grace, timeLeft(app));
  const hasLasted = ({ mayPass }: TrafficFault) =>
    performance.now() - start > Math.max(mayPass ? patience : 0, 2 * CONTROLLER_LAG);
  for (let faults = await findFaults(); faults[0]; faults = await findFaults()) {
    if (faults.some(hasLasted)) {
      await run.observer.refresh();
      const lasting = (await findFaults()).filter(hasLasted).map(({ text }) => ({ message: text }));
      if (lasting.length > 0) throw new WaybillError('unhealthy', lasting);
    }
    showProgress(app, faults[0].text);
    await sleep(POLL_INTERVAL, app.context.signal);
  }
}

async function faultOfRouting(subject: Subject, { planned, observer, services }: AppRun, app: ClusterApp) {
  const { ref, resource, changedAt } = subject;
  const judge = judgeFor(ref, planned.bundled.entry.health);
  if (!judge || !resource) return undefined;
  const address = addressOf(subject, resource);
  const informer = observer.owned(address);
  informer.follow();
  const live = (informer.error ? undefined : informer.get(ref.namespace, ref.name)) ?? (await app.client.get(address));
  if (!live) return undefined;

  const leaving = services.leavingBackendOf(live);
  if (leaving)
    return { text: `${describeRef(ref)} still sends to ${describeRef(refOf(leaving))}, which has left the bundle` };
  const { state, detail } = judge(live);
  if (state === 'rejected') return { text: `${describeRef(ref)} does not work: ${detail}`, mayPass: true };
  if (state !== 'presumed') return undefined;
  // No controller reports on a route whose Gateway does not exist.
  const [missing] = (await Promise.all(gatewaysOf(live).map((gateway) => ifMissing(gateway, observer, app)))).flat();
  if (missing) return { text: `${describeRef(ref)} does not work: there is no ${describeRef(missing)}`, mayPass: true };
  if (changedAt) warn(app.context, `No controller has reported on ${describeRef(ref)}, so it may not work.`);
  return undefined;
}

async function ifMissing(gateway: ObjectRef, observer: Observer, { client }: ClusterApp): Promise<ObjectRef[]> {
  try {
    return (await readLive(gateway, client, { metadataOnly: true })) ? [] : [gateway];
  } catch (error) {
    observer.skip(`${describeRef(gateway)} exists`, error);
    return [];
  }
}
