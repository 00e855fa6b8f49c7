import { isSecret } from '../../kube/secrets.js';
import { noteChecksums, settleRandomChecksums } from '../../render/helm/checksums.js';
import { samplesOf, secretKeyAt } from '../../render/helm/variance.js';
import type { Resource } from '../../render/resource.js';
import type { StepContext } from '../../render/step.js';
import { unlessEmpty } from '../../system/collections.js';
import { drawKeysAtDeploy } from './drawn-keys.js';

/**
 * For a program that runs Helm itself, so that nobody can ask a chart which passwords it would keep. Where there is a
 * Secret, `render` runs a second time, and each key that differs counts as generated.
 */
export async function keepingRandomSecrets(
  render: () => Promise<Resource[]>,
  context: StepContext,
): Promise<Resource[]> {
  const resources = await render();
  if (!resources.some(({ object }) => isSecret(object))) return resources;
  const samples = samplesOf({ resources }, { resources: await render() }, undefined);
  for (const { first, paths } of samples) {
    first.generated = unlessEmpty(paths.flatMap((path) => secretKeyAt(first, path) ?? []).sort());
    noteChecksums(first, new Map());
  }
  await settleRandomChecksums(samples, new Map());
  await drawKeysAtDeploy({ samples }, context);
  return resources;
}
