import * as z from 'zod';
import type { DeployerChoice } from '../../bundle/deployers.js';
import type { Installation } from '../../bundle/installation.js';
import { deployerSchema } from '../../bundle/waybill.js';
import { failure } from '../../system/errors.js';
import { numberAt, type Json } from '../../system/json.js';
import { inScope, type Scope } from '../desired.js';
import { migrate } from './migrate.js';

/** Format 2 is format 1 with takeovers, which a reader of format 1 would delete and not restore. */
const NEWEST_FORMAT = 2;

const text = z.string().optional();
const yes = z.literal(true).optional();

/** Bytes that are spread over Secrets, in the home namespace unless another is named. */
export const blobSchema = z.object({ id: z.string(), chunks: z.number(), namespace: text });

const revisionSchema = z.object({
  revision: z.number(),
  outcome: z.enum(['pending', 'succeeded', 'failed', 'interrupted']),
  /** Every app became healthy, and only the prune did not finish. */
  applied: yes,
  digest: z.string(),
  ref: z.string(),
  /** The digest that each app was to run, or went on running. They differ after a deploy of some apps alone. */
  apps: z.record(z.string(), z.string()),
  /** Apps that it left alone, and those of them that an earlier failure had left unsettled. */
  leftAlone: z.array(z.string()).optional(),
  unsettled: z.array(z.string()).optional(),
  restores: z.number().optional(),
  commit: text,
  actor: text,
  run: text,
  time: z.string(),
  /** While it is pending: the identity of its claim on the lock. */
  claim: text,
  error: text,
});

const takeoverSchema = z.object({
  revision: z.number(),
  /** A good revision has had it since. */
  confirmed: yes,
});

const entrySchema = z.object({
  app: z.string(),
  ref: z.object({ apiVersion: z.string(), kind: z.string(), name: z.string(), namespace: text }),
  /** Of what was last applied. */
  hash: text,
  /** Of the live object's metadata just after that. */
  stamp: text,
  /** Treated as a Secret: its values are never shown. */
  secret: yes,
  /** It was found after the ledger was lost, and so is older than any revision that a rollback can restore. */
  recovered: yes,
  /** It was marked as kept, and only a deploy that did not succeed has taken the mark off. */
  wasKept: yes,
  /** The app that a deploy began to move it to. Until that is recorded as done, it may be either's. */
  movingTo: text,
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
  recovered: yes,
  takeover: takeoverSchema.extend({ previous: text }).optional(),
});

/** `signature` is a hash of the bundle's signature, and `stamp` one of the identities of its Secrets. */
const storedBundleSchema = blobSchema.extend({ signature: text, stamp: text });

const ledgerSchema = z.object({
  format: z.number(),
  repository: text,
  /** On machines: how often it has been written, to tell which of them has the latest. */
  writes: z.number().optional(),
  /** Oldest first. */
  revisions: z.array(revisionSchema),
  /** What each app last ran successfully. It has a `hash` only while no later deploy has touched the app. */
  apps: z.record(z.string(), z.object({ digest: z.string(), hash: text })),
  /** The digest that each app was last given, if it did not become healthy with it. */
  unsettled: z.record(z.string(), z.string()).optional(),
  installations: z.array(installationSchema),
  /** Every object that the release may have in the target. */
  inventory: z.array(entrySchema),
  /** The stored bundles by digest. */
  bundles: z.record(z.string(), storedBundleSchema),
});

export type Blob = z.infer<typeof blobSchema>;
export type StoredBundle = z.infer<typeof storedBundleSchema>;
export type Revision = z.infer<typeof revisionSchema>;
export type Takeover = z.infer<typeof takeoverSchema>;
export type InventoryEntry = z.infer<typeof entrySchema>;
export type LedgerInstallation = Installation & Pick<z.infer<typeof installationSchema>, 'takeover' | 'recovered'>;
export type Ledger = z.infer<typeof ledgerSchema> & { unsettled: Record<string, string> };

export function emptyLedger(): Ledger {
  return { format: 1, revisions: [], apps: {}, unsettled: {}, installations: [], inventory: [], bundles: {} };
}

/** The ledger with the oldest format that can hold it. */
export function withFormat(ledger: Ledger): Ledger {
  const hasTakeovers = [...ledger.inventory, ...ledger.installations].some(({ takeover }) => takeover);
  return { ...ledger, format: hasTakeovers ? 2 : 1 };
}

/** Everything that the ledger refers to in its store. */
export function blobsOf({ bundles, inventory }: Ledger): Blob[] {
  return [...Object.values(bundles), ...inventory.flatMap(({ takeover }) => takeover?.original ?? [])];
}

const tooNew = (what: string) => failure('ledger-too-new', `${what}: upgrade Waybill.`);

/** `where` names the ledger in errors. */
export function parseLedger(json: Json | undefined, where: string): Ledger {
  if ((numberAt(json, 'format') ?? 0) > NEWEST_FORMAT) throw tooNew(`${where} has a newer format`);
  const { data, error } = ledgerSchema.safeParse(json);
  if (data) return migrate(data);
  if (error.issues.every(({ code }) => code === 'invalid_value'))
    throw tooNew(`${where} has a value that this version does not know`);
  throw failure(
    'ledger-damaged',
    `${where} is damaged. Restore it, or delete it and deploy again. That loses the history, and the objects are found again by their marks.`,
    error,
  );
}

/** An app whose deployer has options that this version does not know can be left alone, but not changed. */
export function assertUnderstood({ installations }: Ledger, scope: Scope): void {
  const unknown = installations.find((each) => inScope(scope, each.app) && !isUnderstood(each.deployer));
  if (unknown)
    throw tooNew(`App "${unknown.app}" was deployed with a deployer or option that this version does not know`);
}

const isUnderstood = (deployer: unknown) => deployerSchema.safeParse(deployer).success;
