// An app's `verify`, which is the same in a config and in a bundle.
import * as z from 'zod';
import { durationSchema } from '../../bundle/names.js';
import { strict } from '../../system/schema.js';

const querySchema = strict({
  query: z.string().regex(/\S/, 'Give a PromQL query.'),
  min: z.number().optional(),
  max: z.number().optional(),
  allowNoData: z.boolean().optional(),
})
  .refine(({ min, max }) => (min ?? max) !== undefined, 'Give min, max or both.')
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'No value is above this min and below this max.');

const verificationSchema = strict({
  job: z.string().optional(),
  helmTests: z
    .preprocess((value) => value === null || JSON.stringify(value) === '{}' || value, z.literal(true))
    .optional(),
  prometheus: querySchema.optional(),
  soak: durationSchema.optional(),
}).refine((check) => Object.keys(check).length === 1, {
  error: 'Give exactly one of: job, helmTests, prometheus, soak.',
  when: ({ issues }) => issues.length === 0,
});

const bareHelmTests = z.literal('helmTests').transform((): Verification => ({ helmTests: true }));

export const verifySchema = z
  .array(z.union([bareHelmTests, verificationSchema], 'Write helmTests, or a map with job, prometheus or soak.'))
  .refine((checks) => checks.filter(({ soak }) => soak).length <= 1, 'Give one soak. All queries are held for it.');

export type Query = z.infer<typeof querySchema>;
/** It has exactly one key. */
export type Verification = z.infer<typeof verificationSchema>;

export function describeBounds({ min, max }: Query): string {
  if (min !== undefined && max !== undefined) return `between ${min} and ${max}`;
  return min === undefined ? `at most ${max ?? Infinity}` : `at least ${min}`;
}

/** A query may be written over several lines. */
export const describeQuery = ({ query }: Query) => query.trim().replace(/\s+/g, ' ');

export function describeCheck({ job, prometheus, soak }: Verification): string {
  if (prometheus)
    return `${describeQuery(prometheus)} is ${describeBounds(prometheus)}${prometheus.allowNoData ? ', or has no data' : ''}`;
  return soak ? `soak for ${soak}` : job === undefined ? 'Helm tests' : `Job ${job}`;
}

export const soakOf = (checks: Verification[]) => checks.find(({ soak }) => soak)?.soak;
