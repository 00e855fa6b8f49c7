import { unlessEmpty } from '../../system/collections.js';
import { toSecond } from '../../system/time.js';
import type { Freeze, FreezeEvent, Ledger } from './format.js';

/** `now` is an ISO time. */
export const activeFreezes = ({ freezes = [] }: Ledger, now: string) =>
  freezes.filter(({ until }) => until === undefined || until > now);

/** The freeze that holds an app back: its own, or else the release's. */
export const freezeOf = (app: string | undefined, freezes: Freeze[]) =>
  freezes.find((each) => each.app === app) ?? freezes.find((each) => each.app === undefined);

const MOST_EVENTS = 20;

/** The ledger with the freezes of some apps, or with undefined that of the release, replaced or, with no reason, lifted. */
export function withFreeze(ledger: Ledger, apps: (string | undefined)[], event: Omit<FreezeEvent, 'app'>): Ledger {
  const { reason } = event;
  const active = activeFreezes(ledger, event.time);
  const added = reason === undefined ? [] : apps.map((app) => ({ app, ...event, reason }));
  const changed = apps.filter((app) => reason !== undefined || active.some((each) => each.app === app));
  const events = [...(ledger.freezeHistory ?? active), ...changed.map((app) => ({ app, ...event }))];
  return {
    ...ledger,
    freezes: unlessEmpty([...active.filter(({ app }) => !apps.includes(app)), ...added]),
    freezeHistory: unlessEmpty(events.slice(-MOST_EVENTS)),
  };
}

export function describeFreeze({ actor, time, until, reason }: Freeze): string {
  return `frozen by ${actor} at ${toSecond(time)}${until ? ` until ${toSecond(until)}` : ''}: ${reason}`;
}
