import * as z from 'zod';
import type { DeployerChoice } from '../../bundle/deployers.js';
import type { Installation } from '../../bundle/installation.js';
import { healthSchema } from '../../bundle/waybill.js';
import { profileHomeSchema } from '../../trust/provenance.js';

/** `migrate.ts` reads the earlier ones. */
export const LEDGER_FORMAT = 3;

const text = z.string().optional();
const names = z.array(z.string()).optional();
const yes = z.literal(true).optional();

/** Bytes that are spread over Secrets, in the home namespace unless another is named. */
export const blobSchema = z.object({ id: z.string(), chunks: z.number(), namespace: text });

const freezeSchema = z.object({
  /** With none, it is of the whole release. */
  app: text,
  reason: z.string(),
  actor: z.string(),
  run: text,
  time: z.string(),
  until: text,
});

const freezeEventSchema = freezeSchema.partial({ reason: true });

/** What a revision did to one app. The first release recorded only which app it was. */
const appChangeSchema = z.object({
  app: z.string(),
  /** A hash of all that the app was given, or the earlier one's if that came to the same in the target. */
  version: text,
  /** A hash of what it was given that no plan compares with the target, such as its commands. */
  settings: text,
  images: z.array(z.string()).optional(),
  /** For `history`: the ConfigMaps and Secrets that it changed, those with a new secret value, and other objects. */
  config: names,
  rotated: names,
  objects: names,
  commit: text,
  /** What a rollback to it needs. */
  hasCommands: yes,
  isSealed: yes,
  removed: yes,
  /** It became healthy, or is gone, whatever came of the revision's other apps. */
  succeeded: yes,
  /** It was not waited for, and no deploy has seen it healthy since. */
  isUnchecked: yes,
  /** A rollback has gone back past this version, or it was unchecked and has been seen to fail. */
  isAbandoned: yes,
  /** It failed before it had changed the app, which went on as it was. */
  stoppedEarly: yes,
  /** It has stopped early at a pause of its canary. */
  paused: yes,
  /** The revision that a rollback took it back to. */
  restores: z.number().optional(),
});

const revisionSchema = z.object({
  revision: z.number(),
  outcome: z.enum(['pending', 'succeeded', 'failed', 'interrupted', 'paused']),
  /** A `resume` goes on with the deploy that began in this revision. */
  continues: z.number().optional(),
  /** Every app became healthy, and only the prune did not finish. */
  applied: yes,
  digest: z.string(),
  ref: z.string(),
  /** The digest that each app was to run, or went on running. They differ after a deploy of some apps alone. */
  apps: z.record(z.string(), z.string()),
  /** Apps that it left alone, and those of them that an earlier failure had left failed. */
  leftAlone: z.array(z.string()).optional(),
  pendingOrFailed: z.array(z.string()).optional(),
  /** As it is stored: it left alone the apps of the revision before it, at their digests, but for these. */
  inheritsExcept: z.array(z.string()).optional(),
  changes: z.array(appChangeSchema).optional(),
  restores: z.number().optional(),
  skippedCommands: yes,
  /** The freezes that it went through. */
  overrides: z.array(freezeSchema).optional(),
  commit: text,
  /** What its bundle says of that commit, and when it was rendered. */
  subject: text,
  author: text,
  committed: text,
  dirty: yes,
  rendered: text,
  actor: text,
  run: text,
  time: z.string(),
  /** While it is pending: the identity of its lock holder. */
  holderId: text,
  error: text,
});

const takeoverSchema = z.object({
  revision: z.number(),
  /** A good revision has had it since. */
  confirmed: yes,
});

const refSchema = z.object({ apiVersion: z.string(), kind: z.string(), name: z.string(), namespace: text });

/**
 * An object that a deploy has made, or may have, for its own use. A `tool-hook` is run by Helm's rules, a `copy` is of a
 * ConfigMap or Secret, a `route` is someone's own, with a canary's weights, and an `override` is a Service or
 * Deployment in which a canary has changed a field.
 */
const temporarySchema = z.object({
  app: z.string(),
  ref: refSchema,
  role: z.enum(['hook', 'tool-hook', 'test', 'copy', 'canary', 'route', 'override']),
});

const appsSchema = z.array(z.string());

/** `step` counts from 1, and `share` is the percentage that the canary really gets. */
export const progressSchema = z.object({ step: z.number(), steps: z.number(), share: z.number() });

/** A canary that waits for `resume`, with the deploy that it is part of. That began in `revision`. */
const pausedCanarySchema = progressSchema.extend({
  app: z.string(),
  revision: z.number(),
  digest: z.string(),
  scope: z.union([z.object({ only: appsSchema }), z.object({ except: appsSchema })]),
});

const entrySchema = z.object({
  app: z.string(),
  ref: refSchema,
  /** Of what was last applied. */
  hash: text,
  /** Of the live object's metadata just after that. */
  metadataFingerprint: text,
  /** For `status`: a hash of the fields that were ours then, and pointers to those that others may take. */
  fields: text,
  ignoredPointers: z.array(z.string()).optional(),
  /** It removes itself, or is only kept, so its absence is no drift. */
  mayBeGone: yes,
  /** Treated as a Secret: its values are never shown. */
  secret: yes,
  /** It was found after the ledger was lost, and so is older than any revision that a rollback can restore. */
  recovered: yes,
  /** It was marked as kept, and only a deploy that did not succeed has taken the mark off. */
  wasKept: yes,
  /** For a Secret with generated keys that has left its app: the names of that app's claims, which keep it. */
  claims: z.array(z.string()).optional(),
  /** The app that a deploy began to move it to. Until that is recorded as done, it may be either's. */
  movingTo: text,
  /** The app that had it before, and the revision that moved it. */
  moved: z.object({ from: z.string(), revision: z.number() }).optional(),
  /** `viaTool`: it came with a tool's record. `recreated`: taking it over began with deleting it. */
  takeover: takeoverSchema.extend({ original: blobSchema, viaTool: yes, recreated: yes }).optional(),
});

const installationSchema = z.object({
  app: z.string(),
  namespace: z.string(),
  needs: z.array(z.string()),
  // A newer version may know more deployers and options. They are kept, and checked before they are used.
  deployer: z.object({ name: z.string(), options: z.looseObject({}) }) as unknown as z.ZodType<DeployerChoice>,
  tools: z.record(z.string(), z.string()),
  health: healthSchema.optional(),
  recovered: yes,
  takeover: takeoverSchema.extend({ previous: text }).optional(),
});

/** An archive of files. `fingerprint` changes when its storage does, and `holds` has the keys of its contents in a row. */
const packSchema = blobSchema.extend({ fingerprint: z.string(), holds: z.string() });

/** It names the bundle's own pack. */
const storedBundleSchema = blobSchema.extend({
  /** A hash of the bundle's signature. */
  signature: text,
  /** The other packs that hold files of it. */
  uses: z.array(z.string()).optional(),
  /** Without this, which earlier formats allow, its own pack is a whole bundle of the release's profile. */
  isShared: yes,
});

/** When a deploy last changed one key of a ConfigMap or Secret. */
const configChangeSchema = z.object({
  app: z.string(),
  /** The object's key, as in the inventory. */
  object: z.string(),
  key: z.string(),
  time: z.string(),
  /** It holds a supplied secret. */
  isSupplied: yes,
});

const commitSchema = z.object({ id: z.string(), time: text, ancestors: z.array(z.string()).optional() });

export const ledgerSchema = z.object({
  repository: text,
  /** On machines: how often it has been written, to tell which of them has the latest. */
  writes: z.number().optional(),
  /** Oldest first. */
  revisions: z.array(revisionSchema),
  /**
   * What each app last ran successfully. It has a `hash` only while no later deploy has touched the app. `verified` is a
   * hash of the checks that it has passed since.
   */
  apps: z.record(z.string(), z.object({ digest: z.string(), hash: text, verified: text })),
  /** The digest that each app was last given, if it did not become healthy with it. */
  pendingOrFailed: z.record(z.string(), z.string()).optional(),
  /** The `--history-limit` that each app was last deployed with. */
  historyLimits: z.record(z.string(), z.number()).optional(),
  /** The commit that each app was last deployed from, or removed by. */
  commits: z.array(commitSchema.extend({ apps: z.array(z.string()) })).optional(),
  freezes: z.array(freezeSchema).optional(),
  /** The latest freezes, and with no `reason` the ends that someone has put to them. Oldest first. */
  freezeHistory: z.array(freezeEventSchema).optional(),
  /** All profiles that the latest deploy knew of, so that `status` finds the others. */
  homes: z.array(profileHomeSchema).optional(),
  configChanges: z.array(configChangeSchema).optional(),
  /** Services that had endpoints until a failed deploy of an app may have cut them off. Its next deploy checks them. */
  cutOff: z.array(z.object({ app: z.string(), service: z.string() })).optional(),
  /** The release is a throwaway one. */
  preview: z.object({ expires: text }).optional(),
  installations: z.array(installationSchema),
  /** Every object that the release may have in the target. */
  inventory: z.array(entrySchema),
  temporary: z.array(temporarySchema).optional(),
  paused: z.array(pausedCanarySchema).optional(),
  /** Only in a public record, which had no room for it. */
  lacksInventory: yes,
  /** The stored bundles by digest. */
  bundles: z.record(z.string(), storedBundleSchema),
  packs: z.array(packSchema).optional(),
});

export type Blob = z.infer<typeof blobSchema>;
export type StoredBundle = z.infer<typeof storedBundleSchema>;
export type AppChange = z.infer<typeof appChangeSchema>;
export type Revision = z.infer<typeof revisionSchema> & { changes: AppChange[] };
export type Commit = z.infer<typeof commitSchema>;
export type ConfigChange = z.infer<typeof configChangeSchema>;
export type Freeze = z.infer<typeof freezeSchema>;
export type FreezeEvent = z.infer<typeof freezeEventSchema>;
export type CanaryProgress = z.infer<typeof progressSchema>;
export type PausedCanary = z.infer<typeof pausedCanarySchema>;
export type Pack = z.infer<typeof packSchema>;
export type Takeover = z.infer<typeof takeoverSchema>;
export type TemporaryObject = z.infer<typeof temporarySchema>;
export type InventoryEntry = z.infer<typeof entrySchema>;
export type LedgerInstallation = Installation &
  Pick<z.infer<typeof installationSchema>, 'takeover' | 'recovered' | 'health'>;
/** A ledger as any version may have written it. */
export type StoredLedger = z.infer<typeof ledgerSchema>;
export type Ledger = Omit<StoredLedger, 'revisions'> & {
  revisions: Revision[];
  pendingOrFailed: Record<string, string>;
};

export function emptyLedger(): Ledger {
  return { revisions: [], apps: {}, pendingOrFailed: {}, installations: [], inventory: [], bundles: {} };
}

/** Everything that the ledger refers to in its store. */
export function blobsOf({ bundles, packs = [], inventory }: Ledger): Blob[] {
  return [...Object.values(bundles), ...packs, ...inventory.flatMap(({ takeover }) => takeover?.original ?? [])];
}
