// A `release://` reference: a revision of a release, as a bundle.
import type { BundledApp } from '../../bundle/app.js';
import { assertPinned, type Bundle } from '../../bundle/bundle.js';
import { bundleOfAll, composeBundle } from '../../bundle/transform.js';
import type { Release } from '../../plan/release.js';
import { StoredBundles } from '../../plan/stored-bundles.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { refOfDigest, revisionNumbered, runningApps } from '../../storage/ledger/revisions.js';
import { formatReference, type Reference, type ReleaseLocation } from '../../stores/reference.js';
import { mapValues, unique } from '../../system/collections.js';
import { warn, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { byText, sameJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { Policy } from '../../trust/identity.js';
import { enforce } from '../../trust/policy.js';
import { addProvenance, readRecord, unbundledIn } from '../../trust/provenance.js';
import { Connector } from '../connect.js';
import type { Options } from '../options.js';
import type { OpenBundle } from '../results.js';

export async function openRelease(
  reference: Reference<ReleaseLocation>,
  policy: Policy | undefined,
  options: Options,
  context: Context,
): Promise<OpenBundle> {
  await using connector = new Connector({ ...options, context: reference.context }, context);
  const target = await connector.target(reference);
  const { release } = target;
  const ledger = await target.ledger.read();
  const { digests, revision } = versionsIn(ledger, reference.revision, context);
  const apps = await new StoredBundles(target, 'all').apps(digests);
  if (apps.length === 0) throw badInput(`${formatReference(reference)} has no app in good health. See "history".`);

  const parts = unique(apps.map(({ bundle }) => bundle));
  const signers = await Promise.all(parts.map((part) => enforce(policy, part, context)));
  // An app that has never been healthy is not read, and must not be pruned for that.
  const lacksApps = reference.revision === undefined && Object.keys(runningApps(ledger)).length > apps.length;
  const whole = bundleOfAll(apps, release.profile);
  const bundle = whole
    ? { ...whole, deployedFrom: refOfDigest(whole.digest, ledger.revisions) }
    : mixOf(apps, release, lacksApps, context);
  assertPinned(bundle.digest, reference.pin);
  const { profile, namespace } = release;
  return {
    bundle,
    ref: formatReference({ ...reference, namespace, profile, revision, pin: bundle.digest }),
    profile,
    custody: 'remote',
    pinned: reference.pin !== undefined,
    signer: policy && unique(signers).join(', '),
  };
}

/** The digest of each app in a revision or, with none named, the last with which it was healthy. */
function versionsIn(ledger: Ledger, wanted: number | undefined, context: Context) {
  if (wanted !== undefined) return { digests: revisionNumbered(wanted, ledger.revisions).apps, revision: wanted };
  const digests = mapValues(ledger.apps, ({ digest }) => digest);
  const pendingOrFailed = Object.keys(ledger.pendingOrFailed);
  if (pendingOrFailed.length > 0)
    warn(
      context,
      `The latest deploy of ${some(pendingOrFailed)} has not succeeded, so the last version that did is read.`,
    );
  return { digests, revision: ledger.revisions.findLast(({ apps }) => sameJson(apps, digests))?.revision };
}

/** It has a digest of its own and no signature. Each app still comes from the bundle that was verified. */
function mixOf(apps: BundledApp[], { name, profile }: Release, lacksApps: boolean, context: Context): Bundle {
  const timeOf = ({ bundle }: BundledApp) => readRecord(bundle).time ?? '';
  const sorted = apps.toSorted((a, b) => byText(timeOf(a), timeOf(b)) || byText(a.name, b.name));
  const bundle = composeBundle(name, sorted, lacksApps ? undefined : profile);
  const parts = unique(sorted.map((app) => app.bundle));
  const records = parts.map(readRecord);
  const facts = {
    origin: { repository: records.at(-1)?.origin.repository },
    inputs: {},
    dependencies: parts.map(({ digest }) => ({ uri: digest, digest: { sha256: digest.replace('sha256:', '') } })),
    cached: [],
    unbundled: unbundledIn(bundle, parts),
    apiAnswers: Object.fromEntries(sorted.flatMap(answersByProfile)),
    plaintextSecrets: Object.keys(bundle.waybill.profiles).filter((each) =>
      records.every(({ plaintextSecrets }) => plaintextSecrets.includes(each)),
    ),
  };
  addProvenance(bundle, facts, context.env);
  return bundle;
}

const answersByProfile = ({ name, bundle }: BundledApp) =>
  Object.entries(readRecord(bundle).apiAnswers ?? {}).filter(([key]) => key.endsWith(`/${name}`));
