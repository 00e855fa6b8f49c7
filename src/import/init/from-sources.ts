import { posix } from 'node:path';
import { asProfileName, slug } from '../../bundle/names.js';
import { unique } from '../../system/collections.js';
import type { JsonObject } from '../../system/json.js';
import { some } from '../../system/words.js';
import { chooseSources, possibleDuplicates, pathOf, type Candidate } from './choose.js';
import { environmentKey, isPartOf, mergeSpellings } from './environments.js';
import type { Proposal, Trial } from './proposal.js';
import type { FoundSource, RepositorySurvey, Variant } from './survey.js';

/** Makes apps of the sources that render and do not overlap, and profiles of their environments. */
export async function proposeFromSources(
  { sources: all, unused }: RepositorySurvey,
  project: string,
  trial: Trial,
): Promise<Proposal> {
  const sources = all.filter(({ variants }) => variants.length > 0);
  const candidates = await Promise.all(
    sources.map((source) => tryOut(source, nameOf(source, sources, project), trial)),
  );
  const reasons = chooseSources(candidates, project);
  // If nothing renders, the user is better off with a config to correct and its errors.
  if (reasons.size === candidates.length) reasons.clear();
  const chosen = candidates.filter((candidate) => !reasons.has(candidate));

  const environments = mergeSpellings(
    chosen.flatMap(({ variants }) => variants.flatMap(({ environment }) => environment ?? [])),
  );
  const usual = appsOf(chosen, (candidate) => variantFor(candidate));
  const profiles = environments.map(([name]) => [asProfileName(name), profileFor(name, chosen)] as const);
  const isOfChosenSource = (file: string) => ![...reasons.keys()].some(({ folder }) => file.startsWith(`${folder}/`));
  return {
    fields: { apps: usual, profiles: profiles.length > 0 ? Object.fromEntries(profiles) : undefined },
    leftOut: [...reasons].map(([candidate, reason]) => ({
      name: candidate.name,
      path: pathOf(candidate),
      app: candidate.variants[0]?.app ?? {},
      reason,
    })),
    guesses: [
      ...environments.flatMap(([name, ...others]) =>
        others.length > 0
          ? `${[...others, name].map((each) => `"${each}"`).join(' and ')} are one environment, the profile ${asProfileName(name)}.`
          : [],
      ),
      ...chosen.flatMap((candidate) =>
        gapsOf(
          candidate,
          environments.map(([name]) => name),
        ),
      ),
      ...unused
        .filter(isOfChosenSource)
        .map((file) => `${file} is not used, because it does not look like an environment of its own.`),
      ...possibleDuplicates(chosen),
      ...namespaceGuesses(chosen, profiles),
    ],
    built: [],
  };
}

function nameOf(source: FoundSource, sources: FoundSource[], project: string): string {
  const lastPart = ({ folder }: FoundSource) => slug(folder === '.' ? project : posix.basename(folder));
  const hasNamesake = sources.some((other) => other !== source && lastPart(other) === lastPart(source));
  const position = sources.filter(({ folder }) => folder === source.folder).indexOf(source);
  return slug(
    (hasNamesake && source.folder !== '.' ? source.folder : lastPart(source)) +
      (position > 0 ? `-${position + 1}` : ''),
  );
}

/** A chart may need an environment's values to render at all. It then is in no other environment. */
async function tryOut(source: FoundSource, name: string, trial: Trial): Promise<Candidate> {
  const tryVariant = async (variant: Variant) => ({ variant, ...(await trial({ apps: { [name]: variant.app } })) });
  const results = await Promise.all(
    source.variants.map(async (variant) => {
      const plain = await tryVariant(variant);
      if (!plain.fault || source.type === 'chart') return plain;
      // Manifests with hooks render only once the app says who runs them.
      const withHooks = await tryVariant({ ...variant, app: { ...variant.app, hooks: 'run' } });
      return withHooks.fault ? plain : withHooks;
    }),
  );
  const needed = results.filter(
    ({ variant, fault }) => !fault || variant.environment !== undefined || results.length === 1,
  );
  return {
    ...source,
    name,
    variants: needed.map(({ variant }) => variant),
    objects: results.flatMap(({ objects }) => objects),
    fault: needed.find(({ fault }) => fault)?.fault,
  };
}

/** The environment's own variant, or else that of a wider one, as `prod` is for `prod-eu`, or else the usual one. */
function variantFor({ variants }: Candidate, name?: string): Variant | undefined {
  const usual = variants.find(({ environment }) => environment === undefined);
  if (name === undefined) return usual;
  const named = (fits: (environment: string) => boolean) =>
    variants.find(({ environment }) => environment !== undefined && fits(environment));
  return (
    named((each) => environmentKey(each) === environmentKey(name)) ?? named((each) => isPartOf(name, each)) ?? usual
  );
}

const appsOf = (chosen: Candidate[], choose: (candidate: Candidate) => Variant | undefined): JsonObject =>
  Object.fromEntries(
    chosen.flatMap((candidate) => {
      const variant = choose(candidate);
      return variant ? [[candidate.name, variant.app]] : [];
    }),
  );

function profileFor(name: string, chosen: Candidate[]): JsonObject {
  const own = (candidate: Candidate) => {
    const variant = variantFor(candidate, name);
    return variant === variantFor(candidate) ? undefined : variant;
  };
  const [namespace, other] = unique(chosen.flatMap((candidate) => own(candidate)?.namespace ?? []));
  return { namespace: other ? undefined : namespace, apps: appsOf(chosen, own) };
}

/** What an app that tells environments apart does in those that it does not know. */
function gapsOf(candidate: Candidate, environments: string[]): string[] {
  const { name, type, variants } = candidate;
  if (type !== 'chart' && variants.every(({ environment }) => environment === undefined)) return [];
  const outcomeIn = (environment: string) => {
    const variant = variantFor(candidate, environment);
    if (!variant) return 'is not deployed there';
    if (variant.environment === undefined) return "gets the chart's default values there";
    return environmentKey(variant.environment) === environmentKey(environment)
      ? undefined
      : `uses ${variant.path} there`;
  };
  return unique(environments.flatMap((each) => outcomeIn(each) ?? [])).map(
    (outcome) =>
      `App "${name}" has nothing of its own for ${some(
        environments.filter((each) => outcomeIn(each) === outcome),
        20,
      )}, and ${outcome}.`,
  );
}

function namespaceGuesses(chosen: Candidate[], profiles: (readonly [string, JsonObject])[]): string[] {
  const charts = chosen.filter(({ type }) => type === 'chart').map(({ name }) => name);
  const without = profiles.flatMap(([name, { namespace }]) => (namespace ? [] : name));
  const where =
    without.length === profiles.length
      ? 'the namespace "default"'
      : `the namespace of the profile's kustomization${without.length > 0 ? `, and to "default" in ${some(without)}` : ''}`;
  return [
    `The ledger, and objects that name no namespace, go to ${where}. Set "namespace" for another.`,
    ...(charts.length > 0
      ? [
          `Each chart's Helm release is named like its app: ${some(charts, 20)}. To upgrade one that exists, give the app its name and namespace.`,
        ]
      : []),
  ];
}
