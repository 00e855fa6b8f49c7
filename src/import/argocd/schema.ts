// The fields of an Application and an ApplicationSet that Waybill knows.
import * as z from 'zod';
import { ignored, supported, unsupported } from '../../config/documents.js';
import { objectAt, objectsAt, stringAt } from '../../system/json.js';
import { FIELD_TYPES } from '../gitops/fields.js';

const { flag, map, maps, pairs, text, texts } = FIELD_TYPES;

const variables = z.array(supported({ name: z.string(), value: z.string().default(''), code: flag })).optional();

/** A field that says something even if it is empty. */
const refused = (message: string) =>
  z
    .unknown()
    .refine(() => false, message)
    .optional();

const helm = supported({
  ...{ releaseName: text, namespace: text, kubeVersion: text, apiVersions: texts },
  ...{ valueFiles: texts, ignoreMissingValueFiles: flag, values: text, valuesObject: map.optional() },
  parameters: z.array(supported({ name: z.string(), value: z.string().default(''), forceString: flag })).optional(),
  fileParameters: z.array(supported({ name: z.string(), path: z.string() })).optional(),
  ...{ skipCrds: flag, skipSchemaValidation: flag, skipTests: ignored, version: ignored, passCredentials: ignored },
});

const FOR_CHARTS = "Set it in the kustomization's helmCharts.";
const kustomize = supported({
  ...{ namePrefix: text, nameSuffix: text, namespace: text, images: texts, patches: maps },
  ...{ commonLabels: pairs, labelWithoutSelector: flag, labelIncludeTemplates: flag, forceCommonLabels: ignored },
  ...{ commonAnnotations: pairs, commonAnnotationsEnvsubst: flag, forceCommonAnnotations: ignored },
  replicas: z.array(supported({ name: z.string(), count: z.coerce.number().int() })).optional(),
  ...{ components: texts, ignoreMissingComponents: flag, version: ignored },
  ...{ kubeVersion: unsupported(FOR_CHARTS), apiVersions: unsupported(FOR_CHARTS) },
});

const directory = supported({
  ...{ recurse: flag, include: text, exclude: text },
  jsonnet: supported({ extVars: variables, tlas: variables, libs: texts }).optional(),
});

export const sourceSchema = supported({
  ...{ repoURL: z.string(), targetRevision: text, path: text, chart: text, ref: text, name: ignored },
  ...{ helm: helm.optional(), kustomize: kustomize.optional(), directory: directory.optional() },
  plugin: refused('A plugin is not supported. Give the app a "render" of its own in waybill.yaml.'),
});

const ignoreRule = supported({
  ...{ group: ignored, kind: z.string(), name: text, namespace: text },
  ...{ jsonPointers: texts, jqPathExpressions: texts, managedFieldsManagers: texts },
});

const metadata = z.looseObject({ name: z.string().min(1, 'Give a name.'), namespace: text });
const destination = supported({ name: text, server: text, namespace: text });

/** What has to be known of an Application that is for another profile. */
export const headSchema = z.looseObject({ metadata, spec: z.looseObject({ destination }) });

export const applicationSchema = z.looseObject({
  metadata,
  spec: supported({
    ...{ destination, project: text, source: sourceSchema.optional(), sources: z.array(sourceSchema).optional() },
    syncPolicy: supported({
      automated: supported({ prune: flag, selfHeal: ignored, allowEmpty: ignored, enabled: ignored }).optional(),
      managedNamespaceMetadata: supported({ labels: pairs, annotations: pairs }).optional(),
      ...{ syncOptions: texts, retry: ignored },
    }).optional(),
    ignoreDifferences: z.array(ignoreRule).optional(),
    sourceHydrator: unsupported('Give its drySource as "source".'),
    ...{ info: ignored, revisionHistoryLimit: ignored },
  }),
});

const live = refused('This generator asks a live service, which a render does not. Use a list or a git generator.');
const template = map.optional();
const pathRules = z.array(supported({ path: z.string(), exclude: flag })).optional();
/** Those within another are read once they have the parameters of the one before them. */
const generators = z.array(map);

export const generatorSchema = supported({
  list: supported({ elements: maps, elementsYaml: text, template }).optional(),
  clusters: supported({ selector: map.optional(), values: pairs, flatList: flag, template }).optional(),
  git: supported({
    ...{ repoURL: z.string(), revision: text, directories: pathRules, files: pathRules },
    ...{ pathParamPrefix: text, values: pairs, template, requeueAfterSeconds: ignored },
  }).optional(),
  matrix: supported({ generators: generators.length(2, 'Give two generators.'), template }).optional(),
  merge: supported({
    generators: generators.min(2, 'Give at least two generators.'),
    mergeKeys: z.array(z.string()).min(1, 'Give at least one key.'),
    template,
  }).optional(),
  selector: map.optional(),
  ...{ scmProvider: live, pullRequest: live, clusterDecisionResource: live, plugin: live },
});

export const applicationSetSchema = z.looseObject({
  metadata,
  spec: supported({
    ...{ generators, template: map, templatePatch: text, goTemplate: flag, goTemplateOptions: texts },
    strategy: supported({
      ...{ type: text, deletionOrder: ignored },
      rollingSync: supported({
        steps: z.array(supported({ matchExpressions: maps, maxUpdate: ignored })).optional(),
      }).optional(),
    }).optional(),
    ...{ syncPolicy: ignored, preservedFields: ignored, applyNestedSelectors: ignored },
    ignoreApplicationDifferences: ignored,
  }),
});

export type Application = z.infer<typeof applicationSchema>;
export type ApplicationSource = z.infer<typeof sourceSchema>;
export type ApplicationDestination = z.infer<typeof destination>;
export type GitGenerator = NonNullable<z.infer<typeof generatorSchema>['git']>;

const hasKind = (value: unknown, ...kinds: string[]) =>
  stringAt(value, 'apiVersion') === 'argoproj.io/v1alpha1' && kinds.includes(stringAt(value, 'kind') ?? '');

export const isApplicationOrSet = (value: unknown) => hasKind(value, 'Application', 'ApplicationSet');

/** What only Argo CD itself reads. */
export const isArgoCdObject = (value: unknown) => hasKind(value, 'Application', 'ApplicationSet', 'AppProject');

/** The sources of an Application that has not been checked, and may have fields that are not supported. */
export const writtenSources = (value: unknown) => [
  ...objectsAt(value, 'spec', 'sources'),
  objectAt(value, 'spec', 'source') ?? {},
];

/** For a text that may be a template, and so cannot be parsed. */
export const mentionsApplication = (content: string) =>
  content.includes('argoproj.io/v1alpha1') && /\bkind["']?\s*:\s*["']?Application(Set)?\b/.test(content);
