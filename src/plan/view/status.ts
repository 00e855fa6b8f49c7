// What runs, and how it is doing, as users and their programs see it.
import { describeRef, type ObjectRef } from '../../kube/object.js';
import type { FoundCanary } from '../../rollout/canary/survey.js';
import type { CanaryProgress, Freeze, Ledger, Revision } from '../../storage/ledger/format.js';
import { activeFreezes, freezeOf } from '../../storage/ledger/freezes.js';
import { appsDeployedBy, runningApps } from '../../storage/ledger/revisions.js';
import { appHistories } from '../../storage/ledger/versions.js';
import { groupBy, own, unique, unlessEmpty } from '../../system/collections.js';
import { byText } from '../../system/json.js';

/** What a target finds of one object or file. */
export interface ObjectState {
  app: string;
  ref: ObjectRef;
  host?: string;
  /** `unchecked`: nothing says whether it was edited. `unreadable`: nor whether it is there. */
  state: 'intact' | 'edited' | 'missing' | 'unchecked' | 'unreadable';
  /** It can be unhealthy although it exists. */
  hasHealth?: boolean;
  /** Why it is not ready. If it `isFailing`, waiting will not help. If it `isPaused`, it waits for a person. */
  trouble?: { detail: string; isFailing: boolean; isPaused?: boolean };
  images?: string[];
}

export interface Survey {
  findings: ObjectState[];
  /** The apps of which it is not known what they should have. */
  unseen: string[];
  /** The identities of the lock holders that have not expired, if that may be read. */
  holders?: string[];
  canaries?: CanaryState[];
}

export interface CanaryState extends Omit<FoundCanary, 'deployments' | 'missing'> {
  images: string[];
  /** Of its Deployments, and of what is missing. */
  findings: ObjectState[];
}

type Authorship = Pick<Revision, 'revision' | 'time' | 'actor' | 'run'>;

export interface AppStatus extends Partial<Authorship> {
  name: string;
  digest: string;
  images: string[];
  commit?: string;
  /** Of the last deploy that changed it. */
  outcome: 'succeeded' | 'failed' | 'interrupted' | 'pending' | 'paused';
  health: 'healthy' | 'progressing' | 'unhealthy' | 'unknown';
  reasons: string[];
  drift: { object: ObjectRef; host?: string; state: 'edited' | 'missing' }[];
  /** The objects of which drift could not be told. */
  unchecked?: ObjectRef[];
  freeze?: Freeze;
  underWay?: Authorship;
  /** A later deploy that failed before it had changed the app. */
  stoppedEarly?: Authorship;
  /** The objects of its canary, and those that it overrides. Unless a deploy is under way or paused, one has left them. */
  canary?: ObjectRef[];
  /** How far the new version has come. The app's own `images` are those of the stable version. */
  rollout?: CanaryProgress & { digest: string; images: string[]; commit?: string };
}

/** Where the lock cannot be read, a pending revision counts as killed after this long. */
const LONGEST_DEPLOY = 3_600_000;

const UNSEEN: Pick<AppStatus, 'health' | 'reasons'> = {
  health: 'unknown',
  reasons: ['The list of its objects cannot be read.'],
};

export function statusOf(
  ledger: Ledger,
  apps: string[],
  { findings, unseen, holders, canaries = [] }: Survey,
  now: Date,
): AppStatus[] {
  const [histories, running] = [appHistories(ledger.revisions), runningApps(ledger)];
  const findingsByApp = groupBy(findings, ({ app }) => app);
  const freezes = activeFreezes(ledger, now.toISOString());
  const isAlive = ({ holderId, time }: Revision) =>
    holders && holderId ? holders.includes(holderId) : now.getTime() - Date.parse(time) < LONGEST_DEPLOY;
  const pending = ledger.revisions.filter((each) => each.outcome === 'pending' && isAlive(each));
  return apps.toSorted(byText).map((name) => {
    const [history = [], found = []] = [histories.get(name), findingsByApp.get(name)];
    const [last, latest] = [history.findLast(({ stoppedEarly }) => !stoppedEarly), history.at(-1)];
    const underWay = pending.findLast((each) => appsDeployedBy(each).includes(name));
    const isChanging = underWay !== undefined && underWay === last?.in;
    const notSettled = isChanging ? 'pending' : last?.in.outcome === 'failed' ? 'failed' : 'interrupted';
    const canary = canaries.find(({ app }) => app === name);
    const paused = latest?.paused && ledger.paused?.find(({ app }) => app === name);
    const progress = canary?.progress ?? paused;
    const images = unique(found.flatMap((each) => each.images ?? [])).sort();
    return {
      name,
      digest: own(running, name) ?? '',
      images: images.length > 0 ? images : (last?.images ?? []),
      commit: last?.commit,
      ...(last && authorshipOf(last.in)),
      outcome: paused ? 'paused' : own(ledger.pendingOrFailed, name) ? notSettled : 'succeeded',
      ...(unseen.includes(name) ? UNSEEN : healthOf([...found, ...(canary?.findings ?? [])], isChanging)),
      // Until a deploy has recorded its writes, they would look like edits.
      drift: found.flatMap(({ ref, host, state }) =>
        !isChanging && (state === 'edited' || state === 'missing') ? { object: ref, host, state } : [],
      ),
      unchecked: unlessEmpty(
        found.flatMap(({ ref, state }) => (state === 'unchecked' || state === 'unreadable' ? ref : [])),
      ),
      freeze: freezeOf(name, freezes),
      underWay: underWay && authorshipOf(underWay),
      stoppedEarly: latest?.stoppedEarly && !latest.paused ? authorshipOf(latest.in) : undefined,
      canary: unlessEmpty(canary?.refs ?? []),
      rollout: progress && {
        // The pause is a step of its own, of which the canary's Deployment knows nothing.
        ...{ step: (paused ?? progress).step, steps: progress.steps, share: progress.share },
        digest: own(latest?.in.apps, name) ?? '',
        images: unlessEmpty(canary?.images ?? []) ?? latest?.images ?? [],
        commit: latest?.commit,
      },
    };
  });
}

export const WORST_FIRST: AppStatus['health'][] = ['unhealthy', 'unknown', 'progressing', 'healthy'];

/** A canary that no deploy looks after serves a version that nobody has approved. */
export const isWell = ({ health, outcome, canary, underWay }: AppStatus) =>
  ['healthy', 'progressing'].includes(health) &&
  outcome !== 'interrupted' &&
  (!canary || !!underWay || outcome === 'paused');

const authorshipOf = ({ revision, time, actor, run }: Revision) => ({ revision, time, actor, run });

function healthOf(findings: ObjectState[], isChanging: boolean): Pick<AppStatus, 'health' | 'reasons'> {
  const nameOf = ({ ref, host }: ObjectState) => describeRef(ref) + (host ? ` on ${host}` : '');
  const troubles = findings.flatMap((each) => {
    const trouble: ObjectState['trouble'] =
      each.state === 'missing' ? { detail: 'it is missing', isFailing: false } : each.trouble;
    return trouble ? { ...trouble, reason: `${nameOf(each)}: ${trouble.detail}` } : [];
  });
  if (troubles.length > 0) {
    const isProgressing = troubles.every(({ isFailing, isPaused }) => isPaused ?? (isChanging && !isFailing));
    return { health: isProgressing ? 'progressing' : 'unhealthy', reasons: troubles.map(({ reason }) => reason) };
  }
  if (isChanging) return { health: 'progressing', reasons: [] };
  const unread = findings.filter(({ state, hasHealth }) => state === 'unreadable' && hasHealth);
  const reasons = unread.map((each) => `${nameOf(each)}: it cannot be read`);
  return { health: reasons.length > 0 ? 'unknown' : 'healthy', reasons };
}
