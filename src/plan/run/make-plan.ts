// Observe, then decide.
import { versionOfApp } from '../../bundle/app.js';
import type { Bundle } from '../../bundle/bundle.js';
import { isJob } from '../../kube/kinds.js';
import { describeOwner } from '../../kube/labels.js';
import { describeRef } from '../../kube/object.js';
import { isWorkload } from '../../kube/restart.js';
import type { LiveBefore } from '../../secrets/deploy/fill.js';
import { assertNoneMissing } from '../../secrets/deploy/supplied.js';
import { assertUnderstood } from '../../storage/ledger/encoding.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { activeFreezes } from '../../storage/ledger/freezes.js';
import { latestNumber } from '../../storage/ledger/revisions.js';
import { appHistories, isGoodVersion, stepAt } from '../../storage/ledger/versions.js';
import { unique } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { some } from '../../system/words.js';
import { wrongAnswerWarnings } from '../decide/answers.js';
import { assertNoneLeavesFrozen, skipFrozenApps, warnOrRefuse } from '../decide/frozen.js';
import { decide } from '../decide/index.js';
import { assertInstallable, assertNotNeeded } from '../decide/installations.js';
import { skipOlderCommits } from '../decide/older.js';
import { assertSameKindOfRelease, assertSameRepository } from '../decide/ownership.js';
import { withWarnings, type Desired } from '../desired.js';
import type { Observation } from '../observation.js';
import type { Plan } from '../plan.js';
import { decideRestarts } from '../restarts/index.js';
import type { Restarts } from '../restarts/restarts.js';
import type { Inputs } from '../scope.js';
import type { Target } from '../target.js';
import { notesOf, type Notes } from '../view/report.js';
import { freezesAgainstAdoption } from './adoption.js';

export interface Planned {
  plan: Plan;
  /** As it was when the plan was made. */
  ledger: Ledger;
  /** The bundle that the revision is named after. */
  bundle?: Bundle;
  notes: Notes;
  /** The apps whose running version was never waited for, and is failing. */
  failing: string[];
  /** For a deploy that rolls itself back if it fails. */
  liveBefore?: LiveBefore;
}

/** Works out what a revision would do, and throws if it should not start. It writes nothing. A plan for review will not run. */
export async function makePlan(wanted: Desired, target: Target, { isReview = false } = {}): Promise<Planned> {
  const { release, options, context } = target;
  const ledger = await target.ledger.read();
  const freezes = activeFreezes(ledger, new Date().toISOString());
  const current = skipOlderCommits({ desired: wanted, ledger, release, options });
  const desired = skipFrozenApps({ desired: current, ledger, release, options }, freezes, isReview);
  const inputs = { desired, ledger, release, options };
  assertUnderstood(ledger, desired.scope);
  assertSameRepository(inputs);
  assertSameKindOfRelease(inputs);
  assertInstallable(desired, ledger.installations);
  assertNotNeeded(desired, ledger.installations);
  const [{ observation, restarts }, failing] = await Promise.all([
    observe(inputs, target),
    isReview ? [] : failingUnchecked(inputs, target),
  ]);
  const missing = observation.secrets?.unsupplied.filter(({ isLive }) => !isLive).map(({ secret }) => secret) ?? [];
  if (!isReview) assertNoneMissing(missing, ', and their live values cannot be read back');
  const plan = decide(inputs, observation, restarts);
  if (!isReview && !options.overrideFreeze) assertNoneLeavesFrozen(plan, freezes);

  const { inventory, installations } = plan.recovered;
  const found = [...inventory.map(({ ref }) => describeRef(ref)), ...installations.map(({ app }) => `folder ${app}`)];
  if (found.length > 0) {
    // They may be those of another app's first deploy, which began after the ledger was read.
    if (latestNumber(await target.ledger.refresh()) > plan.base) return makePlan(wanted, target, { isReview });
    const lost = `Release ${describeOwner(release.owner)} has no ledger, so its history is lost.`;
    warn(context, `${lost} A deploy takes what has its ownership labels back into the inventory: ${some(found)}.`);
  }
  const warnings = [
    ...warnOrRefuse(await freezesAgainstAdoption(observation, target), options, isReview),
    ...(plan.warnings ?? []),
    ...wrongAnswerWarnings(observation),
    ...(observation.secrets?.warnings ?? []),
  ];
  return {
    plan,
    ledger,
    failing,
    liveBefore: observation.secrets?.liveBefore,
    bundle: desired.bundle,
    notes: notesOf(withWarnings(desired, warnings), observation),
  };
}

async function observe(inputs: Inputs, target: Target): Promise<{ observation: Observation; restarts?: Restarts }> {
  const found = await target.observe(inputs);
  if (found.type === 'machines') return { observation: found };
  const { restarts, apps, changingIn } = decideRestarts(found.apps, inputs, new Date().toISOString());
  return { observation: await found.complete(apps, changingIn), restarts };
}

/** This is the last chance to see such a version fail, after which a rollback would take it for good. */
async function failingUnchecked({ desired, ledger, options }: Inputs, target: Target): Promise<string[]> {
  const histories = appHistories(ledger.revisions);
  const apps = (desired.action === 'deploy' && options.wait ? desired.apps : []).flatMap((app) => {
    const running = stepAt(histories.get(app.name) ?? []);
    return running?.isUnchecked && isGoodVersion(running) && running.version !== versionOfApp(app) ? app.name : [];
  });
  if (apps.length === 0) return [];
  const inventory = ledger.inventory.filter(({ ref }) => isWorkload(ref) || isJob(ref));
  const { findings } = await target.survey({ ...ledger, inventory, revisions: [], temporary: [] }, apps);
  // What someone has broken by hand is not the version's fault.
  return unique(findings.flatMap(({ app, state, trouble }) => (trouble?.isFailing && state !== 'edited' ? app : [])));
}
