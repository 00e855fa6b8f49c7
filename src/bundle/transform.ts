import { digestOf, sha256 } from '../system/hash.js';
import { canonicalJson, clone } from '../system/json.js';
import { assertHasProfiles, storedContent, type Bundle, type Files } from './bundle.js';
import { BUNDLE_FORMAT, WAYBILL_FILE, type AppEntry, type FileEntry, type Waybill } from './waybill.js';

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
