import { isSecret, secretData } from '../../kube/secrets.js';
import { groupBy } from '../../system/collections.js';
import { at, differences, put, type JsonObject, type JsonPath } from '../../system/json.js';
import type { Piece } from '../piece.js';
import type { ChartPiece, Output } from './template.js';

const slotOf = ({ template, object }: ChartPiece) => `${template} ${object.kind}`;

/** Finds a piece's counterpart in another render: by name or, since names can be random, by position in its template. */
export function counterparts(from: Output, to: Output): (piece: ChartPiece) => ChartPiece | undefined {
  const [ours, theirs] = [groupBy(from.pieces, slotOf), groupBy(to.pieces, slotOf)];
  return (piece) => {
    const [siblings = [], candidates = []] = [ours, theirs].map((slots): ChartPiece[] | undefined =>
      slots.get(slotOf(piece)),
    );
    const { name, namespace } = piece.object.metadata;
    const namesake = candidates.find(
      ({ object: { metadata } }) => metadata.name === name && metadata.namespace === namespace,
    );
    return namesake ?? (siblings.length === candidates.length ? candidates[siblings.indexOf(piece)] : undefined);
  };
}

/** Where each piece differs between two renders with the same inputs. */
export function randomParts(first: Output, second: Output): Map<ChartPiece, JsonPath[]> {
  const counterpart = counterparts(first, second);
  return new Map(
    first.pieces.map((piece) => [piece, differences(piece.object, counterpart(piece)?.object ?? piece.object)]),
  );
}

/** The key of a Secret's value that a path leads to. */
export function secretKeyAt({ object }: Piece, [field, key]: JsonPath): string | undefined {
  return isSecret(object) && (field === 'data' || field === 'stringData') && typeof key === 'string' ? key : undefined;
}

/** Of a Secret's random keys, those that the chart keeps once the Secret exists, or then no longer renders at all. */
export function preservedKeys(piece: ChartPiece, random: JsonPath[], again: ChartPiece | undefined): string[] {
  const keys = random.flatMap((path) => secretKeyAt(piece, path) ?? []);
  const [before, after] = [secretData(piece.object), again && secretData(again.object)];
  return keys.filter((key) => !after || at(after, key) === at(before, key)).sort();
}

/** Gives an upgrade the random values of the install, so that only real differences remain between the two. */
export function alignUpgrade(install: Output, upgrade: Output, random: Map<ChartPiece, JsonPath[]>): void {
  const counterpart = counterparts(install, upgrade);
  for (const [piece, paths] of random) {
    const twin = counterpart(piece);
    if (!twin) continue;
    twin.generated = piece.generated;
    for (const path of paths) {
      const [holder, key] = [at(twin.object, ...path.slice(0, -1)), path.at(-1)];
      if (key !== undefined && at(holder, key) !== undefined) put(holder as JsonObject, key, at(piece.object, ...path));
    }
  }
}
