// Runs the `checks` of each profile on a finished bundle.
import type { RenderedProfile } from '../bundle/build.js';
import { chooseProfile, isReadable, readObject, type Bundle } from '../bundle/bundle.js';
import type { Facts } from '../kube/facts/format.js';
import { describeRef, keyOf, type ObjectRef } from '../kube/object.js';
import { isSecret } from '../kube/secrets.js';
import { groupBy, unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { allOrProblems, describeProblem, WaybillError } from '../system/errors.js';
import { some } from '../system/words.js';
import type { PassedCheck } from '../trust/provenance.js';
import { Catalog } from '../kube/facts/catalog.js';
import type { LoadedCheck } from './configured.js';
import type { BundledObject, Remark } from './finding.js';
import { checkPolicies } from './policy/index.js';
import { checkWithProgram } from './program.js';
import { isDeployed, isSent } from './sent.js';

export { keptChecks, readChecks } from './configured.js';

export interface ProfileChecks {
  profile: string;
  checks: LoadedCheck[];
  facts?: Facts;
  /** It knows where the objects came from. */
  rendered?: RenderedProfile;
}

/** Fails with every error of every check. The result has those that have passed, by profile. */
export async function runChecks(bundle: Bundle, profiles: ProfileChecks[], context: Context) {
  const remarks: (Remark & { profile: string })[] = [];
  const passed: Record<string, PassedCheck[]> = {};
  for (const each of profiles) {
    const { profile } = each;
    const outcomes = await outcomesOf(bundle, each, context);
    remarks.push(...outcomes.flatMap((outcome) => outcome.remarks.map((remark) => ({ ...remark, profile }))));
    passed[profile] = outcomes
      .filter((outcome) => outcome.remarks.length === 0)
      .map(({ check, name, objects }) => ({ check, name, objects }));
  }
  report(remarks, Object.keys(bundle.waybill.profiles).length > 1, context);
  return passed;
}

async function outcomesOf(bundle: Bundle, given: ProfileChecks, context: Context) {
  const objects = objectsOf(bundle, given, context);
  const sent = objects.filter(({ goesToCluster }) => goesToCluster);
  const catalog = new Catalog(
    sent.map(({ object }) => object),
    given,
  );
  const outcomes = given.checks.map(async (each) =>
    'run' in each
      ? [{ ...(await checkWithProgram(each, given.profile, objects, context)), check: 'run' as const }]
      : checkPolicies(each.policy, sent, catalog).map((outcome) => ({ ...outcome, check: 'policy' as const })),
  );
  return (await allOrProblems(outcomes)).flat();
}

function objectsOf(bundle: Bundle, { profile, rendered }: ProfileChecks, context: Context) {
  const sealed: string[] = [];
  const objects = Object.entries(chooseProfile(bundle, profile)[1].apps).flatMap(([app, entry]) =>
    entry.files.flatMap((file): (BundledObject & { goesToCluster: boolean })[] => {
      const { object: ref, role } = file;
      if (!ref) return [];
      if (!isReadable(bundle, file)) {
        if (!isSecret(ref)) sealed.push(describeRef(ref));
        return [];
      }
      const object = readObject(bundle, file);
      return [
        {
          object,
          app,
          namespace: ref.namespace ?? entry.namespace,
          isSecret: file.secret ?? isSecret(ref),
          isDeployed: isDeployed({ role, object }),
          goesToCluster: entry.deployer.name !== 'files' && isSent({ role, object }),
          place: () => placeOf(ref, rendered?.apps[app]?.objects ?? []),
        },
      ];
    }),
  );
  if (sealed.length > 0) warn(context, `No check sees what is sealed: ${some(unique(sealed))}.`);
  return objects;
}

/** A preview has moved the object to another namespace. */
function placeOf(ref: ObjectRef, sources: RenderedProfile['apps'][string]['objects']) {
  const namesakes = sources.filter((each) => each.ref.kind === ref.kind && each.ref.name === ref.name);
  return (namesakes.find((each) => keyOf(each.ref) === keyOf(ref)) ?? namesakes[0])?.placeOf?.();
}

/** What holds in several profiles is said once. */
function report(remarks: (Remark & { profile: string })[], namesProfiles: boolean, context: Context): void {
  const merged = [...groupBy(remarks, (remark) => `${remark.level} ${describeProblem(remark)}`).values()].map(
    (same) => {
      const { level, message, place } = same[0];
      const profiles = unique(same.map(({ profile }) => profile));
      const heading = `${profiles.length > 1 ? 'Profiles' : 'Profile'} ${some(profiles)}`;
      return { level, problem: { message: namesProfiles ? `${heading}: ${message}` : message, place } };
    },
  );
  for (const { level, problem } of merged) {
    if (level === 'warning') warn(context, problem.message, problem.place);
    if (level === 'info') context.emit({ type: 'info', message: describeProblem(problem) });
  }
  const errors = merged.filter(({ level }) => level === 'error').map(({ problem }) => problem);
  if (errors.length > 0) throw new WaybillError('check-failed', errors);
}
