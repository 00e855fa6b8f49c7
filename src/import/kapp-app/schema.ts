import * as z from 'zod';
import { KEEP } from '../../kube/labels.js';
import { ignored, supported, unsupported } from '../../config/documents.js';

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.boolean().optional();
const inside = z.string().refine((given) => !/(^|[\\/])\.\.([\\/]|$)/.test(given), 'Give a path without "..".');
const paths = z.array(inside).optional();
const named = supported({ name: z.string() }).optional();
const placed = supported({ name: z.string(), directoryPath: inside.optional() }).optional();
const selection = unsupported('Name the version itself.');

const inline = supported({
  paths: z.record(inside, z.string()).optional(),
  pathsFrom: z.array(supported({ secretRef: placed, configMapRef: placed })).optional(),
});

/** Left empty, these ask the cluster. */
const aboutCluster = {
  kubernetesVersion: supported({ version: text }).optional(),
  kubernetesAPIs: supported({ groupVersions: texts }).optional(),
};

const downwardItem = supported({
  name: z.string(),
  fieldPath: text,
  ...aboutCluster,
  kappControllerVersion: supported({ version: text })
    .refine(({ version }) => version, 'There is no controller to ask. Give the version.')
    .optional(),
}).refine(
  (item) => Object.keys(item).length > 1,
  'Give fieldPath, kubernetesVersion, kubernetesAPIs or kappControllerVersion.',
);

const valuesFrom = z
  .array(
    supported({
      secretRef: named,
      configMapRef: named,
      path: inside.refine((given) => given !== '-', 'Values from an earlier template are not supported.').optional(),
      downwardAPI: supported({ items: z.array(downwardItem) }).optional(),
    }),
  )
  .optional();

const fetchSchema = supported({
  inline: inline.optional(),
  git: supported({
    url: z.string(),
    ref: text,
    subPath: inside.optional(),
    secretRef: named,
    refSelection: selection,
    lfsSkipSmudge: ignored,
    forceHTTPBasicAuth: ignored,
    depth: ignored,
  }).optional(),
  http: supported({ url: z.string(), sha256: text, subPath: inside.optional(), secretRef: named }).optional(),
  helmChart: supported({
    name: z.string(),
    version: z.coerce.string().optional(),
    repository: supported({ url: z.string(), secretRef: named }),
  }).optional(),
  image: supported({
    url: z.string(),
    subPath: inside.optional(),
    secretRef: named,
    tagSelection: selection,
  }).optional(),
  imgpkgBundle: supported({ image: z.string(), secretRef: named, tagSelection: selection }).optional(),
  path: inside.optional(),
});

const keys = supported({ privateKeysSecretRef: named }).optional();

const templateSchema = supported({
  ytt: supported({
    ignoreUnknownComments: flag,
    strict: flag,
    inline: inline.optional(),
    paths,
    fileMarks: texts,
    valuesFrom,
  }).optional(),
  helmTemplate: supported({
    name: text,
    namespace: text,
    path: inside.optional(),
    valuesFrom,
    ...aboutCluster,
  }).optional(),
  kbld: supported({ paths }).optional(),
  sops: supported({ age: keys, pgp: keys, paths }).optional(),
  cue: supported({ paths, valuesFrom, inputExpression: text, outputExpression: text }).optional(),
}).refine((template) => Object.keys(template).length === 1, 'Give exactly one way to template.');

const kapp = supported({
  intoNs: text,
  mapNs: texts,
  rawOptions: texts,
  delete: supported({ rawOptions: texts }).optional(),
  inspect: ignored,
});

export const appResourceSchema = z.looseObject({
  metadata: z.looseObject({ name: z.string(), namespace: z.string().nullish() }),
  spec: supported({
    fetch: z.array(fetchSchema).min(1, 'Give at least one source.'),
    template: z.array(templateSchema).min(1, 'Give at least one way to template.'),
    deploy: z.array(supported({ kapp: kapp.optional() })).length(1, 'Give exactly one way to deploy.'),
    serviceAccountName: text,
    defaultNamespace: text,
    syncPeriod: ignored,
    paused: flag,
    canceled: flag,
    cluster: unsupported('A bundle names no cluster. Remove it, and deploy with that kubeconfig.'),
    noopDelete: unsupported(`Annotate the objects with ${KEEP}.`),
  }),
});

export type AppResource = z.infer<typeof appResourceSchema>;
export type AppFetch = z.infer<typeof fetchSchema>;
export type AppTemplate = z.infer<typeof templateSchema>;
export type InlineFiles = z.infer<typeof inline>;
export type DownwardItem = z.infer<typeof downwardItem>;
export type ValuesFrom = z.infer<typeof valuesFrom>;
