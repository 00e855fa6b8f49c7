import type { KubeObject } from '../kube/object.js';
import { hasSecretContent, hideAllValues, hideSecretValues, isSecret } from '../kube/secrets.js';
import { readYaml } from '../kube/yaml/read.js';
import { own } from '../system/collections.js';
import { badInput, refusal } from '../system/errors.js';
import { digestOf, sha256 } from '../system/hash.js';
import { parseJson, stringAt } from '../system/json.js';
import { some, suggest } from '../system/words.js';
import {
  filesOf,
  parseWaybill,
  PROVENANCE_FILE,
  SIGNATURE_FILE,
  WAYBILL_FILE,
  type FileEntry,
  type ProfileEntry,
  type Waybill,
} from './waybill.js';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer>;

/** A bundle whose every file has been checked against its waybill. */
export interface Bundle {
  waybill: Waybill;
  digest: string;
  files: Files;
  /** The plaintext of the sealed files that have been opened. It is never written to a store. */
  opened?: Files;
  /** The profiles whose files a ledger's copy does not have. */
  lacks?: string[];
  /** For such a copy: where the whole bundle was deployed from. */
  deployedFrom?: string;
  /** For one that was put together from several: the bundle that each app came from. */
  parts?: Map<string, Bundle>;
}

export const DESCRIBING_FILES = [WAYBILL_FILE, PROVENANCE_FILE, SIGNATURE_FILE];

export const damaged = (what: string) =>
  refusal('bundle-damaged', `The bundle is damaged or was altered: ${what}. Fetch or render it again.`);

interface Expected {
  pin?: string;
  lacks?: string[];
  /** The waybill, if the caller has had to read it already. */
  parsed?: Waybill;
}

/** Checks files against their waybill and the pin. They need not include those of the profiles that it `lacks`. */
export function checkBundle(files: Files, { pin, lacks, parsed }: Expected = {}): Bundle {
  const table = files.get(WAYBILL_FILE);
  if (!table)
    throw refusal('bundle-damaged', `This is not a bundle: it has no ${WAYBILL_FILE}. Make one with "render".`);
  const digest = digestOf(table);
  assertPinned(digest, pin);
  const waybill = parsed ?? parseWaybill(table, files.get(PROVENANCE_FILE));
  const entries = Object.entries(waybill.profiles).flatMap(([name, each]) => {
    return lacks?.includes(name) ? [] : filesOf(each);
  });
  for (const { path, sha256: expected } of entries) {
    const content = files.get(path);
    if (!content) throw damaged(`${path} is missing`);
    if (sha256(content) !== expected) throw damaged(`${path} does not match its hash in waybill.json`);
  }
  const listed = new Set([...DESCRIBING_FILES, ...entries.map(({ path }) => path)]);
  const strangers = [...files.keys()].filter((path) => !listed.has(path));
  if (strangers.length > 0) throw damaged(`waybill.json does not list ${some(strangers)}`);
  const subject = stringAt(parseJson(files.get(PROVENANCE_FILE) ?? ''), 'subject', 0, 'digest', 'sha256');
  if (`sha256:${subject ?? ''}` !== digest) throw damaged(`${PROVENANCE_FILE} is missing or describes another bundle`);
  return { waybill, digest, files, lacks };
}

/** The profile that was asked for, or the only one. */
export function chooseProfile({ waybill }: Bundle, wanted: string | undefined): [string, ProfileEntry] {
  const names = Object.keys(waybill.profiles);
  const name = wanted ?? (names.length === 1 ? names[0] : undefined);
  if (name === undefined)
    throw badInput(`The bundle has several profiles. Choose one with --profile: ${names.join(', ')}.`);
  const profile = own(waybill.profiles, name);
  if (!profile) throw badInput(`The bundle has no profile "${name}". ${suggest(name, names)}`);
  return [name, profile];
}

export function assertHasProfiles({ lacks = [], deployedFrom }: Bundle, wanted: string[]): void {
  const lacking = wanted.find((name) => lacks.includes(name));
  if (lacking === undefined) return;
  throw badInput(
    `The ledger does not have profile ${lacking} of this bundle. It never keeps another profile's Secrets in the clear, ` +
      `and the first release of Waybill kept no other profile. Use the bundle's store${deployedFrom ? `, ${deployedFrom}` : ''}, ` +
      'or take the other profiles alone with "render --profile".',
  );
}

export function assertPinned(digest: string, pin: string | undefined): void {
  if (!pin || pin === digest) return;
  throw refusal(
    'pin-mismatch',
    `The bundle's digest is ${digest}, but the reference pins ${pin}. It was replaced, or the pin is wrong.`,
  );
}

export function storedContent(bundle: Bundle, file: FileEntry): Buffer {
  const content = bundle.files.get(file.path);
  if (!content) throw damaged(`${file.path} is missing`);
  return content;
}

export const isReadable = (bundle: Bundle, file: FileEntry) => !file.sealed || Boolean(bundle.opened?.has(file.path));

export function readContent(bundle: Bundle, file: FileEntry): Buffer {
  if (!isReadable(bundle, file)) throw badInput(`${file.path} is sealed. Give its key with --unseal-key.`);
  return bundle.opened?.get(file.path) ?? storedContent(bundle, file);
}

/** The object in a file. From then on, a Secret's values are hidden from all output. */
export function readObject(bundle: Bundle, file: FileEntry): KubeObject {
  const [value, ...others] = readYaml(readContent(bundle, file), file.path).map((document) => document.value);
  const field = (...path: string[]) => stringAt(value, ...path);
  const { apiVersion, kind, name, namespace } = file.object ?? {};
  const matches = field('apiVersion') === apiVersion && field('kind') === kind && field('metadata', 'name') === name;
  if (others.length > 0 || !matches || (field('metadata', 'namespace') ?? namespace) !== namespace) {
    throw damaged(`${file.path} does not hold the object that waybill.json names`);
  }
  (file.secret ? hideAllValues : hideSecretValues)(value);
  return value as KubeObject;
}

/** Whether a file holds secret data in the clear. */
export function isExposed(bundle: Bundle, file: FileEntry): boolean {
  if (file.onlyPlaceholders) return false;
  if (file.sealed ?? file.secret) return !file.sealed;
  return file.object !== undefined && isSecret(file.object) && hasSecretContent(readObject(bundle, file));
}

export function plainSecrets(bundle: Bundle, profile: ProfileEntry): FileEntry[] {
  return filesOf(profile).filter((file) => isExposed(bundle, file));
}
