import { isSecret } from '../kube/secrets.js';
import { badInput, refusal } from '../system/errors.js';
import { objectAt } from '../system/json.js';
import { registerSecret } from '../system/redact.js';
import { some } from '../system/words.js';
import { isExposed, readObject, storedContent, type Bundle } from '../bundle/bundle.js';
import { wholePlaceholder } from './syntax.js';
import { transformBundle } from '../bundle/transform.js';
import { SEALED_ENDING, type FileEntry } from '../bundle/waybill.js';

const PRIVATE_KEY = /AGE-SECRET-KEY-[A-Z0-9-]+/g;

/** Encrypts each profile's Secrets and marked files to that profile's recipients, each as a file that `age` opens. */
export async function sealBundle(bundle: Bundle, recipientsOf: (profile: string) => string[]): Promise<Bundle> {
  if (Object.keys(bundle.waybill.profiles).every((profile) => recipientsOf(profile).length === 0)) return bundle;
  const { Encrypter } = await import('age-encryption');
  const encrypterFor = (profile: string) => {
    const encrypter = new Encrypter();
    try {
      for (const recipient of recipientsOf(profile)) encrypter.addRecipient(recipient);
    } catch (error) {
      throw badInput(
        `A key to seal profile "${profile}" to is not an age public key. Give one that starts with age1.`,
        undefined,
        error,
      );
    }
    return encrypter;
  };
  Object.keys(bundle.waybill.profiles).forEach(encrypterFor);
  return transformBundle(bundle, async ({ profile, file }) => {
    if (recipientsOf(profile).length === 0 || !isWorthSealing(bundle, file)) return undefined;
    const sealed = await encrypterFor(profile).encrypt(storedContent(bundle, file));
    Object.assign(file, { path: file.path + SEALED_ENDING, sealed: true });
    return Buffer.from(sealed);
  });
}

/** The text around a Secret's placeholders needs no sealing. It is sealed all the same where there is a key for that. */
function isWorthSealing(bundle: Bundle, file: FileEntry): boolean {
  if (file.sealed || !file.onlyPlaceholders || !file.object || !isSecret(file.object)) return isExposed(bundle, file);
  const secret = readObject(bundle, file);
  const values = Object.values({ ...objectAt(secret, 'data'), ...objectAt(secret, 'stringData') });
  return values.some((value) => value && !wholePlaceholder(value));
}

/** Opens sealed files, in memory. `keys` is text that holds private age keys. */
export async function unseal(bundle: Bundle, files: FileEntry[], keys: string): Promise<void> {
  const sealed = files.filter((file) => file.sealed && !bundle.opened?.has(file.path));
  if (sealed.length === 0) return;
  const identities = keys.match(PRIVATE_KEY) ?? [];
  const paths = (list: FileEntry[]) =>
    some(
      list.map(({ path }) => path),
      3,
    );
  if (identities.length === 0) {
    throw badInput(
      `The bundle has sealed files: ${paths(sealed)}. Give this profile's private age key with --unseal-key.`,
    );
  }
  const { Decrypter } = await import('age-encryption');
  const decrypter = new Decrypter();
  try {
    for (const identity of identities) {
      registerSecret(identity);
      decrypter.addIdentity(identity);
    }
  } catch (error) {
    throw badInput('The key to unseal with is damaged. Copy it again, whole.', undefined, error);
  }
  const opened = (bundle.opened ??= new Map<string, Buffer>());
  for (const file of sealed) {
    const content = await decrypter.decrypt(storedContent(bundle, file)).catch((error: unknown) => {
      throw refusal(
        'unseal-failed',
        `The key does not open ${file.path}. Give the key that this profile was sealed to.`,
        error,
      );
    });
    opened.set(file.path, Buffer.from(content));
  }
}
