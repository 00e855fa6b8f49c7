import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { ownPath, type AppEntry, type FileEntry } from '../bundle/waybill.js';
import { own, unique } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { canonicalJson } from '../system/json.js';
import { suggest } from '../system/words.js';

export interface ShippedApp {
  name: string;
  entry: AppEntry;
  bundle: Bundle;
}

/** What one revision deploys. The apps of a rollback may come from several bundles. */
export interface Shipment {
  bundle: Bundle;
  ref: string;
  apps: ShippedApp[];
  /** The apps were chosen by name, and the release's others are to be left alone. */
  partial: boolean;
  /** Apps that are left alone in any case. */
  paused?: string[];
  /** The revision that a rollback restores. */
  restores?: number;
}

export function shippedApp(bundle: Bundle, profile: string, name: string): ShippedApp {
  const { apps } = chooseProfile(bundle, profile)[1];
  const entry = own(apps, name);
  if (!entry) throw badInput(`The bundle has no app "${name}". ${suggest(name, Object.keys(apps))}`);
  return { name, entry, bundle };
}

/** The apps of a profile that were asked for, or all. */
export function shipmentOf(bundle: Bundle, ref: string, profile: string, chosen: string[]): Shipment {
  const names = chosen.length > 0 ? unique(chosen) : Object.keys(chooseProfile(bundle, profile)[1].apps);
  return {
    bundle,
    ref,
    partial: chosen.length > 0,
    paused: chooseProfile(bundle, profile)[1].paused,
    apps: names.map((name) => shippedApp(bundle, profile, name)),
  };
}

/** Tells whether the shipment decides about an app, by deploying it or by lacking it. */
export function scopeOf({ apps, partial, paused = [] }: Shipment): (app: string) => boolean {
  const shipped = new Set(apps.map(({ name }) => name));
  return (app) => shipped.has(app) || (!partial && !paused.includes(app));
}

/** Of everything that an app's deployer is given. */
export function hashOfApp({ deployer, namespace, before, after }: AppEntry, files: FileEntry[]): string {
  return sha256(
    canonicalJson([deployer, namespace, before, after, files.map((file) => [ownPath(file), file.sha256])]),
  ).slice(0, 16);
}
