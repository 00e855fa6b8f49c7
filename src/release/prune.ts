import { deployerOf } from '../deployers/index.js';
import { showProgress, startWork, waitUntilGone, type AppContext } from '../deployers/retry.js';
import { ApiError } from '../kube/api-error.js';
import { inWaves, isBuiltIn } from '../kube/kinds.js';
import { describeRef, groupKind } from '../kube/object.js';
import { groupBy, unique } from '../system/collections.js';
import { info } from '../system/context.js';
import { allOrProblems, asWaybillError, failure, WaybillError, type Problem } from '../system/errors.js';
import { runGraph } from '../system/graph.js';
import { spare } from './installations.js';
import type { Installation } from './ledger/format.js';
import { addressOf } from './plan/item.js';
import type { Leftover } from './plan/leftovers.js';
import type { Target } from './release.js';
import type { Session } from './session.js';

export interface Removal {
  leftovers: Leftover[];
  retired: Installation[];
  /** The apps that remain. An installation of one of them has only been replaced. */
  staying: string[];
}

/**
 * Deletes the leftovers whose fate that is. An app goes before the apps that it needs, and namespaces and CRDs go
 * last, because they take everything in them along.
 */
export async function prune({ leftovers, retired, staying }: Removal, target: Session): Promise<void> {
  const { installations } = target.ledger.data;
  const doomed = leftovers.filter(({ fate }) => fate === 'delete');
  const isContainer = ({ ref }: Leftover) => /^(Namespace$|CustomResourceDefinition\.)/.test(groupKind(ref));
  const byApp = groupBy(
    doomed.filter((each) => !isContainer(each)),
    ({ entry }) => entry.app,
  );
  const names = unique([...byApp.keys(), ...installations.map(({ app }) => app)]);
  const dependants = (name: string) => installations.filter(({ needs }) => needs.includes(name)).map(({ app }) => app);

  const problems: Problem[] = [];
  await runGraph<boolean>(new Map(names.map((name) => [name, dependants(name)])), async (name, before) => {
    if (!before.every(Boolean)) return false;
    const work = startWork(target, name);
    try {
      const own = byApp.get(name) ?? [];
      for (const installation of retired.filter(({ app }) => app === name)) {
        const deployer = deployerOf(installation);
        if (staying.includes(name) || !deployer.uninstall) await deployer.forget?.(installation, work);
        else await uninstall(installation, leftovers, own, work);
      }
      await deleteInWaves(own, work);
      return true;
    } catch (error) {
      problems.push(...asWaybillError(error).problems);
      return false;
    } finally {
      showProgress(work);
    }
  });
  target.context.signal.throwIfAborted();
  if (problems.length > 0) throw new WaybillError('prune-failed', problems);
  await deleteInWaves(doomed.filter(isContainer), startWork(target, target.release.name));
}

async function uninstall(
  installation: Installation,
  leftovers: Leftover[],
  doomed: Leftover[],
  work: AppContext,
): Promise<void> {
  const others = leftovers.filter((each) => each.entry.app === installation.app && !doomed.includes(each));
  await spare(
    others.map((object) => ({ object, entry: object.entry })),
    [installation],
    work,
  );
  await deployerOf(installation).uninstall?.(
    installation,
    doomed.map(({ ref }) => ref),
    work,
  );
}

async function deleteInWaves(doomed: Leftover[], work: AppContext): Promise<void> {
  for (const wave of inWaves(doomed, ({ ref }) => ref).reverse()) {
    await allOrProblems(wave.map((leftover) => deleteObject(leftover, work)));
  }
}

async function deleteObject(leftover: Leftover, work: AppContext): Promise<void> {
  const { ref, resource, live } = leftover;
  if (!resource || !live) return;
  const address = addressOf(leftover, resource);
  await work.client.delete(address, { uid: live.metadata.uid }).catch((error: unknown) => {
    throw error instanceof ApiError
      ? failure('prune-failed', `Cannot delete ${describeRef(ref)}: ${error.message}`, error)
      : error;
  });
  // The operator that has to run a custom resource's finalizer may be next.
  if (work.options.wait && !isBuiltIn(ref) && live.metadata.finalizers)
    await waitUntilGone(address, live.metadata.uid, work);
}

export function reportKept(leftovers: Leftover[], { context }: Target): void {
  for (const { fate, ref, reason } of leftovers) {
    if (fate === 'keep') info(context, `Kept ${describeRef(ref)}: ${reason ?? ''}.`);
  }
}
