import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { readYaml } from '../../kube/yaml/read.js';
import { badInput, type Place } from '../../system/errors.js';
import { findFile, readInput, statOf, writeTree } from '../../system/files.js';
import { digestOf } from '../../system/hash.js';
import { isObject, type JsonObject } from '../../system/json.js';
import { withoutCredentials } from '../../system/redact.js';
import type { StepContext } from '../step.js';
import { digestOfTree, readTree, subtree, unpackTree, type Tree } from '../tree.js';
import { copyWithDependencies } from './dependencies.js';
import type { Helm } from './program.js';

/** A private copy of a chart, with its dependencies in place. */
export interface Chart {
  folder: string;
  /** The files in that folder. */
  tree: Tree;
  /** Where it came from, for the provenance. */
  uri: string;
  digest: string;
  /** Its folder in the checkout, as messages show it. */
  local?: string;
  /** Its Chart.yaml. */
  metadata: JsonObject;
}

type Copy = Omit<Chart, 'metadata'>;

export async function fetchChart(
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Promise<Chart> {
  const copy = await copyChart(options, scratch, helm, context);
  const metadata = readYaml(
    readInput(context, path.join(copy.folder, 'Chart.yaml')),
    `${copy.local ?? copy.uri}/Chart.yaml`,
  )[0]?.value;
  return { ...copy, metadata: isObject(metadata) ? metadata : {} };
}

export function copyOfChart(chart: Chart, scratch: string): Chart {
  const folder = path.join(scratch, 'chart');
  writeTree(folder, chart.tree);
  return { ...chart, folder };
}

async function copyChart(
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Promise<Copy> {
  const { chart, repo, version } = options;
  if (repo !== undefined || /^(oci|https?):\/\//.test(chart)) {
    if (!/^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version ?? '') && !chart.includes('@sha256:'))
      context.reads.cannotKnow(`the chart ${chart} has no exact version`);
    const { file, uri } = await pullChart(options, scratch, helm);
    return fromArchive(file, uri, scratch, context);
  }

  const target = context.sources.resolve(chart);
  await context.reads.note('path', chart);
  const local = context.sources.shown(target);
  const uri = context.app.prepared?.chartUri ?? `file:${local}`;
  if (statOf(target)?.isFile()) return fromArchive(target, uri, scratch, context);
  if (!findFile(target, ['Chart.yaml'])) {
    throw badInput(
      `${local} has no Chart.yaml. Check the path, or add "repo" for a chart in a repository.`,
      context.place,
    );
  }
  const { folder, own, isBuilt } = await copyWithDependencies(target, {
    scratch,
    helm,
    context,
    plainHttp: options.plainHttp,
  });
  return { folder, tree: isBuilt ? readTree(folder) : own, uri, digest: digestOfTree(own), local };
}

/** Downloads a chart's archive from a repository or a registry. */
export async function pullChart(
  { chart, repo, version, plainHttp }: Pick<StepOptions<'helm'>, 'chart' | 'repo' | 'version' | 'plainHttp'>,
  scratch: string,
  helm: Helm,
) {
  const destination = path.join(scratch, 'download');
  mkdirSync(destination);
  const uri = repo === undefined ? chart : `${repo.replace(/\/$/, '')}/${chart}`;
  const source = repo === undefined || repo.startsWith('oci://') ? [uri] : [chart, `--repo=${repo}`];
  const flags = [...(version ? [`--version=${version}`] : []), ...(plainHttp ? ['--plain-http'] : [])];
  await helm(`Fetching the chart ${chart}`, ['pull', ...source, ...flags, '--destination', destination], {
    HELM_REPOSITORY_CACHE: path.join(scratch, 'indexes'),
  });
  return { file: path.join(destination, readdirSync(destination)[0] ?? ''), uri: withoutCredentials(uri) };
}

async function fromArchive(file: string, uri: string, scratch: string, context: StepContext): Promise<Copy> {
  const archive = readInput(context, file);
  const folder = path.join(scratch, 'chart');
  const tree = await unpackChart(archive, uri, context);
  writeTree(folder, tree);
  return { folder, tree, uri, digest: digestOf(archive) };
}

/** A packaged chart has one folder, named for the chart. */
export async function unpackChart(archive: Buffer, what: string, { place }: { place?: Place }): Promise<Tree> {
  const tree = await unpackTree(archive, what, place);
  const top = [...tree.keys()].find((name) => /^[^/]+\/Chart\.yaml$/.test(name));
  if (!top) throw badInput(`${what} is not a packaged chart: it has no Chart.yaml.`, place);
  return subtree(tree, path.posix.dirname(top));
}
