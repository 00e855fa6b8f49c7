import path, { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { documentsIfAny } from '../../config/documents.js';
import { CONFIG_FILES, KUSTOMIZATION_FILES, SKAFFOLD_FILES } from '../../config/file-names.js';
import { cached, groupBy, unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { at, stringAt, stringsOf, type Json, type JsonObject } from '../../system/json.js';
import { helmfileAround } from '../helmfile/files.js';
import { environmentKey, isStage, stageOf } from './environments.js';
import { servicesOf } from './shared-chart.js';

/** One way to render a source. */
export interface Variant {
  /** As the repository spells it. Without one, it is for every environment that has none of its own. */
  environment?: string;
  /** The folder or values file that makes it this variant. */
  path: string;
  /** As `waybill.yaml` has it. */
  app: JsonObject;
  namespace?: string;
}

/** What may become one app. */
export interface FoundSource {
  type: 'chart' | 'kustomization' | 'manifests';
  /** Without the parts that name an environment. */
  folder: string;
  /** Of a chart, its own. */
  chartName?: string;
  variants: Variant[];
}

export interface RepositorySurvey {
  sources: FoundSource[];
  helmfiles: string[];
  /** All its YAML files. */
  files: string[];
  /** The documents of one of them. */
  read: (file: string) => Json[];
  /** Files that may be meant for an environment, and are not used. */
  unused: string[];
}

const OVERLAYS = /^(overlays?|envs?|environments?)$/;
const NOT_ENVIRONMENTS = /(^|[-._])(secrets?|example|sample|schema|defaults?|common|shared|base)($|[-._])/i;
const NOT_SOURCES = /(^|\/)(testdata|tests|__tests__|(?<!(overlays?|envs?|environments?|clusters?)\/)test)\//;
const VALUES_FILES = [
  /^values[-._](.+)$/,
  /^(.+)[-._]values$/,
  /^(?:values|envs?|environments?)\/(?:values[-._])?([^/]+?)(?:\/values)?$/,
];

export const isBelow = (folder: string, file: string) =>
  folder === '.' || file === folder || file.startsWith(`${folder}/`);

export const isExample = (folder: string) =>
  /(^|\/)(examples?|samples?|demos?|docs?|hack|e2e|fixtures?)(\/|$)/i.test(folder);

/** The charts, kustomizations, folders of manifests and helmfiles below a folder. */
export function surveyRepository(root: string, context: Context): RepositorySurvey {
  const everything = globSync('**/{*.yaml,*.yml,*.gotmpl,Kustomization}', {
    cwd: root,
    ignore: ['**/node_modules', '**/vendor'],
    caseSensitiveMatch: false,
  })
    .filter((file) => !NOT_SOURCES.test(file))
    .sort();
  const helmfiles = unique(everything.flatMap((file) => helmfileAround(file) ?? []));
  const files = everything.filter((file) => !file.endsWith('.gotmpl'));
  const parsed = new Map<string, Json[]>();
  const read = (file: string) =>
    cached(parsed, file, () => documentsIfAny(path.join(root, file), context).map(({ value }) => value));

  const chartFolders = files.filter((file) => posix.basename(file) === 'Chart.yaml').map((file) => posix.dirname(file));
  const others = files.filter((file) => !chartFolders.some((folder) => isBelow(folder, file)));
  const kustomizations = new Map(
    others
      .filter((file) => KUSTOMIZATION_FILES.includes(posix.basename(file)))
      .map((file) => [posix.dirname(file), read(file)[0]]),
  );
  const referenced = [...kustomizations].flatMap(([folder, value = null]) =>
    stringsOf(value).flatMap(([text]) => (text ? posix.join(folder, text).replace(/\/$/, '') : [])),
  );

  const charts = chartFolders
    .filter((folder) => !chartFolders.some((other) => other !== folder && isBelow(other, folder)))
    .filter((folder) => !referenced.some((each) => each !== '.' && isBelow(each, folder)))
    .flatMap((folder): FoundSource | [] => {
      const [metadata] = read(posix.join(folder, 'Chart.yaml'));
      return at(metadata, 'type') === 'library'
        ? []
        : { type: 'chart', folder, chartName: stringAt(metadata, 'name'), variants: chartVariants(folder, files) };
    });

  const tops = [...kustomizations].flatMap(([folder, value]): Variant | [] => {
    if (referenced.includes(folder) || at(value, 'kind') === 'Component') return [];
    const enableHelm = at(value, 'helmCharts') ? true : undefined;
    return {
      path: folder,
      app: { render: [{ kustomize: { path: folder, enableHelm } }] },
      namespace: stringAt(value, 'namespace'),
    };
  });

  const isObjectFile = (file: string) => {
    const values = read(file);
    return values.length > 0 && values.every((value) => stringAt(value, 'kind') && stringAt(value, 'metadata', 'name'));
  };
  const isTaken = (file: string) =>
    referenced.includes(file) || [...kustomizations.keys()].some((folder) => isBelow(folder, file));
  const plain = others.filter(
    (file) =>
      ![...CONFIG_FILES, ...SKAFFOLD_FILES].includes(posix.basename(file)) && !isTaken(file) && isObjectFile(file),
  );
  const manifests = [...groupBy(plain, (file) => posix.dirname(file))].map(([folder, own]): Variant => {
    // A folder is read with its JSON files and all that is below it.
    const isAll =
      folder !== '.' &&
      globSync('**/*.{yaml,yml,json}', { cwd: path.join(root, folder), caseSensitiveMatch: false }).length ===
        own.length;
    return { path: folder, app: { render: [{ manifests: { paths: isAll ? [folder] : own } }], restartOnChange: true } };
  });

  const loose = files.filter((file) => !isTaken(file) && !plain.includes(file));
  const served = charts.flatMap((chart) => servicesOf(chart, charts, loose, read));
  const sources = [...served, ...byEnvironment('kustomization', tops), ...byEnvironment('manifests', manifests)];
  return { sources, helmfiles, files, read, unused: dropUnsureVariants(sources) };
}

/** A file such as `values-staging.yaml` is an environment. */
function chartVariants(chart: string, files: string[]): Variant[] {
  const variants = files.flatMap((file): Variant | [] => {
    const stem = isBelow(chart, file) ? posix.relative(chart, file).replace(/\.ya?ml$/i, '') : '';
    const environment = VALUES_FILES.map((pattern) => pattern.exec(stem)?.[1]).find(
      (name) => name && !name.includes('/'),
    );
    return environment ? { environment, path: file, app: { render: [{ helm: { chart, valuesFiles: [file] } }] } } : [];
  });
  return [{ path: chart, app: { render: [{ helm: { chart } }] } }, ...variants];
}

/** Folders whose paths differ only in an environment are one source, as `web/overlays/prod` or `prod/web` and their kin are. */
function byEnvironment(type: FoundSource['type'], variants: Variant[]): FoundSource[] {
  const split = variants.map((variant) => {
    const parts = variant.path.split('/');
    const hasOtherStage = (index: number) =>
      variants.some((other) => {
        const theirs = other.path.split('/');
        const stage = stageOf(theirs[index] ?? '');
        return (
          stage >= 0 &&
          stage !== stageOf(parts[index] ?? '') &&
          theirs.toSpliced(index, 1).join() === parts.toSpliced(index, 1).join()
        );
      });
    const isOverlay = (index: number) =>
      OVERLAYS.test(parts[index - 1] ?? '') && !NOT_ENVIRONMENTS.test(parts[index] ?? '');
    // "dev-portal" is an app, unless there is a "prod-portal" too.
    const index = parts.findIndex(
      (part, position) => isOverlay(position) || isStage(part) || (stageOf(part) >= 0 && hasOtherStage(position)),
    );
    const rest = parts.filter((_, position) => position !== index && !(position === index - 1 && isOverlay(index)));
    return {
      key: index < 0 ? variant.path : parts.with(index, '*').join('/'),
      folder: rest.join('/') || '.',
      variant: { ...variant, environment: parts[index] },
    };
  });
  return [...groupBy(split, ({ key }) => key).values()].map((members) => ({
    type,
    folder: members[0].folder,
    variants: members.map(({ variant }) => variant),
  }));
}

/**
 * `values-ha.yaml` is more often an option than an environment, unless another source has that name too. And a source has
 * one variant for each environment. Returns the paths of those that go.
 */
function dropUnsureVariants(sources: FoundSource[]): string[] {
  const has = ({ variants }: FoundSource, name: string) =>
    variants.filter(({ environment }) => environment && environmentKey(environment) === environmentKey(name));
  const unsure = sources.flatMap((source) =>
    source.variants.filter((variant) => {
      const { environment: name } = variant;
      if (name === undefined) return false;
      const isShared = sources.some((other) => other !== source && has(other, name).length > 0);
      const isEnvironment =
        source.type !== 'chart' || (!NOT_ENVIRONMENTS.test(name) && (stageOf(name) >= 0 || isShared));
      return !isEnvironment || has(source, name)[0] !== variant;
    }),
  );
  for (const source of sources) source.variants = source.variants.filter((variant) => !unsure.includes(variant));
  return unsure.map((variant) => variant.path);
}
