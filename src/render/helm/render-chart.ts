import type { Phase } from '../../bundle/waybill.js';
import type { App } from '../../config/model.js';
import type { StepOptions } from '../../config/steps.js';
import { isSecret } from '../../kube/secrets.js';
import { drawKeysAtDeploy } from '../../secrets/render/drawn-keys.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';
import { writeTree } from '../../system/files.js';
import { canonicalJson, stringAt } from '../../system/json.js';
import { tempFolder } from '../../system/temp.js';
import { versionOf } from '../../system/tools.js';
import type { ApiAnswer } from '../../trust/provenance.js';
import type { Findings, StepContext } from '../step.js';
import { copyOfChart, fetchChart } from './chart.js';
import { noteChecksums, settleRandomChecksums } from './checksums.js';
import { usesLookup, warnOfClusterLookups } from './cluster-lookups.js';
import { offlineHelm } from './program.js';
import { runChart, runLookingUp, runWithProbes, type ChartRuns } from './runs.js';
import { searchedIn, sourcesOf } from './template-sources.js';
import { templater, type ChartResource, type Output } from './template.js';
import {
  alignUpgrade,
  counterparts,
  fixTestNames,
  looseParts,
  noteRandomPaths,
  preservedKeys,
  secretKeyAt,
  type RandomSample,
} from './variance.js';

/** Renders a chart for a first install and for an upgrade, and finds the Secret keys that it would preserve. */
export async function renderChart(
  options: StepOptions<'helm'>,
  context: StepContext,
): Promise<Record<Phase, Output> & { findings: Findings }> {
  using folder = tempFolder(context.tmp);
  const { secretInputs } = context;
  const scratch = folder.path;
  const helm = await offlineHelm(scratch, context);
  const where = { scratch, namespace: options.namespace ?? context.app.namespace };
  const key = canonicalJson([
    context.place,
    options.chart,
    options.repo,
    options.version,
    options.releaseName,
    where.namespace,
  ]);
  const first = secretInputs.probes && context.charts?.get(key);
  const chart = first ? copyOfChart(first.chart, scratch) : await fetchChart(options, scratch, helm, context);
  const { tree } = chart;
  for (const [file, content] of tree) {
    const given = /(^|\/)values\.yaml$/.test(file) ? secretInputs.valuesFile(content) : secretInputs.file(content);
    if (given !== content) writeTree(chart.folder, [[file, given]]);
  }
  const [name = '', version] = ['name', 'version'].map((field) => stringAt(chart.metadata, field));
  const sources = await sourcesOf(tree, name, context);
  const { templates } = sources;
  const prepared = await templater({ chart, ...sources }, options, scratch, helm, context);
  if (context.onlyTemplates ?? secretInputs.probes) {
    const only = context.onlyTemplates
      ? prepared.read(await prepared.template(), context.onlyTemplates)
      : await runWithProbes(prepared, first?.known, where, context);
    return { ...inNamespace({ install: only, upgrade: only }, options.namespace), findings: prepared.findings };
  }

  const runs = await runChart(prepared, templates, where, context);
  const { install, upgrade, mirrored, samples, known } = runs;
  for (const resource of [...install.resources, ...upgrade.resources]) noteChecksums(resource, templates);
  // Where a chart's lookups could not be answered, it is taken to preserve all its random keys.
  const informed = mirrored?.result ?? (usesLookup(templates) ? install : upgrade);
  markGenerated(install, upgrade, informed, samples, context.app);
  const lookingUp = async (change: (text: string) => string) =>
    (await runLookingUp(known, prepared, where, { change })).result.resources;
  const sampled = { samples, upgrade: upgrade.resources, lookingUp: mirrored && lookingUp };
  await settleRandomChecksums(samples, templates, mirrored && runs.lookUpAgain);
  fixTestNames(samples);
  await drawKeysAtDeploy(sampled, context);
  context.charts?.set(key, { chart, known: samples.some((sample) => sample.first.generated) ? known : undefined });
  if (secretInputs.notes.sources.size > 0) secretInputs.notes.searched.push(...searchedIn(templates));
  noteRandomPaths(samples);
  alignUpgrade(install, upgrade, samples);

  const ownSecrets = install.resources
    .filter(({ object }) => isSecret(object))
    .map(({ object }) => object.metadata.name);
  const others = mirrored?.lookups.filter((each) => each.kind !== 'Secret' || !ownSecrets.includes(each.name ?? ''));
  const lookedUp = others?.map(({ kind }) => kind) ?? [''];
  warnOfClusterLookups({ chart, templates, install, loose: looseParts(samples), lookedUp }, context);
  const findings = {
    ...prepared.findings,
    tools: { helm: await versionOf('helm', context) },
    dependencies: [{ uri: chart.uri, name, digest: { sha256: chart.digest.slice(7) }, annotations: { version } }],
    answers: answersOf(name, runs.answers, context.app),
  };
  return { ...inNamespace({ install, upgrade }, options.namespace), findings };
}

function inNamespace(outputs: Record<Phase, Output>, namespace: string | undefined): Record<Phase, Output> {
  for (const { object } of namespace ? [...outputs.install.resources, ...outputs.upgrade.resources] : [])
    object.metadata.namespace ??= namespace;
  return outputs;
}

function answersOf(chart: string, answers: ChartRuns['answers'], app: App): ApiAnswer[] {
  const mayBeRenamed = app.steps.at(-1)?.name !== 'helm';
  return answers.map(({ otherwise, ...answer }) => ({
    chart,
    ...answer,
    otherwise: mayBeRenamed ? otherwise?.map(({ kind }) => ({ kind })) : otherwise,
  }));
}

/** Marks the random keys that the chart preserves, and those that the app lists. */
function markGenerated(install: Output, upgrade: Output, informed: Output, samples: RandomSample[], app: App): void {
  const counterpart = counterparts(install, informed);
  for (const { first: resource, paths } of samples) {
    const again = counterpart(resource);
    const preserved = preservedKeys(resource, paths, again);
    const listed = own(app.generated, resource.object.metadata.name)?.filter((key) =>
      paths.some((path) => secretKeyAt(resource, path) === key),
    );
    resource.generated = unlessEmpty(unique([...preserved, ...(listed ?? [])]).sort());
    // The chart left this out only because it found it. Left out of the bundle, it would be pruned.
    if (preserved.length > 0 && !again && upgrade === informed && resource.role !== 'hook')
      upgrade.resources.push(resource as ChartResource);
  }
}
