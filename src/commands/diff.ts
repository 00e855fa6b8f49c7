import path from 'node:path';
import { appsOf, type BundledApp } from '../bundle/app.js';
import { chooseProfile } from '../bundle/bundle.js';
import { WAYBILL_FILE } from '../bundle/waybill.js';
import { ignoring } from '../kube/api-error.js';
import { desiredFromBundle } from '../plan/desired.js';
import { diffBundles } from '../plan/view/diff/bundles.js';
import { unlessEmpty } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { statOf } from '../system/files.js';
import { Connector, optionsForBundle } from './connect.js';
import { openBundle, openManifests, releaseOfBundle, unsealApps } from './open/bundle.js';
import { orPreview } from './open/preview.js';
import { DIFF_OF_SOURCES, isGiven, POLICY_OPTIONS, refuseOptions, type OptionName, type Options } from './options.js';
import type { OpenBundle, Result } from './results.js';
import { review } from './review.js';

type Side = Pick<OpenBundle, 'bundle' | 'ref' | 'profile'>;

const WITHOUT_BASE: OptionName[] = [
  'against',
  'preview',
  'config',
  'kubeconfig',
  'context',
  'host',
  'target-dir',
  'unseal-key',
  ...POLICY_OPTIONS,
];

export async function diffCommand(options: Options, context: Context): Promise<Result> {
  if (options.base !== undefined) {
    refuseOptions(WITHOUT_BASE, '--base compares two commits, with no cluster, key or bundle.', options);
    return (await import('./base/index.js')).diffWithBase(options.base, options, context);
  }
  for (const name of DIFF_OF_SOURCES.filter((each) => isGiven(each, options)))
    warn(context, `diff uses "${name}" only together with "base".`);
  const { unsealKeys, exitCode: failOnChange } = options;
  const manifests = await openManifests(options, context);
  const opened = manifests ?? (await openBundle(options.bundle ?? '', options, context));
  const other = options.against === undefined ? undefined : await openOther(options.against, opened, options, context);
  const hasSeveral = Object.keys(opened.bundle.waybill.profiles).length > 1;
  const usual = hasSeveral
    ? (opened.profile ?? (other?.bundle === opened.bundle ? undefined : other?.profile))
    : undefined;
  const own = releaseOfBundle(opened.bundle, manifests ? [] : options.profiles, usual);
  const { bundle, release } = await orPreview(opened.bundle, own, options, context);
  const { ref } = opened;
  const desired = desiredFromBundle(bundle, ref, release.profile, options.apps);
  if (!other) {
    await unsealApps(desired.apps, unsealKeys, context);
    await using connector = new Connector(optionsForBundle(desired, release, options, context), context);
    const target = await connector.targetOfBundle(desired, release);
    const data = await review(desired, target).catch(async (error: unknown) => {
      const mayReadLedger = await target.ledger.read().catch(ignoring(403));
      if (mayReadLedger) throw error;
      return (await import('./diff-without-ledger.js')).diffWithoutLedger(desired, target, await connector.cluster());
    });
    return { type: 'compared', data, failOnChange };
  }

  const { name, profile, namespace } = release;
  const hasOne = Object.keys(other.bundle.waybill.profiles).length === 1;
  const [otherProfile, otherHome] = chooseProfile(other.bundle, hasOne ? undefined : (other.profile ?? profile));
  const only = unlessEmpty(options.apps) ?? onlyAppsOf(opened, profile) ?? onlyAppsOf(other, otherProfile);
  const isCompared = (app: BundledApp) => only?.includes(app.name) ?? true;
  const before = appsOf(other.bundle, otherProfile).filter(isCompared);
  const after = desired.apps.filter(isCompared);
  if (unsealKeys.length > 0) await unsealApps([...after, ...before], unsealKeys, context);
  const isSameRelease =
    other.bundle.waybill.name === name && otherProfile === profile && otherHome.namespace === namespace;
  const data = {
    name,
    profile,
    namespace,
    digest: bundle.digest,
    ref,
    against: other.bundle === opened.bundle ? `profile ${otherProfile}` : other.ref,
    only,
    ...diffBundles(before, after, { paired: !isSameRelease }),
  };
  return { type: 'compared', data, failOnChange };
}

/** `--against` names a bundle or, unless a bundle has that path, another profile of the first. */
async function openOther(against: string, first: Side, options: Options, context: Context): Promise<Side> {
  const file = path.resolve(context.cwd, against);
  const isBundle = statOf(file)?.isFile() === true || statOf(path.join(file, WAYBILL_FILE)) !== undefined;
  const isProfile = !isBundle && Object.hasOwn(first.bundle.waybill.profiles, against);
  return isProfile ? { ...first, profile: against } : openBundle(against, options, context);
}

/** A bundle of some apps says nothing about the rest, unless it is read from a release that has no others. */
function onlyAppsOf(opened: Side, profile: string): string[] | undefined {
  const { partial, apps } = chooseProfile(opened.bundle, profile)[1];
  return partial && opened.profile !== profile ? Object.keys(apps) : undefined;
}
