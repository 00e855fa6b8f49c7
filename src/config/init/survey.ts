import path, { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { groupBy } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { at, mapLeaves, stringAt, type Json, type JsonObject } from '../../system/json.js';
import { documentsIfAny } from '../documents.js';
import { SKAFFOLD_FILES } from '../skaffold/load.js';
import { KUSTOMIZATION_FILES } from '../source.js';
import { CONFIG_FILES } from '../waybill-yaml.js';

/** An app as `waybill.yaml` has it: for each environment that it tells apart, and for all others if it has a `usual`. */
export interface Finding {
  folder: string;
  usual?: JsonObject;
  variants: Map<string, { app: JsonObject; namespace?: string }>;
}

const NOT_SOURCES = ['node_modules', 'vendor', 'testdata', 'test', 'tests', '__tests__'].map((name) => `**/${name}`);
const OVERLAYS = /^(overlays?|envs?|environments?)$/;

const isBelow = (folder: string, file: string) => folder === '.' || file === folder || file.startsWith(`${folder}/`);

/** The charts, kustomizations and folders of manifests below a folder. */
export function surveyRepository(root: string, context: Context): Finding[] {
  const files = globSync('**/{*.yaml,*.yml,Kustomization}', {
    cwd: root,
    ignore: NOT_SOURCES,
    caseSensitiveMatch: false,
  }).sort();
  const read = (file: string) => documentsIfAny(path.join(root, file), context).map(({ value }) => value);

  const chartFolders = files.filter((file) => posix.basename(file) === 'Chart.yaml').map((file) => posix.dirname(file));
  const charts = chartFolders
    .filter((folder) => !chartFolders.some((other) => other !== folder && isBelow(other, folder)))
    .filter((folder) => at(read(posix.join(folder, 'Chart.yaml')), 0, 'type') !== 'library');
  const others = files.filter((file) => !chartFolders.some((folder) => isBelow(folder, file)));
  const kustomizations = new Map(
    others
      .filter((file) => KUSTOMIZATION_FILES.includes(posix.basename(file)))
      .map((file) => [posix.dirname(file), read(file)[0]]),
  );
  const referenced: string[] = [];
  for (const [folder, value = null] of kustomizations)
    mapLeaves(value, (leaf) => referenced.push(posix.join(folder, stringAt(leaf) || '\0')));
  const tops = [...kustomizations].filter(
    ([folder, value]) => !referenced.includes(folder) && at(value, 'kind') !== 'Component',
  );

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

  return [
    ...charts.flatMap((folder) =>
      referenced.some((each) => each !== '.' && isBelow(each, folder)) ? [] : chartIn(folder, files),
    ),
    ...[
      ...groupBy(tops, ([folder]) =>
        OVERLAYS.test(posix.basename(posix.dirname(folder))) ? posix.dirname(folder) : folder,
      ),
    ].map(kustomizationsIn),
    ...[...groupBy(plain, (file) => posix.dirname(file))].map(([folder, own]): Finding => {
      const isAll = folder !== '.' && files.filter((file) => isBelow(folder, file)).length === own.length;
      return { folder, usual: { render: [{ manifests: { paths: isAll ? [folder] : own } }] }, variants: new Map() };
    }),
  ];
}

/** A file such as `values-staging.yaml` is an environment. */
function chartIn(chart: string, files: string[]): Finding {
  const variants = files.flatMap((file): [string, { app: JsonObject }][] => {
    const name = posix.dirname(file) === chart && /^values[-.](\w[\w-]*)\.ya?ml$/.exec(posix.basename(file))?.[1];
    return name ? [[name, { app: { render: [{ helm: { chart, valuesFiles: [file] } }] } }]] : [];
  });
  return {
    folder: chart,
    usual: { render: [{ helm: { chart } }] },
    variants: new Map(variants),
  };
}

function kustomizationsIn([folder, members]: [string, [string, Json | undefined][]]): Finding {
  const appAt = (each: string): JsonObject => ({ render: [{ kustomize: { path: each } }] });
  if (members[0]?.[0] === folder) return { folder, usual: appAt(folder), variants: new Map() };
  const variants = members.map(
    ([each, value]) => [posix.basename(each), { app: appAt(each), namespace: stringAt(value, 'namespace') }] as const,
  );
  return { folder: posix.dirname(folder), variants: new Map(variants) };
}
