import * as z from 'zod';
import { isRefName } from '../clients/git/remote.js';
import { parseImage } from '../system/image-name.js';
import { oneOf, strict, type Chosen } from '../system/schema.js';

const inside = z
  .string()
  .refine((path) => !/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(path), 'Give a relative path without "..".');
const into = inside.optional().describe('The folder in which steps find the source. The default is `.`.');
const placed = { path: inside.optional().describe('Takes only this folder of the source.'), into };

/** The options of each way to fetch an app's sources. */
export const FETCH_OPTIONS = {
  git: strict({
    url: z
      .string()
      .regex(/^(?!-)(?!\w+::)(?!https?:\/\/[^/]*@)/, 'Give an address without credentials.')
      .describe('The repository.'),
    ref: z
      .string()
      .refine(isRefName, 'Give a branch, a tag or a commit.')
      .optional()
      .describe('A branch, tag or commit. The default is the default branch.'),
    ...placed,
  }),
  http: strict({
    url: z.url({ protocol: /^https?$/ }).describe('A tar or zip archive, or a single file.'),
    sha256: z
      .string()
      .regex(/^[0-9a-f]{64}$/i, 'Give 64 hex digits.')
      .optional()
      .describe("The download's hash. Without it there is a warning."),
    ...placed,
  }),
  oci: strict({
    image: z
      .string()
      .refine((text) => parseImage(text), 'Give registry/name:tag.')
      .describe('An artifact or image, whose layers are unpacked.'),
    plainHttp: z.boolean().optional().describe('Reaches the registry without TLS.'),
    ...placed,
  }),
  helm: strict({
    chart: z.string().regex(/^\w/, 'Give a name.').describe("A chart's name. Its files are unpacked."),
    repo: z
      .string()
      .regex(/^(https?|oci):\/\//, 'Give an https:// or oci:// address.')
      .describe("The chart's repository."),
    version: z.string().optional().describe("The chart's version, or a range."),
    into,
  }),
  inline: strict({ files: z.record(inside, z.string()).describe('Contents by path.'), into }),
  folder: strict({ path: z.string().describe('A local folder.'), into }),
};

export const fetchSchema = oneOf(FETCH_OPTIONS);

export type FetchChoice = Chosen<typeof FETCH_OPTIONS>;
export type FetchOptions<N extends FetchChoice['name']> = Extract<FetchChoice, { name: N }>['options'];
