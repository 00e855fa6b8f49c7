import path from 'node:path';
import { isPodConfig } from '../../kube/pod-config.js';
import { checksumsAmong, digestPaths } from '../../kube/restart.js';
import { withStringData } from '../../kube/secrets.js';
import { textsIn } from '../../secrets/text/base64.js';
import { unlessEmpty } from '../../system/collections.js';
import { at, clone, putAt, sameJson, stringAt, toJson, type JsonPath } from '../../system/json.js';
import type { Resource } from '../resource.js';
import type { Templates } from './template-sources.js';
import type { Output } from './template.js';
import { counterparts, type RandomSample } from './variance.js';

/** What may be a checksum, with the templates that its line names, as in `include (print $.Template.BasePath "/secret.yaml")`. */
function checksumsOf(resource: Resource, templates: Templates) {
  const { template = '' } = resource;
  const base = template.slice(0, template.lastIndexOf('/templates/') + '/templates'.length);
  return digestPaths(resource.object).map((where) => {
    const files = lineOf(where, resource, templates).match(/(?<=")\/[^"]+(?=")/g) ?? [];
    return { path: where, templates: files.map((file) => path.posix.join(base, file)), isRandom: false };
  });
}

export function noteChecksums(resource: Resource, templates: Templates): void {
  resource.checksums = unlessEmpty(checksumsOf(resource, templates));
}

/** Whether two runs differ in a checksum whose line names no template. */
export function hasUnexplainedChecksum(first: Output, second: Output, templates: Templates): boolean {
  const counterpart = counterparts(first, second);
  return first.resources.some((resource) =>
    checksumsOf(resource, templates).some(
      (each) =>
        each.templates.length === 0 &&
        at(resource.object, ...each.path) !== at(counterpart(resource)?.object, ...each.path),
    ),
  );
}

function lineOf(where: JsonPath, { template = '' }: Resource, templates: Templates): string {
  const lines = templates.get(template)?.text.split('\n') ?? [];
  return lines.filter((line) => line.replace(/["']/g, '').includes(`${String(where.at(-1))}:`)).join('\n');
}

/** A chart that writes this wants a restart at every deploy. */
const ALWAYS_NEW = /\b(rand[A-Z]\w*|now|uuidv4)\b/;

/**
 * Marks the checksums that differ between two renders because a ConfigMap or Secret does, and keeps them out of the
 * digest. An object has the value `initial` until something that its checksum covers changes.
 */
export async function settleRandomChecksums(
  samples: RandomSample[],
  templates: Templates,
  lookUpAgain?: () => Promise<Resource[] | undefined>,
): Promise<void> {
  const configs = samples.filter(({ first }) => isPodConfig(first.object));
  const configText = textsIn(
    toJson(configs.map(({ first }) => withStringData(first.object).stringData ?? first.object.data)),
  );
  const candidates = (configs.length > 0 ? samples : []).flatMap((sample) => {
    const { first, second, paths } = sample;
    const changing = checksumsAmong(paths, first.object, second.object);
    const isCandidate = ({ path: where }: { path: JsonPath }) =>
      changing.some((each) => sameJson(each, where)) &&
      !ALWAYS_NEW.test(lineOf(where, first, templates)) &&
      // This would be the generated value itself.
      !configText.some((text) => text.includes(stringAt(first.object, ...where) ?? ''));
    return (first.checksums ?? []).filter(isCandidate).map((checksum) => ({ sample, checksum }));
  });

  // A helper may hide that a value is random on purpose. It then changes even where no ConfigMap or Secret does.
  const isInDoubt = candidates.some(({ checksum }) => checksum.templates.length === 0);
  const again = isInDoubt ? await lookUpAgain?.() : undefined;
  const againOf = counterparts(
    { resources: samples.flatMap(({ informed }) => informed ?? []) },
    { resources: again ?? [] },
  );
  const changes = ({ informed }: RandomSample, where: JsonPath) => {
    const other = informed && againOf(informed);
    return other !== undefined && !sameJson(at(informed?.object, ...where), at(other.object, ...where));
  };
  const isConfigSteady = !configs.some((sample) =>
    sample.paths.some((where) => where[0] !== 'metadata' && changes(sample, where)),
  );
  for (const { sample, checksum } of candidates) {
    if (isConfigSteady && changes(sample, checksum.path)) continue;
    checksum.isRandom = true;
    sample.first.object = clone(sample.first.object);
    putAt(sample.first.object, checksum.path, 'initial');
  }
}
