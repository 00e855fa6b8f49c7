import { hidden } from '../../secrets/render/taint.js';
import { warn } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { beside, dataOf, NotFound } from './catalog.js';
import type { Kustomization } from './schema.js';
import type { SourceLookup } from './sources.js';

/** The variables of a Kustomization's postBuild. `secretValues` grows as secret ones are used. */
export function variablesOf(
  kustomization: Kustomization,
  place: Place,
  { catalog, context }: SourceLookup,
  isLastTry: boolean,
) {
  const { substitute: own = {}, substituteFrom = [], substituteStrategy } = kustomization.spec.postBuild ?? {};
  const missing: NotFound[] = [];
  const found = substituteFrom.flatMap((given) => {
    const reference = beside(kustomization, given);
    const entry = catalog.find(reference);
    if (entry) return dataOf(entry);
    if (!given.optional || !isLastTry) throw new NotFound(reference, place);
    missing.push(new NotFound(reference, place));
    return [];
  });
  const values = new Map([...found.flatMap(({ data }) => Object.entries(data)), ...Object.entries(own)]);
  const secrets = found.flatMap((each) => each.secretValues);
  const secretValues: string[] = [];
  const valueOf = (name: string, hasDefault: boolean) => {
    const value = values.get(name);
    const [absent] = missing.flatMap(({ problems }) => problems);
    if (value === undefined && absent && !hasDefault)
      throw badInput(`\${${name}} has no value. ${absent.message}`, place);
    if (value === undefined && !hasDefault)
      warn(context, `\${${name}} has no value, so it is empty, as in Flux.`, place);
    const text = value?.replaceAll('\n', '') ?? '';
    if (value && secrets.includes(value)) secretValues.push(...hidden([text]));
    return text;
  };
  return { valueOf, secretValues, isUsed: values.size + missing.length > 0 || substituteStrategy === 'Always' };
}
