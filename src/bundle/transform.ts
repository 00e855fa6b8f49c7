import { own, pick, unique, unlessEmpty } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { digestOf, sha256 } from '../system/hash.js';
import { canonicalJson, clone } from '../system/json.js';
import { suggest } from '../system/words.js';
import type { BundledApp } from './app.js';
import { assertHasProfiles, chooseProfile, storedContent, type Bundle, type Files } from './bundle.js';
import {
  BUNDLE_FORMAT,
  WAYBILL_FILE,
  type AppEntry,
  type FileEntry,
  type ProfileEntry,
  type Waybill,
} from './waybill.js';

/** A waybill and its files as a bundle, which still lacks its provenance. */
export function assemble(content: Omit<Waybill, 'format'>, files: Files): Bundle {
  const waybill: Waybill = { ...content, format: BUNDLE_FORMAT };
  const table = Buffer.from(`${canonicalJson(waybill, 2)}\n`);
  return { waybill, digest: digestOf(table), files: files.set(WAYBILL_FILE, table) };
}

export interface FileInBundle {
  profile: string;
  app: AppEntry;
  file: FileEntry;
}

/** A new bundle with some files replaced. `change` returns the new content, if any, and may edit the slot's entries. */
export async function transformBundle(
  bundle: Bundle,
  change: (slot: FileInBundle) => Promise<Buffer | undefined> | Buffer | undefined,
) {
  assertHasProfiles(bundle, Object.keys(bundle.waybill.profiles));
  const waybill = clone(bundle.waybill);
  const files: Files = new Map();
  for (const [profile, { apps }] of Object.entries(waybill.profiles)) {
    for (const app of Object.values(apps)) {
      for (const file of app.files) {
        const before = storedContent(bundle, file);
        const after = await change({ profile, app, file });
        if (after) file.sha256 = sha256(after);
        files.set(file.path, after ?? before);
      }
    }
  }
  return assemble(waybill, files);
}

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

/** The bundle that some apps are all of, in one profile, if there is one. */
export function bundleOfAll(apps: BundledApp[], profile: string): Bundle | undefined {
  const [only, other] = unique(apps.map(({ bundle }) => bundle));
  return only && !other && Object.keys(chooseProfile(only, profile)[1].apps).length === apps.length ? only : undefined;
}

/**
 * One bundle of apps from several, which still lacks its provenance. The last app's bundle gives the settings. In any
 * other profile than `wholeProfile` these may not be all apps, so it is partial.
 */
export function composeBundle(name: string, apps: BundledApp[], wholeProfile: string | undefined): Bundle {
  const files: Files = new Map();
  const profiles: Record<string, ProfileEntry> = {};
  const lacks = unique(apps.flatMap(({ bundle }) => bundle.lacks ?? []));
  for (const { name: app, bundle } of apps) {
    for (const [profile, { apps: entries, paused, ...settings }] of Object.entries(bundle.waybill.profiles)) {
      const entry = own(entries, app);
      if (!entry) continue;
      const isWhole = profile === wholeProfile;
      profiles[profile] = {
        ...settings,
        apps: { ...own(profiles, profile)?.apps, [app]: entry },
        paused: isWhole
          ? unlessEmpty(paused?.filter((each) => !apps.some((other) => other.name === each)) ?? [])
          : undefined,
        partial: isWhole ? undefined : true,
      };
      for (const file of lacks.includes(profile) ? [] : entry.files) files.set(file.path, storedContent(bundle, file));
    }
  }
  return {
    ...assemble({ name, profiles }, files),
    lacks: unlessEmpty(lacks),
    parts: new Map(apps.map((app) => [app.name, app.bundle])),
  };
}
