import * as z from 'zod';
import { DEPLOYER_OPTIONS } from '../bundle/deployers.js';
import { nameSchema, profileNameSchema } from '../bundle/names.js';
import { commandsSchema, healthSchema, pointerSchema } from '../bundle/waybill.js';
import { oneOf, strict } from '../system/schema.js';
import { fetchSchema } from './fetch.js';
import { STEP_OPTIONS } from './steps.js';

const sealingSchema = strict({
  sealTo: z
    .array(z.string().regex(/^age1[a-z0-9]+$/, 'Give an age public key, which starts with age1.'))
    .optional()
    .describe('The age public keys that can open the Secrets.'),
  include: z
    .array(z.string())
    .optional()
    .describe("What else is secret: `Kind`, `Kind/name` or a plain file's path, with `*` as a wildcard."),
});

export const secretsSchema = z.union(
  [z.literal('plaintext'), sealingSchema],
  'Write plaintext, or sealTo with a list of age public keys.',
);

export const appSchema = strict({
  namespace: nameSchema.optional().describe("The namespace of objects that name none. The default is the config's."),
  needs: z.array(z.string()).optional().describe('Apps that must be healthy before this one is deployed.'),
  fetch: z
    .array(fetchSchema)
    .optional()
    .describe('Sources to fetch at every render. Paths are looked up in them first.'),
  render: z
    .array(oneOf(STEP_OPTIONS))
    .min(1, 'Give at least one step.')
    .describe('Steps, each given the objects so far.'),
  deploy: oneOf(DEPLOYER_OPTIONS)
    .optional()
    .describe('The deployer and its options. The default is `helm` for a chart, and otherwise `apply`.'),
  before: commandsSchema.describe('Commands to run before the app is changed. They need `--allow-commands`.'),
  after: commandsSchema.describe('Commands to run once it is healthy.'),
  pinImages: z.boolean().optional().describe("As the config's, for this app alone."),
  cache: z.boolean().optional().describe('`false` for an app whose steps are not a pure function of their inputs.'),
  hooks: z
    .enum(['drop', 'apply'])
    .optional()
    .describe("Leaves a chart's hooks out, or applies those for install and upgrade as plain objects."),
  generated: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('Keys that keep their live value, by the name of their Secret.'),
  ignore: z
    .array(
      strict({
        kind: z.string(),
        name: z.string().optional(),
        paths: z.array(pointerSchema).min(1, 'Give at least one path.'),
      }),
    )
    .optional()
    .describe(
      'Fields that are set when an object is created, and then left to others. Each entry has `kind`, `paths` and optionally `name`.',
    ),
  health: healthSchema
    .optional()
    .describe('`false` to wait for nothing, or `conditions`: the condition that means ready, by kind or `Kind/name`.'),
});

/** The config as it stands once a profile has been applied. */
export const documentSchema = strict({
  $schema: z.string().optional(),
  apiVersion: z.literal('waybill/v1'),
  kind: z.literal('Config'),
  name: nameSchema.optional().describe("The bundle's name. The default comes from the repository and the path."),
  namespace: nameSchema.optional().describe("The home of the ledger, and the apps' default. The default is `default`."),
  images: z.record(z.string(), z.string()).optional().describe('Image replacements, as with `--image`, which wins.'),
  pinImages: z.boolean().optional().describe('Adds to every image the digest that its tag has at render.'),
  kubeVersion: z
    .string()
    .regex(/^v?1\.\d+(\.|$)/, 'Write it like "1.34".')
    .optional()
    .describe("The cluster's version. APIs that it has removed are errors, and charts are rendered for it."),
  secrets: secretsSchema
    .optional()
    .describe('`sealTo` encrypts Secrets, and `plaintext` lets them go to a remote store as they are.'),
  apps: z
    .record(nameSchema, appSchema)
    .refine((apps) => Object.keys(apps).length > 0, 'Give at least one app.')
    .describe('The apps, by name.'),
  profiles: z
    .record(profileNameSchema, z.record(z.string(), z.unknown()).nullable())
    .nullish()
    .describe('Variants by name, each a JSON merge patch over this document.'),
});
