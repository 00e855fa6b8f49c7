// The cache holds no secret value. A chart's are left out of its entry, and come from one new run of Helm.
import { NOTES_FILE } from '../../bundle/deployers.js';
import { isSupplied } from '../../secrets/syntax.js';
import { CRD } from '../../kube/kinds.js';
import { groupKind, keyOf, OPEN_CHECKSUMS, refOf } from '../../kube/object.js';
import { hasSecretContent, isSecret } from '../../kube/secrets.js';
import { unlessEmpty } from '../../system/collections.js';
import { at, clone, mapLeaves, putAt, sameJson, without, type Json, type JsonPath } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import type { AppOutput } from '../app.js';
import type { Piece } from '../piece.js';
import type { Output } from '../../secrets/render/taint.js';

/** A piece that has null in place of each value at `withheld`. */
export type WithheldPiece = Piece & { withheld?: JsonPath[] };

const holdsSecretValues = ({ object, onlyPlaceholders }: Piece) =>
  !onlyPlaceholders && isSecret(object) && hasSecretContent(object);

/** An app's output as it may be cached. Undefined if its secret values cannot be left out and found again. */
export function withoutSecretValues({
  app,
  pieces,
  files,
}: AppOutput): (Output & { pieces: WithheldPiece[] }) | undefined {
  if ([...pieces, ...files].some(({ secret, onlyPlaceholders }) => secret && !onlyPlaceholders)) return undefined;
  if (!pieces.some(({ object, placeholders }) => placeholders ?? isSecret(object))) return { pieces, files };
  // Some charts print their passwords in their notes. The bundle hides them in the same way.
  const hidden = files.map((file) =>
    file.path === NOTES_FILE ? { ...file, content: Buffer.from(redact(file.content.toString())) } : file,
  );
  if (!pieces.some(holdsSecretValues)) return { pieces, files: hidden };

  const isOneChart = app.steps.length === 1 && app.steps[0]?.name === 'helm';
  if (!isOneChart) return undefined;
  const marked = pieces.map((piece) => ({ ...piece, withheld: unlessEmpty(pathsToWithhold(piece)) }));
  if (!marked.every((piece) => canBeRestored(piece, marked))) return undefined;
  const blanked = marked.map((piece) => withValues(piece, () => null));
  return blanked.some(holdsSecretValues) ? undefined : { pieces: blanked, files: hidden };
}

/** A Secret's values, and all that may repeat one or be made of one. They all come from the same run, and so fit together. */
function pathsToWithhold(piece: Piece): JsonPath[] {
  const { object, onlyPlaceholders, random = [], checksums = [] } = piece;
  const paths = [...random, ...checksums.flatMap(({ path, isRandom }) => (isRandom ? [] : [path]))];
  if (onlyPlaceholders || groupKind(object) === CRD) return paths;
  const isKnown = (path: JsonPath) => paths.some((each) => sameJson(each, path.slice(0, each.length)));
  const isData = ([field]: JsonPath) => isSecret(object) && (field === 'data' || field === 'stringData');
  const repeatsSecret = (leaf: Json) => typeof leaf === 'string' && redact(leaf) !== leaf;
  const withoutNames = {
    ...without(object, 'apiVersion', 'kind'),
    metadata: without(object.metadata, 'name', 'namespace'),
  };
  mapLeaves(withoutNames, (leaf, path) => {
    // That annotation is ours, and holds only names.
    if (path.at(-1) === OPEN_CHECKSUMS) return leaf;
    if (leaf && (isData(path) || repeatsSecret(leaf)) && !isKnown(path)) paths.push(path);
    return leaf;
  });
  return paths;
}

/** The new run is a first install, finds an object by its name, and leaves no password for the deploy to draw. */
function canBeRestored(piece: WithheldPiece, all: WithheldPiece[]): boolean {
  const { withheld, placeholders = [], object } = piece;
  if (!withheld) return true;
  const [installed, another] = all.filter((each) => each.when !== 'upgrade' && isSame(each, piece));
  const isAlike = (path: JsonPath) =>
    at(object, ...path) !== undefined && sameJson(at(object, ...path), at(installed?.object, ...path));
  const hasRandomName = withheld.some((path) => sameJson(path, ['metadata', 'name']));
  return !another && !hasRandomName && placeholders.every(isSupplied) && withheld.every(isAlike);
}

/** Fills in what was withheld. Undefined if the new run lacks any of it. */
export function restored(pieces: WithheldPiece[], fresh: Piece[]): Piece[] | undefined {
  const valueOf = (piece: Piece, path: JsonPath) => at(fresh.find((each) => isSame(each, piece))?.object, ...path);
  const isComplete = pieces.every((piece) =>
    (piece.withheld ?? []).every((path) => valueOf(piece, path) !== undefined),
  );
  if (!isComplete) return undefined;
  return pieces.map((piece) =>
    without(
      withValues(piece, (path) => valueOf(piece, path)),
      'withheld',
    ),
  );
}

function withValues(piece: WithheldPiece, valueAt: (path: JsonPath) => Json | undefined): WithheldPiece {
  if (!piece.withheld) return piece;
  const object = clone(piece.object);
  for (const path of piece.withheld) putAt(object, path, clone(valueAt(path)));
  return { ...piece, object };
}

const isSame = (a: Piece, b: Piece) => a.template === b.template && keyOf(refOf(a.object)) === keyOf(refOf(b.object));
