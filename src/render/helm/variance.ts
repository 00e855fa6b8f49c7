import { isSecret, secretData } from '../../kube/secrets.js';
import { groupBy, unlessEmpty } from '../../system/collections.js';
import { at, clone, differences, put, sameJson, type JsonObject, type JsonPath } from '../../system/json.js';
import type { Piece } from '../piece.js';
import type { ChartPiece, Output } from './template.js';

const slotOf = ({ template, object }: ChartPiece) => `${template} ${object.kind}`;

/** Finds a piece's counterpart in another render: by name or, since names can be random, by position in its template. */
export function counterparts(
  from: Pick<Output, 'pieces'>,
  to: Pick<Output, 'pieces'>,
): (piece: ChartPiece) => ChartPiece | undefined {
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

/** An object that differs between two renders with the same inputs. */
export interface Sample {
  first: ChartPiece;
  second: ChartPiece;
  /** The same object from an upgrade in which `lookup` has found the first render. */
  informed?: ChartPiece;
  /** Where the two differed as Helm gave them. */
  paths: JsonPath[];
}

export function samplesOf(install: Output, again: Output, mirrored: Output | undefined): Sample[] {
  const [secondOf, informedOf] = [counterparts(install, again), mirrored && counterparts(install, mirrored)];
  return install.pieces.flatMap((first) => {
    const second = secondOf(first);
    const paths = second ? differences(first.object, second.object) : [];
    return second && paths.length > 0 ? { first, second, informed: informedOf?.(first), paths } : [];
  });
}

export const isRandomChecksum = ({ checksums = [] }: Piece, path: JsonPath) =>
  checksums.some((each) => each.isRandom && sameJson(each.path, path));

/** Where each object still gets another value with every render, and a deploy does not keep the live one. */
export function looseParts(samples: Sample[]): Map<ChartPiece, JsonPath[]> {
  const pairs = samples.map(({ first, second }) => {
    const isKept = (path: JsonPath) =>
      isRandomChecksum(first, path) || first.generated?.includes(secretKeyAt(first, path) ?? '');
    return [first, differences(first.object, second.object).filter((path) => !isKept(path))] as const;
  });
  return new Map(pairs);
}

/** Notes on each object where it still differs from its second sample. A checksum that has been fixed does not. */
export function noteRandomPaths(samples: Sample[], hasFixedChecksums: boolean): void {
  for (const { first, second } of samples) {
    const paths = differences(first.object, second.object);
    first.random = unlessEmpty(paths.filter((path) => !(hasFixedChecksums && isRandomChecksum(first, path))));
  }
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
export function alignUpgrade(install: Output, upgrade: Output, samples: Sample[]): void {
  const counterpart = counterparts(install, upgrade);
  for (const { first: piece, paths } of samples) {
    const twin = counterpart(piece);
    if (!twin) continue;
    twin.generated = piece.generated;
    twin.checksums = piece.checksums;
    twin.random = piece.random;
    twin.object = clone(twin.object);
    for (const path of paths) {
      const [holder, key] = [at(twin.object, ...path.slice(0, -1)), path.at(-1)];
      if (key !== undefined && at(holder, key) !== undefined) put(holder as JsonObject, key, at(piece.object, ...path));
    }
  }
}
