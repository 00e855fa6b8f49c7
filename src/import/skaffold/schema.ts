import * as z from 'zod';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { without, type JsonObject } from '../../system/json.js';
import { ignored, parseDocument, supported, unsupported } from '../../config/documents.js';

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.boolean().optional();
const scalars = z.record(z.string(), z.unknown()).optional();

const hook = supported({
  host: supported({
    command: z.array(z.string()).min(1),
    os: z.array(z.enum(['linux', 'darwin', 'windows'])).optional(),
    dir: unsupported('A deploy has no checkout to run in.'),
  }).optional(),
  container: unsupported('Use a host hook that runs "kubectl exec".'),
});
const hooks = supported({ before: z.array(hook).optional(), after: z.array(hook).optional() }).optional();

const releaseSchema = supported({
  name: z.string(),
  chartPath: text,
  remoteChart: text,
  repo: text,
  version: z.coerce.string().optional(),
  namespace: text,
  valuesFiles: texts,
  overrides: scalars,
  setValues: scalars,
  setValueTemplates: scalars,
  setFiles: z.record(z.string(), z.string()).optional(),
  artifactImageOverrides: scalars,
  imageStrategy: supported({
    fqn: supported({ property: ignored }).optional(),
    helm: supported({ explicitRegistry: flag }).optional(),
  }).optional(),
  dependsOn: texts,
  wait: flag,
  skipTests: flag,
  createNamespace: ignored,
  skipBuildDependencies: ignored,
  upgradeOnChange: ignored,
  recreatePods: unsupported('Change an annotation of the pod template instead.'),
  useHelmSecrets: unsupported('Use a "sops" step in waybill.yaml.'),
  packaged: unsupported("Set the version in the chart's Chart.yaml."),
});

const helm = {
  releases: z.array(releaseSchema).optional(),
  flags: supported({ global: texts, install: texts, upgrade: texts, template: texts, depBuild: ignored }).optional(),
};

const kubectl = {
  flags: supported({ global: texts, apply: texts, delete: ignored, disableValidation: flag }).optional(),
  defaultNamespace: text,
  hooks,
};

const kustomize = { paths: texts, buildArgs: texts };
const remoteManifests = unsupported('A render never reads a cluster. Export the objects to a file.');

const elsewhere = (where: string) =>
  z
    .unknown()
    .refine(
      () => false,
      `This runs containers ${where}, and is not a Kubernetes deploy. Keep it with Skaffold, or choose a profile without it.`,
    )
    .optional();

const configSchema = supported({
  apiVersion: z.string(),
  kind: z.literal('Config'),
  metadata: z.looseObject({ name: text }).optional(),
  build: z.looseObject({ artifacts: z.array(z.looseObject({ image: z.string() })).nullish() }).optional(),
  manifests: supported({
    rawYaml: texts,
    kustomize: supported(kustomize).optional(),
    helm: supported(helm).optional(),
    kpt: texts,
    remoteManifests,
    hooks: unsupported('Run it before the render, or as a "command" step in waybill.yaml.'),
    transform: unsupported('Put the functions into a Kptfile.'),
    validate: unsupported('Put the functions into a Kptfile.'),
    output: ignored,
  }).optional(),
  deploy: supported({
    kubectl: supported({ ...kubectl, manifests: texts, remoteManifests }).optional(),
    kustomize: supported({ ...kubectl, ...kustomize }).optional(),
    helm: supported({ ...helm, hooks, concurrency: z.number().optional() }).optional(),
    kpt: supported({
      dir: text,
      name: text,
      inventoryID: text,
      namespace: text,
      defaultNamespace: text,
      flags: texts,
      applyFlags: texts,
      force: ignored,
      hooks,
      fn: unsupported('Put the functions into the Kptfile.'),
      live: supported({
        apply: supported({ inventoryID: text, inventoryNamespace: text, dir: ignored }).optional(),
        options: ignored,
      }).optional(),
    }).optional(),
    docker: elsewhere('in Docker'),
    cloudrun: elsewhere('on Cloud Run'),
    statusCheck: flag,
    statusCheckDeadlineSeconds: z.number().optional(),
    kubeContext: text,
    tolerateFailuresUntilDeadline: flag,
    logs: ignored,
  }).optional(),
  resourceSelector: unsupported('Images are replaced in every pod spec.'),
  requires: ignored,
  portForward: ignored,
  test: ignored,
  verify: ignored,
  customActions: ignored,
});

export type SkaffoldConfig = z.infer<typeof configSchema>;
export type SkaffoldRelease = z.infer<typeof releaseSchema>;
export type SkaffoldHooks = z.infer<typeof hooks>;

/** Reads the old layout, with renderers under `deploy`, and the new one alike. */
export function parseConfig({ value, placeOf }: YamlDocument): SkaffoldConfig {
  // Keys that start with a dot only hold YAML anchors.
  const anchors = Object.keys(value ?? {}).filter((key) => key.startsWith('.'));
  return parseDocument(configSchema, { value: without(value as JsonObject, ...anchors), placeOf });
}
