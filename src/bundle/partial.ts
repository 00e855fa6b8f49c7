import { pick, unique } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { suggest } from '../system/words.js';
import type { Bundle } from './bundle.js';

/** Refuses a chosen app that no profile has. */
export function assertAppsExist(chosen: string[], known: string[]): void {
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown !== undefined) throw badInput(`There is no app "${unknown}". ${suggest(unknown, unique(known))}`);
}

/** The same files under a waybill of only some apps. A profile that has none of them is left out. */
export function withOnlyApps(bundle: Bundle, chosen: string[]): Bundle {
  const all = Object.entries(bundle.waybill.profiles);
  assertAppsExist(
    chosen,
    all.flatMap(([, { apps }]) => Object.keys(apps)),
  );
  const profiles = all.flatMap(([name, profile]) => {
    const apps = pick(profile.apps, (app) => chosen.includes(app));
    return Object.keys(apps).length > 0
      ? [[name, { ...profile, apps, paused: undefined, partial: true }] as const]
      : [];
  });
  return { ...bundle, waybill: { ...bundle.waybill, profiles: Object.fromEntries(profiles) } };
}
