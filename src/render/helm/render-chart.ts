import type { Phase } from '../../bundle/waybill.js';
import type { App } from '../../config/model.js';
import type { StepOptions } from '../../config/steps.js';
import { isSecret } from '../../kube/secrets.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { messageOf } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { stringAt } from '../../system/json.js';
import { withTempFolder } from '../../system/temp.js';
import type { StepContext } from '../step.js';
import { readTree } from '../tree.js';
import { decisiveAnswers } from './answers.js';
import { fetchChart, type Chart } from './chart.js';
import { fixRandomChecksums, markRandomChecksums, noteChecksums } from './checksums.js';
import { usesLookup, warnOfClusterLookups } from './cluster-lookups.js';
import { drawKeysAtDeploy } from './drawn-keys.js';
import { withMirrorApi } from './mirror-api.js';
import { offlineHelm } from './program.js';
import { templatesOf } from './template-sources.js';
import { placeOfTemplate, templater, type Output, type Template, type Templater } from './template.js';
import { fixTestNames } from './test-names.js';
import {
  alignUpgrade,
  counterparts,
  looseParts,
  preservedKeys,
  samplesOf,
  secretKeyAt,
  type Sample,
} from './variance.js';

const AS_UPGRADE = '--is-upgrade';

/** Renders a chart for a first install and for an upgrade, and finds the Secret keys that it would preserve. */
export function renderChart(options: StepOptions<'helm'>, context: StepContext): Promise<Record<Phase, Output>> {
  return withTempFolder(async (scratch) => {
    const helm = await offlineHelm(scratch, context);
    const chart = await fetchChart(options, scratch, helm, context);
    const tree = readTree(chart.folder);
    for (const [file, content] of tree) {
      const given = context.secretInputs.file(content);
      if (given !== content) writeTree(chart.folder, [[file, given]]);
    }
    const [name = '', version] = ['name', 'version'].map((field) => stringAt(chart.metadata, field));
    const templates = await templatesOf(tree, name, context);
    const prepared = await templater({ chart, tree, templates }, options, scratch, helm, context);
    const { template } = prepared;
    // Some charts refuse to upgrade when `lookup` does not find their passwords.
    const [install, offline] = await Promise.all([template(), template(AS_UPGRADE).catch(() => undefined)]);
    context.dependencies.push({
      uri: chart.uri,
      name,
      digest: { sha256: chart.digest.slice(7) },
      annotations: { version },
    });

    const [again, mirrored] = await Promise.all([
      offline?.text === install.text ? undefined : template(),
      usesLookup(templates)
        ? renderAgainstItself(
            install,
            offline,
            template,
            { scratch, namespace: options.namespace ?? context.app.namespace },
            context,
          )
        : undefined,
    ]);
    const upgrade = offline ?? mirrored?.result ?? (await template(AS_UPGRADE));
    for (const piece of [...install.pieces, ...upgrade.pieces]) noteChecksums(piece, templates);
    const samples = again ? samplesOf(install, again, mirrored?.result) : [];
    if (context.chartApis.recordsAnswers) await recordAnswers(name, prepared, install, samples, context);
    markGenerated(install, upgrade, mirrored?.result ?? upgrade, samples, context.app);
    markRandomChecksums(samples, templates);
    fixTestNames(samples);
    if (context.profile.secrets?.drawAtDeploy) leaveToDeploy(samples, upgrade, chart, context);
    alignUpgrade(install, upgrade, samples);

    const ownSecrets = install.pieces
      .filter(({ object }) => isSecret(object))
      .map(({ object }) => object.metadata.name);
    const others = mirrored?.lookups.filter((each) => each.kind !== 'Secret' || !ownSecrets.includes(each.name ?? ''));
    const lookedUp = others?.map(({ kind }) => kind) ?? [''];
    warnOfClusterLookups({ chart, templates, install, loose: looseParts(samples), lookedUp }, context);
    for (const { object } of options.namespace ? [...install.pieces, ...upgrade.pieces] : [])
      object.metadata.namespace ??= options.namespace;
    return { install, upgrade };
  });
}

async function recordAnswers(
  chart: string,
  prepared: Templater,
  install: Output,
  samples: Sample[],
  context: StepContext,
) {
  const answers = await decisiveAnswers({
    questions: prepared.questions.filter((api) => !prepared.installed.includes(api)),
    apis: install.apiVersions,
    samples,
    renderWith: (apis) => prepared.compareWith(install, apis),
  });
  const mayBeRenamed = context.app.steps.at(-1)?.name !== 'helm';
  for (const { otherwise, ...answer } of answers)
    context.chartApis.answers.push({
      chart,
      ...answer,
      otherwise: mayBeRenamed ? otherwise?.map(({ kind }) => ({ kind })) : otherwise,
    });
}

/** An upgrade in which `lookup` finds the objects of the install. */
async function renderAgainstItself(
  install: Output,
  upgrade: Output | undefined,
  template: Template,
  where: { scratch: string; namespace: string },
  context: StepContext,
) {
  const flags = [AS_UPGRADE, '--dry-run=server', '--take-ownership', '--disable-openapi-validation'];
  const moreKinds = upgrade?.pieces.map(({ object }) => object) ?? [];
  try {
    return await withMirrorApi(install, { ...where, moreKinds }, (kubeconfig) => {
      return template(...flags, `--kubeconfig=${kubeconfig}`);
    });
  } catch (error) {
    context.signal.throwIfAborted();
    warn(
      context,
      `Cannot tell which Secret keys the chart preserves. List them under the app's "generated". ${messageOf(error)}`,
      context.place,
    );
    return undefined;
  }
}

function leaveToDeploy(samples: Sample[], upgrade: Output, chart: Chart, context: StepContext): void {
  const obstacle = drawKeysAtDeploy(samples, upgrade.pieces);
  fixRandomChecksums(samples);
  if (!obstacle) return;
  warn(
    context,
    `The chart's generated passwords stay in the bundle, because ${obstacle.field} may be made of one. Seal the bundle, or supply them.`,
    placeOfTemplate(chart, obstacle.piece.template, context),
  );
}

/** Marks the random keys that the chart preserves, and those that the app lists. */
function markGenerated(install: Output, upgrade: Output, informed: Output, samples: Sample[], app: App): void {
  const counterpart = counterparts(install, informed);
  for (const { first: piece, paths } of samples) {
    const again = counterpart(piece);
    const preserved = preservedKeys(piece, paths, again);
    const listed = own(app.generated, piece.object.metadata.name)?.filter((key) =>
      paths.some((path) => secretKeyAt(piece, path) === key),
    );
    piece.generated = unlessEmpty(unique([...preserved, ...(listed ?? [])]).sort());
    // The chart left this out only because it found it. Left out of the bundle, it would be pruned.
    if (preserved.length > 0 && !again && upgrade === informed && piece.role !== 'hook') upgrade.pieces.push(piece);
  }
}
