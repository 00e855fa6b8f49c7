import { z } from 'zod';
import { releaseNameSchema } from '../bundle/deployers.js';
import { strict, type Chosen } from '../system/schema.js';

const path = z.string().min(1, 'Give a path.');

const values = z.record(z.string(), z.unknown());

/** The options of each render step. */
export const STEP_OPTIONS = {
  manifests: strict({
    paths: z.array(path).min(1, 'Give at least one path.').describe('Files, folders (read recursively) or globs.'),
  }),

  helm: strict({
    chart: path.describe('A folder, a `.tgz`, an `oci://` or `https://` address, or a name in `repo`.'),
    repo: z
      .string()
      .regex(/^(https?|oci):\/\//, 'Give an https:// or oci:// address.')
      .optional()
      .describe('A chart repository.'),
    version: z.string().optional().describe("The chart's version, or a range."),
    releaseName: releaseNameSchema.optional().describe("`.Release.Name`. The default is the app's name."),
    valuesFiles: z.array(path).optional().describe('Values files. Later ones win.'),
    values: values.optional().describe('Values, over those of the files.'),
    set: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
      .transform((pairs) =>
        Object.entries(pairs).map(([key, value]) => `${key}=${String(value).replace(/[\\,]/g, '\\$&')}`),
      )
      .optional()
      .describe("Values by path, as with Helm's `--set`."),
    kubeVersion: z.string().optional().describe('`.Capabilities.KubeVersion`.'),
    apiVersions: z.array(z.string()).optional().describe('More `.Capabilities.APIVersions`.'),
    plainHttp: z.boolean().optional().describe('Reaches an OCI registry without TLS.'),
  }),

  kustomize: strict({
    path: path.describe('The folder of a kustomization.'),
  }),
};

export type StepChoice = Chosen<typeof STEP_OPTIONS>;
export type StepName = StepChoice['name'];
export type StepOptions<N extends StepName> = Extract<StepChoice, { name: N }>['options'];
