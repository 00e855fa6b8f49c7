import { mergeValues } from '../../config/app-values.js';
import { parseDocument } from '../../config/documents.js';
import { selects } from '../../kube/labels.js';
import type { Metadata } from '../../kube/object.js';
import { readYaml, type YamlDocument } from '../../kube/yaml/read.js';
import { waveOf } from '../../rollout/hooks/annotations.js';
import { warn } from '../../system/context.js';
import { allOrProblems, describePlace } from '../../system/errors.js';
import { at, isObject, mergePatch, objectAt, stringAt, type JsonObject, type JsonPath } from '../../system/json.js';
import type { Dependency } from '../../trust/provenance.js';
import { Importer } from '../gitops/importer.js';
import type { RegisteredCluster } from './clusters.js';
import { generate } from './generators.js';
import { applicationSetSchema } from './schema.js';
import { fillPlain, goTemplates } from './templates.js';

/** An Application or an ApplicationSet, with its turn among those beside it. */
export interface Member extends YamlDocument {
  wave: number;
  /** What was fetched to find it. */
  dependencies: Dependency[];
}

/** The Applications that an ApplicationSet makes. */
export async function applicationsOf(
  set: Member,
  clusters: RegisteredCluster[],
  importer: Importer,
): Promise<Member[]> {
  const { metadata, spec } = parseDocument(applicationSetSchema, set);
  const isGo = spec.goTemplate ?? false;
  const fill = isGo ? goTemplates(spec.goTemplateOptions ?? [], set.placeOf(), importer) : fillPlain;
  const how = { isGo, fill, clusters, folders: importer.folders, dependencies: [...set.dependencies] };

  const generated = spec.generators.map(async (generator, index) => {
    const placeOf = (path: JsonPath = []) => set.placeOf(['spec', 'generators', index, ...path]);
    const own = Object.values(generator).map((options) => objectAt(options, 'template') ?? {});
    const template = own.map(withoutEmpty).reduce(mergeValues, spec.template);
    const all = await generate({ value: generator, placeOf }, how);
    return all.map((parameters) => ({ value: { template, patch: spec.templatePatch ?? '' }, parameters }));
  });
  const filled = await fill((await allOrProblems(generated)).flat());
  if (filled.length === 0)
    warn(
      importer.context,
      `ApplicationSet ${metadata.name} makes no Application. Check its generators, and "clusters".`,
      set.placeOf(),
    );

  const steps = spec.strategy?.type === 'RollingSync' ? spec.strategy.rollingSync?.steps : undefined;
  return filled.map((each) => {
    const [patch] = readYaml(stringAt(each, 'patch') ?? '', `templatePatch of ${describePlace(set.placeOf())}`);
    const made = mergePatch(at(each, 'template'), patch?.value ?? {});
    const own = { ...objectAt(made, 'metadata'), namespace: metadata.namespace } as Metadata;
    const value = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: own, spec: at(made, 'spec') };
    const step = steps?.findIndex(({ matchExpressions }) =>
      selects({ matchExpressions }, objectAt(own, 'labels') ?? {}),
    );
    return {
      value,
      placeOf: (path = []) => set.placeOf(['spec', 'template', ...path]),
      wave: step === undefined ? waveOf(value) : step < 0 ? Infinity : step,
      dependencies: how.dependencies,
    };
  });
}

/** A generator's template has to have some fields, and those that it leaves empty do not count. */
const withoutEmpty = (template: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(template).flatMap(([key, value]) => {
      const isEmpty = !value || (Array.isArray(value) && value.length === 0);
      return isEmpty ? [] : [[key, isObject(value) ? withoutEmpty(value) : value]];
    }),
  );
