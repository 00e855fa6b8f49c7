import { keyOf, type ObjectRef } from '../kube/object.js';
import { isSupplied, nameOfSecret } from '../secrets/syntax.js';
import { own, unique } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { canonicalJson } from '../system/json.js';
import { suggest } from '../system/words.js';
import { assertHasProfiles, chooseProfile, isReadable, readObject, type Bundle } from './bundle.js';
import { DEPLOYER_OPTIONS } from './deployers.js';
import { holdsSecret, ownPath, type AppEntry, type FileEntry } from './waybill.js';

/** One app of one profile, with the bundle that holds its files. */
export interface BundledApp {
  name: string;
  entry: AppEntry;
  bundle: Bundle;
}

/** The apps of a profile that were asked for, or all. */
export function appsOf(bundle: Bundle, profile: string, chosen: string[] = []): BundledApp[] {
  const { apps } = chooseProfile(bundle, profile)[1];
  assertHasProfiles(bundle, [profile]);
  return (chosen.length > 0 ? unique(chosen) : Object.keys(apps)).map((name) => {
    const entry = own(apps, name);
    if (!entry) throw badInput(`The bundle has no app "${name}". ${suggest(name, Object.keys(apps))}`);
    return { name, entry, bundle: bundle.parts?.get(name) ?? bundle };
  });
}

/** A hash of everything that an app's deployer is given. */
export function hashOfApp({ deployer, namespace, before, after }: AppEntry, files: FileEntry[]): string {
  return sha256(
    canonicalJson([
      deployer,
      namespace,
      before,
      after,
      files.map((file) => [ownPath(file), file.sha256, ...encodingsOf(file)]),
    ]),
  ).slice(0, 16);
}

/** A template can change how it escapes a value, and leave the file as it was. */
const encodingsOf = ({ encodings = [] }: FileEntry) => encodings.map((each) => canonicalJson(each));

/** Tells an app's versions apart, whatever else their bundles hold. */
export const versionOfApp = ({ entry }: BundledApp) => hashOfApp(entry, entry.files);

/** The names of the secrets that a deploy of some apps has to be given. */
export function suppliedTo(apps: AppEntry[]): string[] {
  const ids = apps.flatMap(({ files }) => files.flatMap(({ placeholders = [] }) => placeholders));
  return unique(ids.filter(isSupplied).map(nameOfSecret)).sort();
}

export const commandsOf = ({ before = [], after = [] }: AppEntry) => [...before, ...after];

/** A hash of one object as one deployer writes it. */
export const hashOfFile = ({ deployer }: AppEntry, file: FileEntry) => hashUnder(deployer.name, file);

/** Whether a hash is that of a file, under any deployer. */
export const isHashOf = (hash: string | undefined, file: FileEntry) =>
  Object.keys(DEPLOYER_OPTIONS).some((deployer) => hash?.startsWith(hashUnder(deployer, file)));

function hashUnder(deployer: string, file: FileEntry): string {
  return sha256([file.sha256, deployer, ...(file.ignore ?? []), ...encodingsOf(file)].join(' ')).slice(0, 16);
}

/** The keys of an app's plain objects. The bundle does not say which kinds have a namespace, so some have two. */
export function objectKeysOf({ files, namespace }: AppEntry): string[] {
  const refs = files.flatMap(({ object, role }) =>
    object && role !== 'hook' ? [object, { namespace, ...object }] : [],
  );
  return unique(refs.map(keyOf));
}

/** Keeps the values of an app's Secrets out of all output. Another object, or a tool, may repeat them before they are read. */
export function hideSecretsOf({ bundle, entry }: BundledApp, files = entry.files): void {
  for (const file of files) if (file.object && holdsSecret(file) && isReadable(bundle, file)) readObject(bundle, file);
}

export const fileRef = (app: string, path: string): ObjectRef => ({
  apiVersion: 'waybill/v1',
  kind: 'File',
  name: `${app}/${path}`,
});
