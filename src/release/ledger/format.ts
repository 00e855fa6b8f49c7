import * as z from 'zod';
import { deployerSchema } from '../../bundle/waybill.js';
import { failure } from '../../system/errors.js';
import { numberAt, type Json } from '../../system/json.js';

const LEDGER_FORMAT = 1;

const text = z.string().optional();

/** Bytes that are spread over Secrets. */
export const blobSchema = z.object({ id: z.string(), chunks: z.number() });

const revisionSchema = z.object({
  revision: z.number(),
  outcome: z.enum(['pending', 'succeeded', 'failed', 'interrupted']),
  digest: z.string(),
  ref: z.string(),
  /** The digest that each app was to run. They differ after a deploy of some apps alone. */
  apps: z.record(z.string(), z.string()),
  restores: z.number().optional(),
  commit: text,
  actor: text,
  run: text,
  time: z.string(),
  error: text,
});

const entrySchema = z.object({
  app: z.string(),
  ref: z.object({ apiVersion: z.string(), kind: z.string(), name: z.string(), namespace: text }),
  /** Of what was last applied. */
  hash: text,
  /** Of the live object's metadata just after that. */
  stamp: text,
  /** Its values must not be shown, although it is no Secret. */
  secret: z.literal(true).optional(),
});

/** One app under one deployer, which may keep a record of its own, such as a Helm release. */
const installationSchema = z.object({
  app: z.string(),
  namespace: z.string(),
  needs: z.array(z.string()),
  deployer: deployerSchema,
  tools: z.record(z.string(), z.string()),
});

const ledgerSchema = z.object({
  format: z.literal(LEDGER_FORMAT),
  repository: text,
  /** Oldest first. */
  revisions: z.array(revisionSchema),
  /** What each app last ran successfully. It has a `hash` only while no later deploy has touched the app. */
  apps: z.record(z.string(), z.object({ digest: z.string(), hash: text })),
  installations: z.array(installationSchema),
  /** Every object that the release may have in the cluster. */
  inventory: z.array(entrySchema),
  /** The stored bundles by digest, each with a hash of its signature. */
  bundles: z.record(z.string(), blobSchema.extend({ signature: text })),
});

export type Blob = z.infer<typeof blobSchema>;
export type LedgerData = z.infer<typeof ledgerSchema>;
export type Revision = z.infer<typeof revisionSchema>;
export type InventoryEntry = z.infer<typeof entrySchema>;
export type Installation = z.infer<typeof installationSchema>;

export function emptyLedger(): LedgerData {
  return { format: LEDGER_FORMAT, revisions: [], apps: {}, installations: [], inventory: [], bundles: {} };
}

/** `where` names the ledger in errors. */
export function parseLedger(json: Json | undefined, where: string): LedgerData {
  if ((numberAt(json, 'format') ?? 0) > LEDGER_FORMAT)
    throw failure('ledger-too-new', `${where} has a newer format: upgrade Waybill.`);
  const { data } = ledgerSchema.safeParse(json);
  if (data) return data;
  throw failure(
    'ledger-damaged',
    `${where} is damaged. Restore it, or delete it and deploy again, which loses the history and no object.`,
  );
}
