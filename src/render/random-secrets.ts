import { isSecret, randomSecretKeys } from '../kube/secrets.js';
import { own } from '../system/collections.js';
import { warn } from '../system/context.js';
import { some } from '../system/words.js';
import type { Piece } from './piece.js';
import type { StepContext } from './step.js';

/**
 * For a program that runs Helm itself, so that nobody can ask a chart which passwords it would keep. Where there is a
 * Secret, `render` runs a second time, and each key that differs is warned of unless the app lists it.
 */
export async function warningOfRandomSecrets(render: () => Promise<Piece[]>, context: StepContext): Promise<Piece[]> {
  const pieces = await render();
  const objects = pieces.map(({ object }) => object);
  if (!objects.some(isSecret)) return pieces;
  const again = (await render()).map(({ object }) => object);
  for (const { secret, keys } of randomSecretKeys(objects, again)) {
    const { name } = secret.metadata;
    const loose = keys.filter((key) => !own(context.app.generated, name)?.includes(key));
    if (loose.length === 0) continue;
    warn(
      context,
      `Secret "${name}" gets a new value for ${some(loose)} with every render, and each deploy would replace the live value. Set it in the values, or keep it by giving the app "generated: {${name}: [${keys.join(', ')}]}".`,
      context.place,
    );
  }
  return pieces;
}
