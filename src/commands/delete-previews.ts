// `delete --preview` and `delete --expired`.
import { deleteNamespace, previewNamespaces, type PreviewNamespace } from '../cluster/namespaces.js';
import { dependentsOf } from '../cluster/observe/dependents.js';
import { describeOwner } from '../kube/labels.js';
import { namesOfDependents } from '../plan/decide/cascade.js';
import { DELETION } from '../plan/desired.js';
import { releaseOf, type Release } from '../plan/release.js';
import { makePlan, type Planned } from '../plan/run/make-plan.js';
import { runDeletion } from '../plan/run/revision.js';
import { startRevision } from '../plan/run/start.js';
import type { Target } from '../plan/target.js';
import { countChanges, describeCascade, summarisePlan, type ChangeReport, type Summary } from '../plan/view/report.js';
import { fits, type Releases } from '../storage/find-release.js';
import type { Ledger } from '../storage/ledger/format.js';
import { info, type Context } from '../system/context.js';
import { badInput, errorJson, errorOf, settle } from '../system/errors.js';
import { Connector, releasesIn, type ClusterAccess } from './connect.js';
import { onlyProfile, type Options } from './options.js';
import type { ReleaseName, Result } from './results.js';

type Deleted = Pick<Summary, 'changes' | 'operations'> & { release?: ReleaseName };

const hasPassed = (time: string | undefined) => time !== undefined && time <= new Date().toISOString();

export async function deletePreviews(options: Options, context: Context): Promise<Result> {
  if (options.apps.length > 0 || options.plan || options.targetDir)
    throw badInput(
      '--preview and --expired delete whole previews in a cluster. Remove --app, --plan and --target-dir.',
    );
  const namespace = options.preview ?? options.namespace;
  const query = { name: options.name, profile: onlyProfile(options.profiles), namespace };
  // A preview's volumes are as throwaway as the rest of it.
  await using connector = new Connector(
    { ...options, pruneKinds: [...options.pruneKinds, 'PersistentVolumeClaim'] },
    context,
  );
  const access = await connector.cluster();
  const releases = releasesIn(access);
  const [found, namespaces] = await Promise.all([
    releases.list(namespace),
    previewNamespaces(namespace, access.client),
  ]);
  const targets = found.filter(fits(query)).map((release) => releases.targetOf(release));
  if (!options.expired) await assertSomePreview(targets);
  const isDue = ({ revisions, preview }: Ledger, { namespace: home }: Release) => {
    if (revisions.length > 0) return options.expired ? hasPassed(preview?.expires) : preview !== undefined;
    // A delete that was killed has left its ledger empty.
    return !options.expired || namespaces.some(({ name }) => name === home);
  };
  // One preview that cannot be deleted does not keep the others.
  const first = await settle(targets.map((target) => removeRelease(target, isDue, options.dryRun)));
  const gone = first.values.flatMap((each) => each?.release ?? []);
  const second = await settle(namespaces.map((each) => removeNamespace(each, gone, releases, access, options)));

  const removals = [...first.values, ...second.values].filter((each) => each !== undefined);
  const changes = removals.flatMap((each) => each.changes);
  const operations = removals.flatMap((each) => each.operations);
  const summary = { changed: removals.length > 0, counts: countChanges(changes, 0), changes, operations };
  const error = errorOf([first, second].flatMap((each) => each.error?.problems ?? []));
  return {
    type: 'previews',
    data: { releases: gone, dryRun: options.dryRun, ...summary, error: error && errorJson(error) },
  };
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
): Promise<Deleted | undefined> {
  const { name, profile, namespace } = target.release;
  if (!isDue(await target.ledger.read(), target.release)) return undefined;
  const release = { name, profile, namespace };
  if (dryRun) return { ...summarisePlan((await makePlan(DELETION, target, { isReview: true })).plan), release };
  // A deploy that held the lock first may have given it more time.
  const mayRun = ({ ledger }: Planned) => isDue(ledger, target.release);
  await using started = await startRevision(target, { scope: {}, desire: () => DELETION, mayRun });
  if (started.revision === undefined) return undefined;
  const { problems, ...summary } = await runDeletion(started);
  const error = errorOf(problems);
  if (error) throw error;
  return { ...summary, release };
}

/** A namespace that was made for a preview goes with the last release in it. */
async function removeNamespace(
  namespace: PreviewNamespace,
  gone: ReleaseName[],
  releases: Releases,
  access: ClusterAccess,
  options: Options,
): Promise<Deleted | undefined> {
  const { name } = namespace;
  const hasLostOne = gone.some((each) => each.namespace === name);
  if (options.expired && !hasLostOne && !hasPassed(namespace.expires)) return undefined;
  const isStaying = (release: Release) => !options.dryRun || !gone.some((each) => fits(each)(release));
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
  if (!options.dryRun) await deleteNamespace(namespace, access);
  const change: ChangeReport = { app: '', action: 'delete', object, ...describeCascade({ takesAlong }) };
  return { changes: [change], operations: [] };
}
