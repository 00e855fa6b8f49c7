// `delete --preview` and `delete --expired`.
import { describeOwner } from '../kube/marks.js';
import { namesOfDependents } from '../plan/decide/cascade.js';
import { DELETION } from '../plan/desired.js';
import type { Ledger } from '../storage/ledger/format.js';
import { withLockedPlan } from '../plan/run/start.js';
import { releaseOf, type Release } from '../plan/release.js';
import { countChanges, describeCascade, summarisePlan, type Change, type Summary } from '../plan/view/report.js';
import { makePlan, runDeletion } from '../plan/run/revision.js';
import type { Target } from '../plan/target.js';
import { info, type Context } from '../system/context.js';
import { badInput, errorJson, errorOf, settle } from '../system/errors.js';
import { deleteNamespace, previewNamespaces, type PreviewNamespace } from '../cluster/namespaces.js';
import { dependentsOf } from '../cluster/observe/dependents.js';
import { fits, type Releases } from '../storage/find-release.js';
import { releasesIn, withCluster, type ClusterAccess } from './connect.js';
import type { DeletePreviewsRequest } from './requests.js';
import type { ReleaseName, Result } from './results.js';

type Removal = Pick<Summary, 'changes' | 'operations'> & { release?: ReleaseName };

const hasPassed = (time: string | undefined) => time !== undefined && time <= new Date().toISOString();

export function main(request: DeletePreviewsRequest, context: Context): Promise<Result> {
  return withCluster(request.target, context, async (access): Promise<Result> => {
    const releases = releasesIn(access);
    const { namespace } = request.releases;
    const [found, namespaces] = await Promise.all([
      releases.list(namespace),
      previewNamespaces(namespace, access.client),
    ]);
    const targets = found.filter(fits(request.releases)).map((release) => releases.targetOf(release));
    if (!request.onlyExpired) await assertSomePreview(targets);
    const isDue = ({ revisions, preview }: Ledger, { namespace: home }: Release) => {
      if (revisions.length > 0) return request.onlyExpired ? hasPassed(preview?.expires) : preview !== undefined;
      // A delete that was killed has left its ledger empty.
      return !request.onlyExpired || namespaces.some(({ name }) => name === home);
    };
    // One preview that cannot be deleted does not keep the others.
    const first = await settle(targets.map((target) => removeRelease(target, isDue, request.dryRun)));
    const gone = first.values.flatMap((each) => each?.release ?? []);
    const second = await settle(namespaces.map((each) => removeNamespace(each, gone, releases, access, request)));

    const removals = [...first.values, ...second.values].filter((each) => each !== undefined);
    const changes = removals.flatMap((each) => each.changes);
    const operations = removals.flatMap((each) => each.operations);
    const summary = { changed: removals.length > 0, counts: countChanges(changes, 0), changes, operations };
    const error = errorOf([first, second].flatMap((each) => each.error?.problems ?? []));
    return {
      type: 'previews',
      data: { releases: gone, dryRun: request.dryRun, ...summary, error: error && errorJson(error) },
    };
  });
}

/** A namespace of only lasting releases was named by mistake. */
async function assertSomePreview(targets: Target[]): Promise<void> {
  const ledgers = await Promise.all(targets.map(({ ledger }) => ledger.read()));
  const [first] = targets;
  if (first && ledgers.every(({ revisions, preview }) => revisions.length > 0 && !preview))
    throw badInput(
      `Release ${describeOwner(first.release.owner)} is not a preview. To delete it all the same, give --namespace.`,
    );
}

/** Undefined if it is not due. */
async function removeRelease(
  target: Target,
  isDue: (ledger: Ledger, release: Release) => boolean,
  dryRun: boolean,
): Promise<Removal | undefined> {
  const { name, profile, namespace } = target.release;
  if (!isDue(await target.ledger.read(), target.release)) return undefined;
  const release = { name, profile, namespace };
  if (dryRun) return { ...summarisePlan((await makePlan(DELETION, target, { isReview: true })).plan), release };
  return withLockedPlan(
    target,
    {},
    () => DELETION,
    async (planned, locked) => {
      // A deploy that held the lock first may have given it more time.
      if (!isDue(planned.ledger, target.release)) return undefined;
      const { problems, ...summary } = await runDeletion(planned, locked);
      const error = errorOf(problems);
      if (error) throw error;
      return { ...summary, release };
    },
  );
}

/** A namespace that was made for a preview goes with the last release in it. */
async function removeNamespace(
  namespace: PreviewNamespace,
  gone: ReleaseName[],
  releases: Releases,
  access: ClusterAccess,
  request: DeletePreviewsRequest,
): Promise<Removal | undefined> {
  const { name } = namespace;
  const hasLostOne = gone.some((each) => each.namespace === name);
  if (request.onlyExpired && !hasLostOne && !hasPassed(namespace.expires)) return undefined;
  const isStaying = (release: Release) => !request.dryRun || !gone.some((each) => fits(each)(release));
  const staying = (await releases.list(name)).filter(isStaying).map(({ owner }) => describeOwner(owner));
  if (staying.length > 0) {
    if (hasLostOne) info(access.context, `Namespace ${name} stays, because it still holds ${staying.join(', ')}.`);
    return undefined;
  }
  const object = { apiVersion: 'v1', kind: 'Namespace', name };
  const live = { ...object, metadata: { name, uid: namespace.uid } };
  const [contents] = Object.values(await dependentsOf([live], access.client));
  const deleted = gone.map((each) => releaseOf(each.name, each.profile, each.namespace));
  const takesAlong = typeof contents === 'object' ? namesOfDependents(live, contents, deleted) : ['all that it holds'];
  if (!request.dryRun) await deleteNamespace(namespace, access);
  const change: Change = { app: '', action: 'delete', object, ...describeCascade({ takesAlong }) };
  return { changes: [change], operations: [] };
}
