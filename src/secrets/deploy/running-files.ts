// The files with placeholders that apps run now, read from the ledger's copies of their bundles.
import type { BundledApp } from '../../bundle/app.js';
import { isReadable } from '../../bundle/bundle.js';
import { readPlaceholders, type FileWithPlaceholders } from '../file.js';
import { unseal } from '../seal.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { own, unique } from '../../system/collections.js';
import { keyText } from '../../system/key-text.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { StoredBundles } from '../../plan/run/stored.js';
import type { Target } from '../../plan/target.js';

/** Only the bundle that a live field was made from can say which part of it is the secret. After a failure there are two. */
export async function runningFiles(
  names: string[],
  isWanted: (id: string) => boolean,
  ledger: Ledger,
  target: Target,
): Promise<FileWithPlaceholders[]> {
  const stored = new StoredBundles(target);
  const versions = names.flatMap((name) =>
    unique([own(ledger.apps, name)?.digest, own(ledger.pendingOrFailed, name)]).flatMap((digest) =>
      digest ? stored.wholeApps({ [name]: digest }) : [],
    ),
  );
  const files = (await Promise.all(versions)).flat().map(async (app) => {
    const open = app.entry.files.filter(({ placeholders }) => placeholders?.some(isWanted));
    if (open.some(({ sealed }) => sealed)) await tryToUnseal(app, open, target);
    return open.filter((file) => isReadable(app.bundle, file)).map((file) => readPlaceholders(app, file));
  });
  return (await Promise.all(files)).flat();
}

/** It may have been sealed to an earlier key. Its values then have to be supplied. */
async function tryToUnseal({ bundle }: BundledApp, files: FileEntry[], { options, context }: Target): Promise<void> {
  await unseal(bundle, files, keyText(options.unsealKeys, '--unseal-key', context)).catch(() => undefined);
}
