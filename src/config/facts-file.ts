import * as z from 'zod';
import { FACTS_HEADER, minorOf, type Facts } from '../kube/facts/format.js';
import type { Schema } from '../kube/openapi.js';
import { cached } from '../system/collections.js';
import { shownPath, warn, type Context } from '../system/context.js';
import { badInput, type Place } from '../system/errors.js';
import { readInput, statOf } from '../system/files.js';
import { at, isObject, parseJson } from '../system/json.js';
import { schemaProblems } from '../system/schema.js';
import { decodeText } from '../system/text.js';
import { documentsIfAny } from './documents.js';
import type { Profile } from './model.js';

const schemaSchema = z.custom<Schema>(isObject, 'It must be a map.');

const factsSchema = z.object({
  version: z.string().regex(/^v?1\.\d+(\.|$)/, 'This is not a Kubernetes version.'),
  apis: z.array(z.string().regex(/^[\w./-]+$/, 'This is not an API name.')),
  mutatedGroups: z.array(z.string()),
  kinds: z.record(
    z.string(),
    z.object({ resource: z.string(), namespaced: z.boolean(), schema: schemaSchema.optional() }),
  ),
  types: z.record(z.string(), schemaSchema),
});

/** Gives each profile that names a facts file those facts, and their version. Those that are `given` win. */
export function withFacts(profiles: Profile[], context: Context, given?: Facts): Profile[] {
  const read = new Map<string, Facts>();
  return profiles.map((profile) => {
    const { cluster, kubeVersion } = profile;
    if (given) return { ...profile, facts: given, kubeVersion: given.version };
    if (!cluster) return profile;
    const facts = cached(read, cluster.file, () => readFactsFile(cluster.file, cluster.place, context));
    if (kubeVersion && minorOf(kubeVersion) !== minorOf(facts.version))
      warn(
        context,
        `These facts are of Kubernetes ${facts.version}, which is used, and kubeVersion says ${kubeVersion}. Remove kubeVersion.`,
        cluster.place,
      );
    return { ...profile, facts, kubeVersion: facts.version };
  });
}

export function readFactsFile(file: string, place: Place | undefined, context: Context): Facts {
  const shown = shownPath(context, file);
  const command = `waybill facts --to ${shown}`;
  if (!statOf(file)?.isFile())
    throw badInput(`There is no file ${shown}. Check the path, or save it with "${command}".`, place);
  // The YAML reader is far slower, and is only for a file that was reformatted.
  const value = parseJson(decodeText(readInput(context, file))) ?? documentsIfAny(file, context)[0]?.value;
  if (at(value, 'kind') !== FACTS_HEADER.kind)
    throw badInput(
      `${shown} does not hold a cluster's facts, or is damaged. Check the path, or save them with "${command}".`,
      place,
    );
  if (at(value, 'apiVersion') !== FACTS_HEADER.apiVersion)
    throw badInput('A newer version saved these facts: upgrade Waybill.', { file: shown });
  const { data, error } = factsSchema.safeParse(value);
  if (data) return data;
  const [problem] = schemaProblems(error, value, () => undefined);
  throw badInput(`The facts are damaged. ${problem?.message ?? ''} Save them again with "${command}".`, {
    file: shown,
  });
}

/** Whether a file starts as saved facts do. They may lie among manifests. */
export const looksLikeFacts = (content: Buffer) =>
  /^[\s{]*"?apiVersion"?: *"?waybill\/v1"?,?\s*"?kind"?: *"?Facts\b/.test(decodeText(content.subarray(0, 200)));
