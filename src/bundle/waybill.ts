import * as z from 'zod';
import { isSecret } from '../kube/secrets.js';
import { canarySchema } from '../rollout/canary/schema.js';
import { verifySchema } from '../rollout/verify/schema.js';
import { PLACEHOLDER_ID } from '../secrets/syntax.js';
import { fieldEncodingsSchema } from '../secrets/text/schema.js';
import { unique } from '../system/collections.js';
import { describeProblem, refusal } from '../system/errors.js';
import { numberAt, parseJson, stringAt } from '../system/json.js';
import { schemaProblems, strict } from '../system/schema.js';
import { parseWait } from '../system/time.js';
import { some, upgradeAdvice } from '../system/words.js';
import { DEPLOYER_OPTIONS, type DeployerChoice } from './deployers.js';
import { durationSchema, isSafePath, nameSchema, profileNameSchema } from './names.js';

/** Each format is the one before it with more keys, so one schema reads them all. */
export const BUNDLE_FORMAT = 3;

export const WAYBILL_FILE = 'waybill.json';
export const PROVENANCE_FILE = 'provenance.json';
export const SIGNATURE_FILE = 'provenance.sigstore.json';
export const SEALED_ENDING = '.age';

/** These parts of an identity become parts of URLs. */
const urlPart = z.string().regex(/^(?!\.{1,2}$)[^/%]+$/, 'A name cannot be "." or "..", or contain "/" or "%".');

export const objectRefSchema = strict({
  apiVersion: z.string().regex(/^([a-z0-9][a-z0-9.-]*\/)?[a-z0-9][a-z0-9-]*$/, 'Write it like v1 or apps/v1.'),
  kind: z.string().regex(/^[A-Za-z][\w-]*$/, 'Write it like ConfigMap.'),
  name: urlPart,
  namespace: nameSchema.optional(),
});

export const pointerSchema = z
  .string()
  .regex(/^(\/([^/~]|~[01])+)+$/, 'Write a JSON pointer, like /spec/replicas. A "/" in a key is "~1".')
  .refine(
    (pointer) =>
      !/^\/(apiVersion|kind|metadata)(\/|$)/.test(pointer) ||
      /^\/metadata\/(labels|annotations)\/(?!waybill~1(release|owner)$)/.test(pointer),
    "An object's identity and Waybill's ownership labels cannot be ignored. Of the metadata, name single labels or annotations.",
  );

const fileSchema = strict({
  path: z.string().refine(isSafePath, 'It leaves the bundle.'),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  object: objectRefSchema.optional(),
  /** An object that is not deployed as a plain one: a hook or test, a file of a chart's `crds/`, or a tool's own config. */
  role: z.enum(['hook', 'crd', 'config']).optional(),
  /** The file counts only for an app's first deploy, or only for later ones. */
  when: z.enum(['install', 'upgrade']).optional(),
  /** Treated as a Secret: masked in output and sealed. */
  secret: z.literal(true).optional(),
  /** It is encrypted with age, and the hash is that of the encrypted bytes. */
  sealed: z.literal(true).optional(),
  /** Keys of a Secret that keep their live value. */
  generated: z.array(z.string()).optional(),
  /** Fields that are set when the object is created, and then left alone. */
  ignore: z.array(pointerSchema).optional(),
  /** The ids of the placeholders that a deploy fills in. */
  placeholders: z.array(z.string().regex(PLACEHOLDER_ID)).optional(),
  /** How values are written where the text does not show that. A file of format 2 lacks this, and has that format's rules. */
  encodings: z.array(fieldEncodingsSchema).optional(),
  /** Nothing in it is secret until they are filled in, so it may be stored in the clear. */
  onlyPlaceholders: z.literal(true).optional(),
});

export const healthSchema = z.union(
  [
    z.literal(false),
    strict({
      conditions: z.record(z.string(), z.string()).optional(),
      grace: durationSchema.optional(),
      stableFor: z
        .string('Write a time such as 0s or 30s.')
        .refine((text) => parseWait(text) !== undefined, 'Write a time such as 0s or 30s.')
        .optional(),
    }),
  ],
  'Write false, or a map with stableFor, grace or conditions.',
);

/** Programs that a deploy runs for an app, if it is allowed to. */
export const commandsSchema = z
  .array(
    strict({
      run: z.array(z.string()).min(1, 'Give a program.'),
      os: z.array(z.enum(['linux', 'darwin', 'windows'])).optional(),
    }),
  )
  .optional();

const choices = Object.entries(DEPLOYER_OPTIONS).map(([name, options]) => strict({ name: z.literal(name), options }));
export const deployerSchema = z.discriminatedUnion(
  'name',
  choices as [(typeof choices)[number]],
  'This version has no such deployer. Upgrade Waybill.',
) as unknown as z.ZodType<DeployerChoice>;

const appSchema = strict({
  namespace: nameSchema,
  needs: z.array(nameSchema),
  deployer: deployerSchema,
  health: healthSchema.optional(),
  timeout: durationSchema.optional(),
  restartOnChange: z.boolean().optional(),
  /** If it fails, it alone goes back to what it was, as with Helm's --atomic. */
  rollbackOnFailure: z.literal(true).optional(),
  /** Without this, only a Helm app has hooks, which are run by Helm's rules. */
  hooks: z.literal('run').optional(),
  canary: canarySchema.optional(),
  verify: verifySchema.optional(),
  before: commandsSchema,
  after: commandsSchema,
  images: z.array(z.string()),
  tools: z.record(z.string(), z.string()),
  files: z.array(fileSchema),
});

const checkSchema = z.union([
  strict({
    policy: strict({
      documents: z.array(
        z.looseObject({ apiVersion: z.string(), kind: z.string(), metadata: z.looseObject({ name: z.string() }) }),
      ),
    }),
  }),
  strict({ run: z.array(z.string()).min(1) }),
]);

const profileSchema = strict({
  namespace: nameSchema,
  /** Its apps as `namespace/name`, if `namespace` was inferred from them. A ledger that has one of them stays where it is. */
  homeInferredFrom: z.array(z.string()).optional(),
  /** The kubeconfig's context that a deploy uses. */
  context: z.string().min(1).optional(),
  apps: z.record(nameSchema, appSchema),
  /** Apps that a deploy leaves as they are. */
  paused: z.array(nameSchema).optional(),
  /** It has only some of the release's apps, and a deploy leaves all others alone. */
  partial: z.literal(true).optional(),
  /** It is a throwaway release in its namespace, without these cluster-scoped objects. */
  preview: strict({ leftOut: z.array(objectRefSchema) }).optional(),
  /** What a render of this bundle with other images has to pass again. A deploy does not look at it. */
  checks: z.array(checkSchema).optional(),
});

const waybillSchema = strict({
  format: z.literal([1, 2, BUNDLE_FORMAT]),
  name: nameSchema,
  profiles: z.record(profileNameSchema, profileSchema),
});

export type Waybill = z.infer<typeof waybillSchema>;
export type ProfileEntry = z.infer<typeof profileSchema>;
export type CheckEntry = z.infer<typeof checkSchema>;
export type AppEntry = z.infer<typeof appSchema>;
export type FileEntry = z.infer<typeof fileSchema>;
export type AppCommand = NonNullable<AppEntry['before']>[number];
export type Health = z.infer<typeof healthSchema>;
export type Phase = NonNullable<FileEntry['when']>;

/** `provenance` says which version wrote the bundle. */
export function parseWaybill(bytes: Buffer, provenance?: Buffer): Waybill {
  const upgrade = () =>
    upgradeAdvice(
      stringAt(parseJson(provenance ?? ''), 'predicate', 'buildDefinition', 'internalParameters', 'waybill', 'version'),
    );
  const json = parseJson(bytes);
  const format = numberAt(json, 'format') ?? 0;
  if (format > BUNDLE_FORMAT) {
    throw refusal(
      'bundle-too-new',
      `The bundle has format ${format} and this version reads up to ${BUNDLE_FORMAT}: ${upgrade()}`,
    );
  }
  const { data, error } = waybillSchema.safeParse(json);
  if (data) return data;
  if (error.issues.every(({ code }) => code === 'unrecognized_keys')) {
    const keys = error.issues.flatMap((issue) => ('keys' in issue ? issue.keys : []));
    throw refusal(
      'bundle-too-new',
      `The bundle has keys that this version does not know (${some(unique(keys))}): ${upgrade()}`,
    );
  }
  const [problem] = json === undefined ? [] : schemaProblems(error, json, () => undefined);
  const reason = problem ? describeProblem(problem) : 'The file is not JSON.';
  throw refusal('bundle-damaged', `The bundle's ${WAYBILL_FILE} is not valid. ${reason} Render the bundle again.`);
}

export function filesOf(profile: ProfileEntry): FileEntry[] {
  return Object.values(profile.apps).flatMap((app) => app.files);
}

/** An app's files that count in a phase. */
export function filesIn(app: AppEntry, phase: Phase): FileEntry[] {
  return app.files.filter(({ when }) => when === undefined || when === phase);
}

/** A file's path in its app's folder, as it was before it was sealed. */
export function ownPath({ path, sealed }: FileEntry): string {
  return path
    .split('/')
    .slice(2)
    .join('/')
    .slice(0, sealed ? -SEALED_ENDING.length : undefined);
}

/** Whether a file's values must not be shown: it is a Secret, or is marked like one. */
export const holdsSecret = ({ secret, object }: FileEntry) => secret ?? (object !== undefined && isSecret(object));
