import { assertHasProfiles, checkBundle, plainSecrets, type Bundle } from '../bundle/bundle.js';
import { describeRef } from '../kube/object.js';
import { unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { some } from '../system/words.js';
import { readRecord } from '../trust/provenance.js';
import { fileStore, isBundleAt } from './file.js';
import { formatReference, parseReference, type Location, type Reference } from './reference.js';
import type { Fetched, Store, StoreContext } from './store.js';

/** Each is loaded with its client when it is used. */
const STORES: { [L in Location as L['store']]: () => Promise<Store<L>> } = {
  file: () => Promise.resolve(fileStore),
  artifact: async () => (await import('./artifact/index.js')).artifactStore,
  oci: async () => (await import('./oci.js')).ociStore,
  git: async () => (await import('./git.js')).gitStore,
};

const storeOf = (location: Location) => STORES[location.store]() as Promise<Store<Location>>;

export interface FetchedBundle extends Pick<Fetched, 'custody'> {
  bundle: Bundle;
  /** Pinned. */
  ref: string;
}

/** Whether a source is a bundle, as opposed to something to render. */
export async function namesBundle(source: string, context: Context): Promise<boolean> {
  const { store, pin } = parseReference(source);
  return store !== 'file' || pin !== undefined || isBundleAt(source, context);
}

/** Fetches a bundle and checks every hash and the pin. */
export async function fetchBundle(reference: Reference<Location>, context: StoreContext): Promise<FetchedBundle> {
  const { files, location, custody } = await (await storeOf(reference)).get(reference, context);
  const bundle = checkBundle(files, { pin: reference.pin });
  return { bundle, custody, ref: formatReference({ ...location, pin: bundle.digest }) };
}

/**
 * Writes a bundle to each destination, once all have been checked, and returns the pinned references.
 * `plaintext` lists the profiles whose Secrets may leave this machine in the clear.
 */
export async function publish(
  bundle: Bundle,
  destinations: Reference<Location>[],
  plaintext: string[],
  context: StoreContext,
) {
  assertHasProfiles(bundle, Object.keys(bundle.waybill.profiles));
  for (const destination of destinations) {
    if (destination.pin && destination.pin !== bundle.digest) {
      throw badInput(`${formatReference(destination)} pins another digest than ${bundle.digest}. Remove the pin.`);
    }
    if (destination.store === 'git') refuseUnaskedPlaceholders(bundle, destination);
    if (destination.store !== 'file') refusePlainSecrets(bundle, plaintext, destination);
  }
  for (const destination of destinations) await (await storeOf(destination)).check?.(destination, context);
  const refs: string[] = [];
  for (const destination of destinations) {
    const store = await storeOf(destination);
    refs.push(formatReference({ ...(await store.put(destination, bundle, context)), pin: bundle.digest }));
  }
  return refs;
}

/** Flux or Argo CD would deploy the placeholder itself as the password. */
function refuseUnaskedPlaceholders(bundle: Bundle, destination: Reference): void {
  const { drawnByDefault = [] } = readRecord(bundle);
  if (drawnByDefault.length === 0) return;
  throw badInput(
    `Profile ${some(drawnByDefault)} has generated passwords, which only a deploy by Waybill draws. Say who deploys from ${formatReference(destination)}: ` +
      'render with "secrets: {drawAtDeploy: true}" for Waybill, or with false for Flux or Argo CD, which puts the passwords into the bundle.',
  );
}

function refusePlainSecrets(bundle: Bundle, allowed: string[], destination: Reference): void {
  const exposed = Object.entries(bundle.waybill.profiles)
    .flatMap(([name, profile]) => (allowed.includes(name) ? [] : plainSecrets(bundle, profile)))
    .map(({ object, path }) => (object ? describeRef(object) : path));
  if (exposed.length === 0) return;
  const readers = destination.store === 'artifact' ? 'the repository' : 'that store';
  throw badInput(
    `${some(unique(exposed))} would go to ${formatReference(destination)} in the clear, for everyone who can read ${readers}. ` +
      'Encrypt with "secrets: {sealTo: [age1…]}" or --seal-to, or allow this with "secrets: plaintext".',
  );
}
