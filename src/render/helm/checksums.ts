import path from 'node:path';
import { checksumPaths } from '../../kube/restart.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { unlessEmpty } from '../../system/collections.js';
import { clone, putAt, sameJson } from '../../system/json.js';
import type { Templates } from './template-sources.js';
import type { ChartResource } from './template.js';
import type { RandomSample } from './variance.js';

/** Notes each checksum annotation with the templates that its line names, as in `include (print $.Template.BasePath "/secret.yaml")`. */
export function noteChecksums(resource: ChartResource, templates: Templates): void {
  const base = resource.template.slice(0, resource.template.lastIndexOf('/templates/') + '/templates'.length);
  const checksums = checksumPaths(resource.object).map((where) => {
    const files = lineOf(String(where.at(-1)), resource, templates).match(/(?<=")\/[^"]+(?=")/g) ?? [];
    return { path: where, templates: files.map((file) => path.posix.join(base, file)), isRandom: false };
  });
  resource.checksums = unlessEmpty(checksums);
}

function lineOf(annotation: string, { template }: ChartResource, templates: Templates): string {
  const lines = templates.get(template)?.text.split('\n') ?? [];
  return lines.filter((line) => line.replace(/["']/g, '').includes(`${annotation}:`)).join('\n');
}

/** A chart that writes this wants a restart at every deploy. */
const ALWAYS_NEW = /\b(rand[A-Z]\w*|now|uuidv4)\b/;

/** Marks the checksums that are random because a ConfigMap or Secret of the chart is. */
export function markRandomChecksums(samples: RandomSample[], templates: Templates): void {
  if (!samples.some(({ first }) => isPodConfig(first.object))) return;
  for (const { first, paths } of samples) {
    for (const checksum of first.checksums ?? []) {
      const isOnPurpose = ALWAYS_NEW.test(lineOf(String(checksum.path.at(-1)), first, templates));
      checksum.isRandom = !isOnPurpose && paths.some((each) => sameJson(each, checksum.path));
    }
  }
}

/** Keeps them out of the digest. An object has this value until something that its checksum covers changes. */
export function fixRandomChecksums(samples: RandomSample[]): void {
  for (const { first } of samples) {
    first.object = clone(first.object);
    for (const { path: where, isRandom } of first.checksums ?? []) if (isRandom) putAt(first.object, where, 'initial');
  }
}
