// The kinds of fields that the objects of Argo CD and Flux have.
import * as z from 'zod';
import type { JsonObject } from '../../system/json.js';

const map = z.record(z.string(), z.unknown()).transform((value) => value as JsonObject);

export const FIELD_TYPES = {
  text: z.string().optional(),
  flag: z.boolean().optional(),
  texts: z.array(z.string()).optional(),
  map,
  maps: z.array(map).optional(),
  pairs: z.record(z.string(), z.string()).optional(),
};
