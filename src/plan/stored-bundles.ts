import { appsOf, type BundledApp } from '../bundle/app.js';
import { isReadable, type Bundle } from '../bundle/bundle.js';
import type { FileEntry } from '../bundle/waybill.js';
import { unseal } from '../secrets/seal.js';
import { cached } from '../system/collections.js';
import { keyText } from '../system/files.js';
import { unlessDamaged, type Target } from './target.js';

/** A target's stored bundles, each read once. */
export class StoredBundles {
  private readonly bundles = new Map<string, Promise<Bundle>>();

  constructor(
    readonly target: Target,
    private readonly profiles?: 'all',
  ) {}

  load(digest: string): Promise<Bundle> {
    const { ledger } = this.target;
    return cached(this.bundles, digest, async () => {
      const bundle = await ledger.loadBundle(digest, this.profiles).catch(unlessDamaged);
      // Another app's deploy may have replaced the copy since the ledger was read.
      return bundle ?? ledger.refresh().then(() => ledger.loadBundle(digest, this.profiles));
    });
  }

  /** Apps by the digests that they run. */
  async apps(digests: Record<string, string>): Promise<BundledApp[]> {
    const all = Object.entries(digests).map(async ([name, digest]) =>
      appsOf(await this.load(digest), this.target.release.profile, [name]),
    );
    return (await Promise.all(all)).flat();
  }

  /** The same without those whose copy is damaged. */
  async wholeApps(digests: Record<string, string>): Promise<BundledApp[]> {
    const all = Object.entries(digests).map(([name, digest]) => this.apps({ [name]: digest }).catch(unlessDamaged));
    return (await Promise.all(all)).flatMap((apps) => apps ?? []);
  }

  /** One app from one bundle. Undefined if there is no digest, or the copy is damaged. */
  async wholeApp(name: string, digest: string | undefined): Promise<BundledApp | undefined> {
    return digest ? (await this.wholeApps({ [name]: digest }))[0] : undefined;
  }

  /** The command may have no key, or a later one than that to which a copy was sealed. Its files then stay unreadable. */
  async tryToUnseal({ bundle }: BundledApp, files: FileEntry[]): Promise<void> {
    const { options, context } = this.target;
    if (files.every((file) => isReadable(bundle, file))) return;
    await unseal(bundle, files, keyText(options.unsealKeys, '--unseal-key', context)).catch(() => undefined);
  }
}
