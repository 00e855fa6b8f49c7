// Checks that a supplied secret reaches an app's output unchanged. The steps run again with another text in its
// place, and the two outputs may differ in nothing but that text.
import { checksumsAmong } from '../../kube/restart.js';
import { secretKeyAt } from '../../render/helm/variance.js';
import type { Resource } from '../../render/resource.js';
import type { AppOutput } from '../../render/run-steps.js';
import { badInput, prefixed, WaybillError, type Place } from '../../system/errors.js';
import { describePath, differences, sameJson, stringAt, type Json, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import { renamePlaceholders, type Holder } from '../slots.js';
import { isSupplied, nameOfSecret } from '../syntax.js';
import { textsIn } from '../text/base64.js';
import { splitText, type Hole } from '../text/parts.js';
import { holderOf, PADDING, SecretInputs } from './inputs.js';
import { mayHoldPlaceholders } from './mark.js';
import { withoutMarkers } from './markers.js';

/** What Helm's `htpasswd` and `bcrypt` print for the long probe. Their salt makes any other result look random. */
const BCRYPT_REFUSAL = 'failed to encrypt string with bcrypt';

export const REMEDY_FOR_CHANGES =
  'Only a render could do that, and the value arrives at deploy. Pass it on as it is, or supply the result as a secret of its own.';

/** An object or a plain file, with every probe as its placeholder again. */
interface Item {
  name: string;
  value: Json;
  placeOf: (path: JsonPath) => Place | undefined;
  resource?: Resource;
}

/** A field that has changed with the probe in a way that the probe does not explain. */
interface Suspect {
  item: Item;
  index: number;
  path: JsonPath;
  isHashed: boolean;
}

export interface ProbeResult {
  /** The checksum annotations that depend on a secret. */
  checksums: Map<Resource, JsonPath[]>;
  suspects: Suspect[];
}

const describeSecrets = (ids: string[]) =>
  ids.length > 1 ? `one of the secrets ${some(ids.map(nameOfSecret))}` : `the secret ${nameOfSecret(ids[0] ?? '')}`;

export const probeFailure = ({ app }: AppOutput, ids: string[], error: unknown) =>
  prefixed(`App "${app.name}" fails with another value for ${describeSecrets(ids)}`, error);

export function compareWithProbe(output: AppOutput, probed: AppOutput, ids: string[]): ProbeResult {
  const [items, others] = [itemsOf(output), itemsOf(probed)];
  if (items.length !== others.length)
    throw badInput(
      `What app "${output.app.name}" renders depends on the value of ${describeSecrets(ids)}. ${REMEDY_FOR_CHANGES}`,
      output.app.place,
    );

  const checksums = new Map<Resource, JsonPath[]>();
  const suspects = items.flatMap((item, index) => {
    const { resource, value } = item;
    const other = others[index]?.value;
    const paths = differences(value, other);
    const hashes = resource ? checksumsAmong(paths, resource.object, other) : [];
    if (resource) checksums.set(resource, hashes);
    return paths.flatMap((path) =>
      hashes.includes(path) ? [] : { item, index, path, isHashed: isRefusedByBcrypt(stringAt(other, ...path)) },
    );
  });
  const unexplained = suspects.filter(
    ({ item: { resource }, path, isHashed }) =>
      isHashed || !resource?.generated?.includes(secretKeyAt(resource, path) ?? ''),
  );
  return { checksums, suspects: unexplained };
}

export const hasNoPlaceholder = ({ item, path }: Suspect) =>
  !splitText(stringAt(item.value, ...path) ?? '', isSupplied);

/** What also differs in `repeated`, a render with the same input, is random. Any other suspect is an error. */
export function assertOnlyRandom(suspects: Suspect[], repeated: AppOutput, ids: string[]): void {
  const again = itemsOf(repeated);
  const isRandom = ({ item, index, path }: Suspect) =>
    differences(item.value, again[index]?.value).some((each) => sameJson(each, path));
  const problems = suspects
    .filter((suspect) => suspect.isHashed || !isRandom(suspect))
    .map(({ item, path }) => ({
      message: `${item.name} changes ${describeSecrets(ids)} beyond recognition in ${describePath(path)}. ${REMEDY_FOR_CHANGES}`,
      place: item.placeOf(path),
    }));
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
}

export function isRefusedByBcrypt(text = ''): boolean {
  return textsIn(text).some((each) => each.includes(BCRYPT_REFUSAL));
}

const asWritten = (hole: Hole) => ({ ...hole, id: `secret:${nameOfSecret(hole.id).replace(PADDING, '')}` });
const isEither = (id: string) => isSupplied(id) || id.startsWith('probed:');

function itemsOf({ app, resources, files }: AppOutput): Item[] {
  const normalised = (value: Json, holder: Holder) => {
    const written = renamePlaceholders(value, isEither, asWritten);
    return withoutMarkers(written, isSupplied, new SecretInputs(false), holder).value;
  };
  const objects = resources.map((resource): Item => {
    const holder = holderOf(resource);
    return { name: holder.name, value: normalised(resource.object, holder), placeOf: resource.placeOf, resource };
  });
  const name = `App "${app.name}"`;
  const plain = files.filter(mayHoldPlaceholders).map(({ path, content }) => ({
    name,
    value: normalised({ [path]: content.toString() }, { name }),
    placeOf: () => app.place,
  }));
  return [...objects, ...plain];
}
