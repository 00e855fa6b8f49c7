import * as z from 'zod';
import { objectKeysOf } from '../bundle/app.js';
import type { Bundle } from '../bundle/bundle.js';
import { PROVENANCE_FILE, WAYBILL_FILE } from '../bundle/waybill.js';
import { currentRun } from '../clients/github.js';
import { own } from '../system/collections.js';
import type { Environment } from '../system/context.js';
import { at, parseJson, toJson, type JsonObject } from '../system/json.js';
import { VERSION } from '../system/version.js';
import type { Origin } from './origin.js';

export const PREDICATE_TYPE = 'https://slsa.dev/provenance/v1';

/** Something that a render fetched, as an in-toto resource descriptor. */
export interface Dependency extends JsonObject {
  uri: string;
  digest: Record<string, string>;
}

const text = z.string().optional();

/** What a chart was told about an API, where the opposite would have changed its output. */
const answerSchema = z.object({
  chart: z.string(),
  api: z.string(),
  served: z.boolean(),
  /** The objects that only the opposite answer gives, if that is known. There is no name where a later step may change it. */
  otherwise: z.array(z.object({ kind: z.string(), name: text })).optional(),
});
export type ApiAnswer = z.infer<typeof answerSchema>;

/** The keys of each app's objects, or null for an app that could not be rendered. */
const objectsByAppSchema = z.record(z.string(), z.array(z.string()).nullable());
export type ObjectsByApp = z.infer<typeof objectsByAppSchema>;

/** A policy or a program, and how many objects it has looked at. */
const passedSchema = z.object({ check: z.enum(['policy', 'run']), name: z.string(), objects: z.number() });
export type PassedCheck = z.infer<typeof passedSchema>;

/** Where a profile is deployed, and the profiles that a bundle passes through just before it. */
export const profileHomeSchema = z.object({
  name: z.string(),
  namespace: z.string(),
  context: text,
  after: z.array(z.string()).optional(),
});
export type ProfileHome = z.infer<typeof profileHomeSchema>;

const recordSchema = z.object({
  version: text,
  time: text,
  origin: z
    .object({
      repository: text,
      commit: text,
      committed: text,
      ancestors: z.array(z.string()).optional(),
      subject: text,
      author: text,
      ref: text,
      dirty: z.boolean().optional(),
      workflow: text,
      run: text,
      actor: text,
      parent: text,
    })
    .default({}),
  inputs: z.record(z.string(), z.unknown()).default({}),
  tools: z.record(z.string(), z.string()).default({}),
  /** The apps that came from the render cache, each as `profile/app`. */
  cached: z.array(z.string()).default([]),
  /** The profiles whose Secrets may be stored in the clear. */
  plaintextSecrets: z.array(z.string()).default([]),
  /** The profiles that leave generated passwords to the deploy, although their config does not ask for that. */
  drawnByDefault: z.array(z.string()).optional(),
  /** The profiles whose namespace the command line chose over the config's. */
  redirected: z.array(z.string()).optional(),
  /** The config's profiles, each behind those that it comes `after`. */
  promotionOrder: z.array(z.string()).optional(),
  /** All of the config's profiles in that order, also those that the bundle lacks. */
  homes: z.array(profileHomeSchema).optional(),
  /** By profile: the apps that a bundle of some apps lacks. An object that has moved to one of them is not pruned. */
  unbundled: z.record(z.string(), objectsByAppSchema).optional(),
  /** By `profile/app`. */
  apiAnswers: z.record(z.string(), z.array(answerSchema)).optional(),
  /** The checks that have passed, by profile. */
  checks: z.record(z.string(), z.array(passedSchema)).optional(),
  /** Where the checks' programs ran, relative to the working directory. */
  checksFolder: text,
});

/** What the provenance says beyond the fields that SLSA defines. */
export type RenderRecord = z.infer<typeof recordSchema>;

export interface RenderFacts {
  origin: Origin;
  inputs: JsonObject;
  dependencies: Dependency[];
  cached: string[];
  plaintextSecrets: string[];
  drawnByDefault?: string[];
  redirected?: string[];
  promotionOrder?: string[];
  homes?: ProfileHome[];
  unbundled?: RenderRecord['unbundled'];
  apiAnswers?: RenderRecord['apiAnswers'];
  checks?: RenderRecord['checks'];
  checksFolder?: string;
}

/** Adds the in-toto statement to a bundle. It is the only file that holds a time, a commit or a run. */
export function addProvenance(bundle: Bundle, { dependencies, ...facts }: RenderFacts, env: Environment): void {
  const { origin } = facts;
  const apps = Object.values(bundle.waybill.profiles).flatMap((profile) => Object.values(profile.apps));
  const tools = {
    node: process.versions.node,
    ...Object.fromEntries(apps.flatMap((app) => Object.entries(app.tools))),
  };
  const record: RenderRecord = { version: VERSION, time: new Date().toISOString(), ...facts, tools };
  const uri = origin.repository && `git+${origin.repository}${origin.ref ? `@${origin.ref}` : ''}`;
  const source = origin.commit ? [{ uri, digest: { gitCommit: origin.commit } }] : [];
  const { builder, internalParameters, ...definition } = workflowBuild(env) ?? LOCAL_BUILD;
  const statement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: WAYBILL_FILE, digest: { sha256: bundle.digest.replace('sha256:', '') } }],
    predicateType: PREDICATE_TYPE,
    predicate: {
      buildDefinition: {
        ...definition,
        internalParameters: { ...internalParameters, waybill: record },
        resolvedDependencies: [...source, ...new Map(dependencies.map((each) => [toJson(each), each])).values()],
      },
      runDetails: { builder: { id: builder }, metadata: { invocationId: origin.run, finishedOn: record.time } },
    },
  };
  bundle.files.set(PROVENANCE_FILE, Buffer.from(`${toJson(statement, 2)}\n`));
}

const LOCAL_BUILD = {
  buildType: 'urn:waybill:build-type:local:v1',
  externalParameters: {},
  internalParameters: {},
  builder: 'urn:waybill:builder:local',
};

/** The fields of GitHub's build type for workflows. */
function workflowBuild(env: Environment) {
  const run = currentRun(env);
  if (!run) return undefined;
  const workflow = env.GITHUB_WORKFLOW_REF ?? '';
  const [, path, ref = env.GITHUB_REF] = /^[^/]+\/[^/]+\/([^@]+)@(.+)$/.exec(workflow) ?? [];
  return {
    buildType: 'https://actions.github.io/buildtypes/workflow/v1',
    externalParameters: { workflow: { ref, repository: `${run.server}/${run.repository}`, path } },
    internalParameters: {
      github: {
        event_name: env.GITHUB_EVENT_NAME,
        repository_id: env.GITHUB_REPOSITORY_ID,
        repository_owner_id: env.GITHUB_REPOSITORY_OWNER_ID,
        runner_environment: env.RUNNER_ENVIRONMENT,
      },
    },
    builder: `${run.server}/${workflow || run.repository}`,
  };
}

const records = new WeakMap<object, RenderRecord>();

/** A bundle's own account of its render. Only a signature's certificate proves any of it. */
export function readRecord(bundle: Bundle): RenderRecord {
  const file = bundle.files.get(PROVENANCE_FILE) ?? Buffer.alloc(0);
  const parse = () =>
    recordSchema.safeParse(at(parseJson(file), 'predicate', 'buildDefinition', 'internalParameters', 'waybill')).data;
  const record = records.get(file) ?? parse() ?? recordSchema.parse({});
  records.set(file, record);
  return record;
}

/** Where a bundle's profiles are deployed, in the order of promotion. */
export const homesOf = (bundle: Bundle): ProfileHome[] =>
  readRecord(bundle).homes ??
  Object.entries(bundle.waybill.profiles).map(([name, { namespace, context }]) => ({ name, namespace, context }));

/** For a bundle that is made of others: what those know of the apps that it lacks. */
export function unbundledIn(bundle: Bundle, parents: Bundle[]): RenderRecord['unbundled'] {
  const partial = Object.entries(bundle.waybill.profiles).filter(([, profile]) => profile.partial);
  const pairs = partial.map(([name, { apps }]) => {
    const known = parents.flatMap((parent) => [
      ...Object.entries(own(readRecord(parent).unbundled, name) ?? {}),
      ...Object.entries(own(parent.waybill.profiles, name)?.apps ?? {}).map(
        ([app, entry]) => [app, objectKeysOf(entry)] as const,
      ),
    ]);
    return [name, Object.fromEntries(known.filter(([app]) => !own(apps, app)))] as const;
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
