// Checks that a supplied secret reaches an app's output unchanged. The steps run again with another text in its
// place, and the two outputs may differ in nothing but that text.
import { fillSlots, slotsOf, withReadablePlaceholders } from '../slots.js';
import { isSupplied, nameOfSecret, placeholderFor } from '../syntax.js';
import { textsIn } from '../text.js';
import { checksumPaths } from '../../kube/checksums.js';
import type { Context } from '../../system/context.js';
import { badInput, prefixed, WaybillError, type Place } from '../../system/errors.js';
import { describePath, differences, sameJson, stringAt, type Json, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { AppOutput } from '../../render/app.js';
import { secretKeyAt } from '../../render/helm/variance.js';
import type { Piece } from '../../render/piece.js';
import type { Probe } from './inputs.js';
import { holderOf, mayHoldPlaceholders } from './mark.js';

/** Longer than what `trunc` is used to cut, and than the 72 bytes that bcrypt takes. */
const PADDING = `_${'Xy'.repeat(150)}`;
const LONG_PROBE: Probe = (id) => placeholderFor(`probed:${nameOfSecret(id)}${PADDING}`);
/** For a chart whose schema limits the length of a password. */
const SHORT_PROBE: Probe = (id) => placeholderFor(`probed:${nameOfSecret(id)}`);

/** What Helm's `htpasswd` and `bcrypt` print for the long probe. Their salt makes any other result look random. */
const BCRYPT_REFUSAL = 'failed to encrypt string with bcrypt';

const REMEDY =
  'Only a render could do that, and the value arrives at deploy. Pass it on as it is, or supply the result as a secret of its own.';

/** An object or a plain file, with every probe as its placeholder again. */
interface Item {
  name: string;
  value: Json;
  placeOf: (path: JsonPath) => Place | undefined;
  piece?: Piece;
}

/** Returns the checksum annotations that depend on a secret. `render` runs the steps again. */
export async function probeSecrets(
  output: AppOutput,
  ids: string[],
  render: (probe?: Probe) => Promise<AppOutput>,
  { signal }: Context,
): Promise<Map<Piece, JsonPath[]>> {
  const subject =
    ids.length > 1 ? `one of the secrets ${some(ids.map(nameOfSecret))}` : `the secret ${nameOfSecret(ids[0] ?? '')}`;
  const probed = await render(LONG_PROBE)
    .catch(() => (signal.throwIfAborted(), render(SHORT_PROBE)))
    .catch((error: unknown) => {
      throw prefixed(`App "${output.app.name}" fails with another value for ${subject}`, error);
    });
  const [items, others] = [itemsOf(output), itemsOf(probed)];
  if (items.length !== others.length)
    throw badInput(
      `What app "${output.app.name}" renders depends on the value of ${subject}. ${REMEDY}`,
      output.app.place,
    );

  const checksums = new Map<Piece, JsonPath[]>();
  const suspects = items.flatMap((item, index) => {
    const { piece, value } = item;
    const other = others[index]?.value;
    const [paths, ofChecksums] = [differences(value, other), checksumPaths(value)];
    const isChecksum = (path: JsonPath) => ofChecksums.some((each) => sameJson(each, path));
    if (piece) checksums.set(piece, paths.filter(isChecksum));
    return paths.flatMap((path) =>
      isChecksum(path) ? [] : { item, index, path, isHashed: isRefusedByBcrypt(stringAt(other, ...path)) },
    );
  });
  const unexplained = suspects.filter(
    ({ item: { piece }, path, isHashed }) => isHashed || !piece?.generated?.includes(secretKeyAt(piece, path) ?? ''),
  );
  if (unexplained.length === 0) return checksums;

  // What also differs between two runs with the same input is random.
  const again = itemsOf(await render());
  const isRandom = ({ item, index, path }: (typeof suspects)[number]) =>
    differences(item.value, again[index]?.value).some((each) => sameJson(each, path));
  const problems = unexplained
    .filter((suspect) => suspect.isHashed || !isRandom(suspect))
    .map(({ item, path }) => ({
      message: `${item.name} changes ${subject} beyond recognition in ${describePath(path)}. ${REMEDY}`,
      place: item.placeOf(path),
    }));
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
  return checksums;
}

function isRefusedByBcrypt(text = ''): boolean {
  return textsIn(text).some((each) => each.includes(BCRYPT_REFUSAL));
}

const isProbe = (id: string) => isSupplied(id) || id.startsWith('probed:');
const asPlaceholder = (id: string) => placeholderFor(`secret:${nameOfSecret(id).replace(PADDING, '')}`);

function itemsOf({ app, pieces, files }: AppOutput): Item[] {
  const normalised = (value: Json, name: string) =>
    fillSlots(value, slotsOf(value, isProbe, { name }), asPlaceholder, { name });
  const objects = pieces.map((piece): Item => {
    const holder = holderOf(piece);
    const value = normalised(withReadablePlaceholders(piece.object, isProbe, holder), holder.name);
    return { name: holder.name, value, placeOf: piece.placeOf, piece };
  });
  const name = `App "${app.name}"`;
  const plain = files.filter(mayHoldPlaceholders).map(({ path, content }) => ({
    name,
    value: normalised({ [path]: content.toString() }, name),
    placeOf: () => app.place,
  }));
  return [...objects, ...plain];
}
