// How a value is written in the place of its placeholder. This is part of the bundle format.
import * as z from 'zod';
import { strict } from '../../system/schema.js';

const columns = z.int().min(0).max(1000);

/** A YAML library writes the value as a scalar of its own, in the style that the value needs. */
const scalarSchema = strict({
  /** `go` is go-yaml 2, which Helm's `toYaml` uses. `waybill` writes the YAML files of a script. */
  writer: z.enum(['go', 'waybill']),
  /** The indentation of its further lines. Without this, it has to fit on one line. */
  margin: columns.optional(),
  /** How much of the margin a template has added afterwards. */
  shift: columns.optional(),
  /** Where it starts, as the library counts. Without this, long lines are not folded. */
  column: columns.optional(),
});

/** What becomes of each text at one end of the value: `all` its repeats are trimmed, or it is trimmed `once`. */
const endSchema = z.record(z.string().min(1), z.enum(['all', 'once', 'refused']));

/** What a template does to a value, as a render has seen it. A character that is not ASCII stands for its class. */
const escapingSchema = strict({
  type: z.literal('rendered'),
  start: endSchema.optional(),
  end: endSchema.optional(),
  /** With one of these in the value, the template fails or changes other text. */
  refuses: z.array(z.string().min(1)).optional(),
  replace: z.record(z.string().min(1), z.string()).optional(),
  scalar: scalarSchema.optional(),
  /** The result stands in YAML without quotes. */
  unquoted: z.literal(true).optional(),
});

/** The syntax around the value is unknown. It may have letters, digits, `_`, `-`, `.` and what this `allows`. */
const harmlessSchema = strict({ type: z.literal('harmless'), allows: z.string() });

/** `encodings.ts` says what each means. */
const nameSchema = z.enum([
  'base64',
  'url',
  'login',
  'userinfo',
  'unencoded',
  'env',
  'json',
  'quoted',
  'plain',
  'bare',
]);

const encodingSchema = z.union([nameSchema, harmlessSchema, escapingSchema]);

/** For each placeholder of a field, in their order, the encodings that its value goes through. */
export const fieldEncodingsSchema = strict({
  path: z.array(z.union([z.string(), z.int()])).readonly(),
  placeholders: z.array(z.array(encodingSchema)),
});

export type ScalarStyle = z.infer<typeof scalarSchema>;
export type Escaping = z.infer<typeof escapingSchema>;
export type EncodingName = z.infer<typeof nameSchema>;
export type Encoding = z.infer<typeof encodingSchema>;
export type FieldEncodings = z.infer<typeof fieldEncodingsSchema>;
