// Runs Helm on a chart as often as it takes to know all about its output, which for most charts is once.
import type { Phase } from '../../bundle/waybill.js';
import { valueOfKey } from '../../secrets/render/drawn-keys.js';
import { isSupplied } from '../../secrets/syntax.js';
import { throughBase64 } from '../../secrets/text/base64.js';
import { once } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { messageOf } from '../../system/errors.js';
import { mapStrings, sameJson } from '../../system/json.js';
import type { ApiAnswer } from '../../trust/provenance.js';
import { mayHaveMarker } from '../resource.js';
import type { StepContext } from '../step.js';
import { decisiveAnswers } from './answers.js';
import { plainQuestionsOf } from './capabilities.js';
import { hasUnexplainedChecksum } from './checksums.js';
import { usesLookup } from './cluster-lookups.js';
import { withMirrorApi } from './mirror-api.js';
import type { Templates } from './template-sources.js';
import type { ChartResource, Output, Printed, Templater } from './template.js';
import { counterparts, samplesOf, type RandomSample } from './variance.js';

const AS_UPGRADE = '--is-upgrade';

export interface ChartRuns {
  install: Output;
  upgrade: Output;
  /** For a chart that uses `lookup`. */
  mirrored: Awaited<ReturnType<typeof renderAgainstItself>>;
  /** The objects of a second such run. Undefined if it fails. */
  lookUpAgain: () => Promise<ChartResource[] | undefined>;
  samples: RandomSample[];
  answers: Omit<ApiAnswer, 'chart'>[];
  known: KnownChart;
}

/** What a later run of a chart needs for `lookup` to find the objects of the first. */
export interface KnownChart {
  install: Output;
  /** Undefined if the chart refuses an upgrade in which `lookup` finds nothing. */
  offlineUpgrade?: Output;
}

/** Where the mirror keeps its files, and the release's namespace. */
export interface Where {
  scratch: string;
  namespace: string;
}

export async function runChart(
  chart: Templater,
  templates: Templates,
  where: Where,
  context: StepContext,
): Promise<ChartRuns> {
  const first = chart.install();
  // Some charts refuse to upgrade when `lookup` does not find their passwords.
  const second = chart.testsPhase || chart.isRandom ? chart.template(AS_UPGRADE).catch(() => undefined) : first;
  const [printed, asUpgrade] = await Promise.all([first, second]);

  const another = secondInstall(printed, asUpgrade, chart);
  const sample = async () => {
    // Helm has been given its next runs by now, and works on them while these are parsed.
    await Promise.resolve();
    const [install, offline] = [chart.read(printed), asUpgrade && chart.read(asUpgrade)];
    const known = { install, offlineUpgrade: offline };
    const lookUpAgain = once(() =>
      runLookingUp(known, chart, where).then(
        ({ result }) => result.resources,
        () => undefined,
      ),
    );
    const looksUp = usesLookup(templates);
    const [again, mirrored] = await Promise.all([
      another,
      looksUp ? renderAgainstItself(known, chart, where, context) : undefined,
      // Such a checksum will call for this run, which need not wait for the others.
      looksUp && offline && hasUnexplainedChecksum(install, offline, templates) ? lookUpAgain() : undefined,
    ]);
    const upgrade = offline ?? mirrored?.result ?? chart.read(await chart.template(AS_UPGRADE));
    return {
      install,
      upgrade,
      mirrored,
      lookUpAgain,
      known,
      samples: again ? samplesOf(install, chart.read(again), mirrored?.result) : [],
    };
  };
  const sampled = sample();
  const answers = decisiveAnswers({
    questions: context.isComparison ? [] : chart.questions.filter((api) => !chart.installed.includes(api)),
    likely: plainQuestionsOf(templates),
    apis: printed.apiVersions,
    samples: async () => (await sampled).samples,
    renderWith: (apis) => chart.compareWith(printed, apis),
  });
  // No run may be left in a folder that is about to be removed.
  await Promise.allSettled([another, sampled, answers]);
  return { ...(await sampled), answers: await answers };
}

/** Another install, to find the random values. The upgrade is one, unless the chart tells the two apart. */
function secondInstall(install: Printed, upgrade: Printed | undefined, chart: Templater): Promise<Printed | undefined> {
  if (!chart.isRandom || sameJson(upgrade?.parts, install.parts)) return Promise.resolve(undefined);
  return upgrade && !chart.testsPhase ? Promise.resolve(upgrade) : chart.template();
}

/** A run in which `lookup` finds the objects of the install, with each of their texts changed. */
export function runLookingUp(
  { install, offlineUpgrade }: KnownChart,
  chart: Templater,
  where: Where,
  { phase = 'upgrade', change }: { phase?: Phase; change?: (text: string) => string } = {},
) {
  const flags = ['--dry-run=server', '--take-ownership', '--disable-openapi-validation', ...flagsFor(phase)];
  const moreKinds = offlineUpgrade?.resources.map(({ object }) => object) ?? [];
  const resources = install.resources.map((resource) =>
    change && mayHaveMarker(resource) ? withTexts(resource, change) : resource,
  );
  return withMirrorApi({ ...install, resources }, { ...where, moreKinds }, async (kubeconfig) =>
    chart.read(await chart.template(...flags, `--kubeconfig=${kubeconfig}`)),
  );
}

const flagsFor = (phase: Phase) => (phase === 'upgrade' ? [AS_UPGRADE] : []);

const withTexts = (resource: ChartResource, change: (text: string) => string) => ({
  ...resource,
  object: mapStrings(resource.object, change),
});

/** The one run of a probing render. Its generated keys get the texts that they had in the first render. */
export async function runWithProbes(
  chart: Templater,
  known: KnownChart | undefined,
  where: Where,
  context: StepContext,
) {
  const { phase, secretInputs } = context;
  const { probes = new Map<string, string>(), notes } = secretInputs;
  const probesKeys = [...probes.keys()].some((marker) => !isSupplied(notes.sources.get(marker)?.id ?? ''));
  const change = (text: string) => secretInputs.withProbes(text);
  const output =
    known && (probesKeys || (phase === 'upgrade' && !known.offlineUpgrade))
      ? (await runLookingUp(known, chart, where, { phase, change })).result
      : chart.read(await chart.template(...flagsFor(phase)));
  if (!known) return output;

  const counterpart = counterparts(known.install, output);
  const pairs = known.install.resources.flatMap((resource) =>
    (resource.generated ?? []).flatMap((key) => {
      const [first, now] = [resource, counterpart(resource) ?? resource].map((each) => valueOfKey(each, key));
      // A shorter value could be a part of a probe.
      return first && now && now.length >= 8 && change(first) === first ? [[now, first] as const] : [];
    }),
  );
  const asAtFirst = (text: string) => pairs.reduce((result, [now, first]) => result.split(now).join(first), text);
  return {
    ...output,
    resources: output.resources.map((each) => withTexts(each, (text) => throughBase64(text, asAtFirst))),
  };
}

async function renderAgainstItself(known: KnownChart, chart: Templater, where: Where, context: StepContext) {
  try {
    return await runLookingUp(known, chart, where);
  } catch (error) {
    context.signal.throwIfAborted();
    warn(
      context,
      `Cannot tell which Secret keys the chart preserves, so all random ones keep their live value. ${messageOf(error)}`,
      context.place,
    );
    return undefined;
  }
}
