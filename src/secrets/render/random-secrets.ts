import { isSecret, randomSecretKeys } from '../../kube/secrets.js';
import type { Piece } from '../../render/piece.js';

/**
 * For a program that runs Helm itself, so that nobody can ask a chart which passwords it would keep. Where there is a
 * Secret, `render` runs a second time, and each key that differs keeps its live value.
 */
export async function keepingRandomSecrets(render: () => Promise<Piece[]>): Promise<Piece[]> {
  const pieces = await render();
  const objects = pieces.map(({ object }) => object);
  if (!objects.some(isSecret)) return pieces;
  const again = (await render()).map(({ object }) => object);
  const random = new Map(randomSecretKeys(objects, again).map(({ secret, keys }) => [secret, keys]));
  return pieces.map((piece) => ({ ...piece, generated: random.get(piece.object)?.sort() ?? piece.generated }));
}
