// The fields of Flux's objects that Waybill knows.
import * as z from 'zod';
import { ignored, supported, unsupported } from '../../config/documents.js';
import { groupOf } from '../../kube/object.js';
import { pick } from '../../system/collections.js';
import { objectAt, stringAt } from '../../system/json.js';
import { FIELD_TYPES } from '../gitops/fields.js';

const { flag, map, maps, pairs, text, texts } = FIELD_TYPES;

const objectWith = <Spec extends z.ZodType>(spec: Spec) =>
  z.looseObject({ metadata: z.looseObject({ name: z.string(), namespace: z.string().default('default') }), spec });
const reference = supported({ apiVersion: ignored, kind: z.string(), name: z.string(), namespace: text });
const verify = unsupported('Waybill would not check the signature. Pin the digest or the commit in its place.');
const ignoreRules = z.array(supported({ paths: z.array(z.string()), target: map.optional() })).optional();

/** How often and with which login Flux does something has no bearing on the result. */
const SCHEDULE = { interval: ignored, retryInterval: ignored };
const ACCESS = {
  secretRef: ignored,
  certSecretRef: ignored,
  proxySecretRef: ignored,
  serviceAccountName: ignored,
  provider: ignored,
};

const DEPLOYED = {
  ...SCHEDULE,
  ...{ suspend: flag, targetNamespace: text, timeout: text, serviceAccountName: text, healthCheckExprs: maps },
  dependsOn: z.array(supported({ name: z.string(), namespace: text, readyExpr: text })).optional(),
  commonMetadata: supported({ labels: pairs, annotations: pairs }).optional(),
  kubeConfig: unsupported('A profile is for one cluster. Give the other cluster a profile with a folder of its own.'),
};

export const kustomizationSchema = objectWith(
  supported({
    ...DEPLOYED,
    ...{ sourceRef: reference, path: text, namePrefix: text, nameSuffix: text, patches: maps, images: maps },
    ...{ components: texts, ignoreMissingComponents: flag, buildMetadata: texts },
    postBuild: supported({
      substitute: pairs,
      substituteFrom: z.array(supported({ kind: z.string(), name: z.string(), optional: flag })).optional(),
      substituteStrategy: text,
    }).optional(),
    ...{ prune: flag, deletionPolicy: text, force: flag, wait: flag, healthChecks: maps, ignore: ignoreRules },
    ...{ decryption: ignored, validation: ignored },
  }),
);

const CHART = {
  ...SCHEDULE,
  ...{ chart: z.string(), version: text, sourceRef: reference, valuesFiles: texts, ignoreMissingValuesFiles: flag },
  ...{ reconcileStrategy: ignored, suspend: ignored, verify },
};

const ACTION = {
  ...{ timeout: text, disableWait: flag, disableHooks: flag, disableSchemaValidation: flag, crds: text },
  remediation: map.optional(),
  ...{ strategy: ignored, serverSideApply: ignored, disableTakeOwnership: ignored },
  ...{ disableWaitForJobs: ignored, disableOpenAPIValidation: ignored },
};

export const releaseSchema = objectWith(
  supported({
    ...DEPLOYED,
    chart: supported({ spec: supported(CHART), metadata: ignored }).optional(),
    ...{ chartRef: reference.optional(), releaseName: text, storageNamespace: text, values: map.optional() },
    valuesFrom: z
      .array(
        supported({
          kind: z.string(),
          name: z.string(),
          valuesKey: text,
          targetPath: text,
          optional: flag,
          literal: flag,
        }),
      )
      .optional(),
    postRenderers: z.array(supported({ kustomize: supported({ patches: maps, images: maps }).optional() })).optional(),
    postRenderStrategy: z.enum(['combined', 'separate']).optional(),
    install: supported({ ...ACTION, skipCRDs: flag, createNamespace: ignored, replace: ignored }).optional(),
    upgrade: supported({
      ...ACTION,
      preserveValues: unsupported('A render does not read the running release. Write its values out.'),
      ...{ force: ignored, cleanupOnFail: ignored, chartNameChangeStrategy: ignored },
    }).optional(),
    test: supported({
      ...{ enable: flag, ignoreFailures: flag, timeout: ignored },
      filters: unsupported('Give the app a "verify" of its own.'),
    }).optional(),
    driftDetection: supported({ mode: ignored, ignore: ignoreRules }).optional(),
    ...{ maxHistory: ignored, persistentClient: ignored, rollback: ignored, uninstall: ignored, waitStrategy: ignored },
  }),
);

const SOURCE = { ...SCHEDULE, ...ACCESS, url: z.string(), timeout: ignored, suspend: ignored, verify };

/** Which of a repository's files a source has. */
const CONTENT = {
  ...{ ignore: text, sparseCheckout: texts, recurseSubmodules: flag },
  include: unsupported('Use an ArtifactGenerator.'),
};

/** The cluster's own source is the checkout, so how Flux gets it does not count. */
export const ownSourceSchema = objectWith(
  z.preprocess((spec) => pick(objectAt(spec) ?? {}, (key) => Object.hasOwn(CONTENT, key)), supported(CONTENT)),
);

export const gitRepositorySchema = objectWith(
  supported({
    ...SOURCE,
    ref: supported({ branch: text, tag: text, semver: text, name: text, commit: text }).optional(),
    ...CONTENT,
    gitImplementation: ignored,
  }),
);

export const ociRepositorySchema = objectWith(
  supported({
    ...SOURCE,
    ref: supported({
      tag: text,
      digest: text,
      semver: text,
      semverFilter: unsupported('Narrow the range.'),
    }).optional(),
    ...{ insecure: flag, ignore: text, layerSelector: map.optional() },
  }),
);

export const helmRepositorySchema = objectWith(
  supported({ ...SOURCE, insecure: flag, type: ignored, passCredentials: ignored, accessFrom: ignored }),
);

export const helmChartSchema = objectWith(supported(CHART));

export const artifactGeneratorSchema = objectWith(
  supported({
    sources: z.array(supported({ alias: z.string(), kind: z.string(), name: z.string(), namespace: text })),
    artifacts: z.array(
      supported({
        ...{ name: z.string(), revision: ignored, originRevision: ignored },
        copy: z.array(
          supported({
            from: z.string().regex(/^@[^/]+\//, 'Write it like @alias/path.'),
            to: z.string().regex(/^@artifact(\/|$)/, 'Write it like @artifact/path.'),
            exclude: texts,
            strategy: z.enum(['Overwrite', 'Merge', 'Extract']).optional(),
          }),
        ),
      }),
    ),
    commonMetadata: ignored,
  }),
);

export type Kustomization = z.infer<typeof kustomizationSchema>;
export type HelmRelease = z.infer<typeof releaseSchema>;
export type ChartSpec = z.infer<typeof helmChartSchema>['spec'];
export type SourceContent = z.infer<typeof ownSourceSchema>['spec'];
export type ArtifactGenerator = z.infer<typeof artifactGeneratorSchema>;
export type FluxReference = Required<Pick<z.infer<typeof reference>, 'kind' | 'name' | 'namespace'>>;

const groupOfValue = (value: unknown) => groupOf(stringAt(value, 'apiVersion') ?? '');

/** What only Flux itself reads. */
export const isFluxObject = (value: unknown) => /(\.fluxcd\.io|^fluxcd\.controlplane\.io)$/.test(groupOfValue(value));
export const isKustomization = (value: unknown) => groupOfValue(value) === 'kustomize.toolkit.fluxcd.io';
export const isRelease = (value: unknown) => groupOfValue(value) === 'helm.toolkit.fluxcd.io';
