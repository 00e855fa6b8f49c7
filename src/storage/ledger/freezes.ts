import { unlessEmpty } from '../../system/collections.js';
import { toSecond } from '../../system/time.js';
import type { Freeze, Ledger } from './format.js';

/** `now` is an ISO time. */
export const activeFreezes = ({ freezes = [] }: Ledger, now: string) =>
  freezes.filter(({ until }) => until === undefined || until > now);

/** The freeze that holds an app back: its own, or else the release's. */
export const freezeOf = (app: string | undefined, freezes: Freeze[]) =>
  freezes.find((each) => each.app === app) ?? freezes.find((each) => each.app === undefined);

/** The ledger with the freezes of some apps, or with undefined that of the release, replaced or lifted. */
export function withFreeze(
  ledger: Ledger,
  apps: (string | undefined)[],
  freeze: Omit<Freeze, 'app'> | undefined,
  now: string,
): Ledger {
  const others = activeFreezes(ledger, now).filter(({ app }) => !apps.includes(app));
  const added = freeze ? apps.map((app) => ({ app, ...freeze })) : [];
  return { ...ledger, freezes: unlessEmpty([...others, ...added]) };
}

export function describeFreeze({ actor, time, until, reason }: Freeze): string {
  return `frozen by ${actor} at ${toSecond(time)}${until ? ` until ${toSecond(until)}` : ''}: ${reason}`;
}
