import path, { posix } from 'node:path';
import { parseDocument } from '../../config/documents.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { foldersOfChart } from '../../render/helm/dependencies.js';
import { readTree, type Tree } from '../../render/tree.js';
import { isWithin, toPosix } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import type { Dependency } from '../../trust/provenance.js';
import { mergedValues } from '../gitops/helm-values.js';
import { filesInGoOrder, type SourceFolder } from '../gitops/source-folders.js';
import { beside } from './catalog.js';
import {
  helmChartSchema,
  helmRepositorySchema,
  ociRepositorySchema,
  type ChartSpec,
  type HelmRelease,
} from './schema.js';
import { resolveSource, type SourceLookup } from './sources.js';

interface FoundChart {
  /** As a `helm` step names it. */
  chart: { chart: string; repo?: string; version?: string; plainHttp?: boolean };
  dependencies: Dependency[];
}

export async function chartOf(release: HelmRelease, place: Place, lookup: SourceLookup): Promise<FoundChart> {
  const { catalog, folders } = lookup;
  const { chart, chartRef } = release.spec;
  if (chart && !chartRef) return fromSpec(chart.spec, release, place, lookup);
  if (chart || !chartRef) throw badInput('Give exactly one of chart and chartRef.', place);
  const reference = beside(release, chartRef);
  if (reference.kind === 'HelmChart') {
    const helmChart = parseDocument(helmChartSchema, catalog.get(reference, place));
    return fromSpec(helmChart.spec, helmChart, place, lookup);
  }
  if (reference.kind !== 'OCIRepository') {
    const { root, dependencies } = await resolveSource(reference, place, lookup);
    // An artifact may have the chart in a folder of its name.
    const [metadata = ''] = filesInGoOrder(root).filter((file) => /^([^/]+\/)?Chart\.yaml$/.test(file));
    return { chart: { chart: folders.stepPath(path.join(root, posix.dirname(metadata))) }, dependencies };
  }
  const { url, ref = {}, insecure } = parseDocument(ociRepositorySchema, catalog.get(reference, place)).spec;
  // A tag cannot have the + of a version.
  const version = ref.semver ?? ref.tag?.replace('_', '+');
  const pinned = ref.digest
    ? { chart: `${url}@${ref.digest}` }
    : version
      ? { chart: url, version }
      : { chart: `${url}:latest` };
  return { chart: { ...pinned, plainHttp: insecure }, dependencies: [] };
}

async function fromSpec(
  spec: ChartSpec,
  holder: Parameters<typeof beside>[0],
  place: Place,
  lookup: SourceLookup,
): Promise<FoundChart> {
  const { catalog, folders } = lookup;
  const { chart, version, valuesFiles = [] } = spec;
  const reference = beside(holder, spec.sourceRef);
  const isRemote = reference.kind === 'HelmRepository';
  const repository = isRemote ? parseDocument(helmRepositorySchema, catalog.get(reference, place)).spec : undefined;
  const remote = repository && { chart, repo: repository.url, version: version || undefined };
  if (remote && valuesFiles.length === 0)
    return { chart: { ...remote, plainHttp: repository.insecure }, dependencies: [] };

  const source = await (remote ? folders.fetch({ helm: remote }, place) : resolveSource(reference, place, lookup));
  const target = folders.locate(source, place, remote ? '.' : chart);
  const { dependencies } = source;
  if (valuesFiles.length === 0) return { chart: { chart: folders.stepPath(target) }, dependencies };

  // These files take the place of the chart's values.yaml, unless that is one of them.
  const files = valuesFiles
    .map((file) => folders.locate(source, place, file))
    .filter((file) => statOf(file) ?? !spec.ignoreMissingValuesFiles);
  const values = mergedValues(files.flatMap((file) => folders.read(file)));
  const tree = withLocalDependencies(target, source);
  const inside = toPosix(path.relative(source.root, target));
  tree.set(posix.join(inside, 'values.yaml'), Buffer.from(writeYaml(values)));
  return {
    chart: { chart: folders.stepPath(path.join(folders.write(posix.basename(chart), tree), inside)) },
    dependencies,
  };
}

/** The files of a chart and of the charts that it names with `file://`, by their paths in the source. */
function withLocalDependencies(chart: string, { root }: SourceFolder): Tree {
  const charts = foldersOfChart(chart).filter((folder) => isWithin(root, folder));
  return new Map(
    charts.flatMap((folder) =>
      [...readTree(folder)].map(
        ([name, content]) => [toPosix(path.relative(root, path.join(folder, name))), content] as const,
      ),
    ),
  );
}
