import { deployerOf } from '../deployers/index.js';
import type { AppContext } from '../deployers/retry.js';
import { awaitKinds } from '../deployers/tool.js';
import { ApiError } from '../kube/api-error.js';
import { inheritFields } from '../kube/field-managers.js';
import { describeRef } from '../kube/object.js';
import { warn } from '../system/context.js';
import { allOrProblems } from '../system/errors.js';
import type { LiveValues } from '../targets/cluster/live-values.js';
import { addressOf, desiredOf, type Item } from './plan/item.js';
import type { AppPlan } from './plan/plan.js';
import { survey } from './plan/survey.js';
import { prepare } from './prepare.js';

/** Hands one app to its deployer. */
export async function deliver(app: AppPlan, liveValues: LiveValues, work: AppContext): Promise<void> {
  const { installation, writer, items, extras } = app;
  const deployer = deployerOf(installation);
  const written = items.filter(({ write }) => write);
  // Read as late as possible: the apps that this one needed may have taken minutes, in which an HPA has moved on.
  const mayHaveLiveValues = ({ file, live }: Item) => file.generated ?? live?.metadata.generation;
  const toRead = deployer.isIndirect
    ? [...items, ...extras].filter(mayHaveLiveValues)
    : written.filter(({ fromLive }) => fromLive);
  await Promise.all(toRead.map((item) => liveValues.read(item)));
  await allOrProblems(written.map((item) => prepare(item, writer.manager, work)));
  const existed = new Set(written.filter(({ live, action }) => live && action !== 'recreate'));
  await deployer.apply(installation, app, work);
  if (deployer.isIndirect) await takeStock(app, existed, work);
  for (const { ref, overwritten } of written.filter((item) => item.overwritten.length > 0)) {
    warn(work.context, `${describeRef(ref)} had been edited by hand. Restored: ${overwritten.join(', ')}.`);
  }
}

/** Learns what a tool wrote, and leaves each object as a server-side apply would have, which the next dry run relies on. */
async function takeStock({ items, writer }: AppPlan, existed: Set<Item>, work: AppContext): Promise<void> {
  const { client } = work;
  await awaitKinds(items, work);
  await survey(items, client);
  await Promise.all(
    items.map(async (item) => {
      if (item.write) item.writtenAt = performance.now();
      if (!item.live || !item.resource) return;
      const address = addressOf(item, item.resource);
      const live = (item.live = await inheritFields(item.live, address, writer.manager, client));
      if (writer.serverSide || writer.hasLastWord || !existed.has(item)) return;
      // A client-side merge knows only its last success. It leaves what a failed deploy or another deployer added.
      const desired = writer.adapt?.(desiredOf(item), live, item.file.role) ?? desiredOf(item);
      item.live = await client
        .apply(address, desired, { manager: writer.manager, force: true })
        .catch((error: unknown) => {
          if (error instanceof ApiError && error.breaksSchema) return live;
          throw error;
        });
    }),
  );
}
