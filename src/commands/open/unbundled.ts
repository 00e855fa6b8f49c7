import { objectKeysOf } from '../../bundle/app.js';
import type { Bundle } from '../../bundle/bundle.js';
import { own } from '../../system/collections.js';
import { type RenderRecord, readRecord } from '../../trust/provenance.js';

/** For a bundle that is made of others: what those know of the apps that it lacks. */
export function unbundledIn(bundle: Bundle, parents: Bundle[]): RenderRecord['unbundled'] {
  const partial = Object.entries(bundle.waybill.profiles).filter(([, profile]) => profile.partial);
  const pairs = partial.map(([name, { apps }]) => {
    const known = parents.flatMap((parent) => [
      ...Object.entries(own(readRecord(parent).unbundled, name) ?? {}),
      ...Object.entries(own(parent.waybill.profiles, name)?.apps ?? {}).map(
        ([app, entry]) => [app, objectKeysOf(entry)] as const,
      ),
    ]);
    return [name, Object.fromEntries(known.filter(([app]) => !own(apps, app)))] as const;
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
