import { own, unique, unlessEmpty } from '../system/collections.js';
import type { BundledApp } from './app.js';
import { chooseProfile, storedContent, type Bundle, type Files } from './bundle.js';
import { assemble } from './transform.js';
import type { ProfileEntry } from './waybill.js';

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
