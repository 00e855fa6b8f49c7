// What a ledger stores of a bundle, as contents that several copies can share.
import { isExposed, type Bundle, type Files } from '../../bundle/bundle.js';
import { filesOf, WAYBILL_FILE } from '../../bundle/waybill.js';
import type { Pack } from '../ledger/format.js';
import { sha256 } from '../../system/hash.js';

/** Bytes by their key, which is the start of their hash. */
export type Contents = Map<string, Buffer>;

const KEY_LENGTH = 16;
/** A copy is read from no more packs than this. What others hold of it is stored again, so that they can go. */
const MOST_PACKS = 24;

export const keyOfHash = (hash: string) => hash.slice(0, KEY_LENGTH);
export const keyOfContent = (content: Buffer) => keyOfHash(sha256(content));
const keyed = (contents: Buffer[]): Contents => new Map(contents.map((each) => [keyOfContent(each), each]));

/** A waybill is cut after each hash that starts with 0. A changed file then changes one part, wherever it stands. */
export function partsOfWaybill(waybill: Buffer | undefined): Buffer[] {
  const parts = waybill?.toString('latin1').split(/(?<="sha256": "0)/) ?? [];
  return parts.map((part) => Buffer.from(part, 'latin1'));
}

/** All that the files of a pack can give to a copy. */
export function contentsOfPack(files: Files): Contents {
  return keyed([...files.values(), ...partsOfWaybill(files.get(WAYBILL_FILE))]);
}

/**
 * A bundle's waybill and files. Other profiles than the release's go without every Secret that is not sealed, because
 * one environment's Secrets must not come to lie in another.
 */
export function contentsOfBundle(bundle: Bundle, profile: string): Contents {
  const contents = keyed(partsOfWaybill(bundle.files.get(WAYBILL_FILE)));
  for (const [name, entry] of Object.entries(bundle.waybill.profiles)) {
    for (const file of filesOf(entry)) {
      const content = bundle.files.get(file.path);
      if (content && (name === profile || !isExposed(bundle, file))) contents.set(keyOfHash(file.sha256), content);
    }
  }
  return contents;
}

export const totalBytes = (contents: Iterable<Buffer | undefined>) =>
  [...contents].reduce((sum, each) => sum + (each?.length ?? 0), 0);

/** The few packs that hold the most of some contents, and the contents that none of them holds. */
export async function choosePacks(
  wanted: Contents,
  packs: Pack[],
  verify: (pack: Pack) => Promise<Pack | undefined>,
): Promise<{ chosen: Pack[]; missing: Contents }> {
  const offers = packs
    .map((pack) => {
      const keys = (pack.holds.match(new RegExp(`.{${KEY_LENGTH}}`, 'g')) ?? []).filter((key) => wanted.has(key));
      return { pack, keys, size: totalBytes(keys.map((key) => wanted.get(key))) };
    })
    .sort((a, b) => b.size - a.size);
  const [chosen, missing] = [[] as Pack[], new Map(wanted)];
  for (const { pack, keys } of offers) {
    const whole = chosen.length < MOST_PACKS && keys.some((key) => missing.has(key)) && (await verify(pack));
    if (!whole) continue;
    chosen.push(whole);
    for (const key of keys) missing.delete(key);
  }
  return { chosen, missing };
}
