import { isSecret, randomSecretKeys } from '../../kube/secrets.js';
import type { Resource } from '../../render/resource.js';

/**
 * For a program that runs Helm itself, so that nobody can ask a chart which passwords it would keep. Where there is a
 * Secret, `render` runs a second time, and each key that differs keeps its live value.
 */
export async function keepingRandomSecrets(render: () => Promise<Resource[]>): Promise<Resource[]> {
  const resources = await render();
  const objects = resources.map(({ object }) => object);
  if (!objects.some(isSecret)) return resources;
  const again = (await render()).map(({ object }) => object);
  const random = new Map(randomSecretKeys(objects, again).map(({ secret, keys }) => [secret, keys]));
  return resources.map((resource) => ({
    ...resource,
    generated: random.get(resource.object)?.sort() ?? resource.generated,
  }));
}
