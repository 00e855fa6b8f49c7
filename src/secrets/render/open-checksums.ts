import type { OpenChecksum } from '../../kube/checksums.js';
import { OPEN_CHECKSUMS, withMetadata } from '../../kube/object.js';
import { configUsedBy, isPodConfig } from '../../kube/pod-config.js';
import { isSecret } from '../../kube/secrets.js';
import { unique } from '../../system/collections.js';
import { sameJson, toJson, type JsonPath } from '../../system/json.js';
import type { Piece } from '../../render/piece.js';

const labelOf = ({ object }: Piece) => `${object.kind}/${object.metadata.name}`;

/** Lists on each object its checksums of generated keys and of supplied secrets, with what each of them covers. */
export function listOpenChecksums(pieces: Piece[], ofSupplied?: Map<Piece, JsonPath[]>): void {
  const configs = pieces.filter(({ object }) => isPodConfig(object));
  for (const piece of pieces) {
    const random = piece.checksums?.filter(({ isRandom }) => isRandom).map(({ path }) => path) ?? [];
    const supplied = ofSupplied?.get(piece)?.filter((path) => !random.some((each) => sameJson(each, path))) ?? [];
    const open = [...random, ...supplied].map((path): OpenChecksum => {
      return { path, covers: unique(coveredBy(path, piece, configs).map(labelOf)).sort() };
    });
    if (open.length > 0) piece.object = withMetadata(piece.object, 'annotations', { [OPEN_CHECKSUMS]: toJson(open) });
  }
}

/** The objects of the templates that a checksum names. Where it names none, a restart too many is the lesser harm. */
function coveredBy(path: JsonPath, piece: Piece, configs: Piece[]): Piece[] {
  const named = piece.checksums?.find((each) => sameJson(each.path, path))?.templates ?? [];
  const fromNamed = configs.filter(({ template }) => template && named.includes(template));
  if (fromNamed.length > 0) return fromNamed;

  const isOfSecrets = /secret/i.test(String(path.at(-1)));
  const candidates = configs.filter(({ object }) => !isOfSecrets || isSecret(object));
  const usedLabels = configUsedBy(piece.object, undefined).map(({ kind, name }) => `${kind}/${name}`);
  const used = candidates.filter((each) => usedLabels.includes(labelOf(each)));
  const isOpen = ({ generated, placeholders }: Piece) => generated ?? placeholders;
  return used.some(isOpen) ? used : [...used, ...configs.filter(isOpen)];
}
