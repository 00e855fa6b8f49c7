// An app's `canary`, which is the same in a config and in a bundle.
import * as z from 'zod';
import { durationSchema } from '../../bundle/names.js';
import { strict } from '../../system/schema.js';

const PERCENT = 'Give a whole percentage from 1 to 100.';

export const canarySchema = strict({
  steps: z
    .array(z.number().refine((percent) => Number.isInteger(percent) && percent >= 1 && percent <= 100, PERCENT))
    .min(1, 'Give at least one step, as in [10, 50].')
    .refine((steps) => steps.every((each, index) => each > (steps[index - 1] ?? 0)), 'Put the smallest step first.'),
  soak: durationSchema.optional(),
});

export type CanarySettings = z.infer<typeof canarySchema>;
