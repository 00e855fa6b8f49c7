// Runs Helm on a chart as often as it takes to know all about its output, which for most charts is once.
import { warn } from '../../system/context.js';
import { messageOf } from '../../system/errors.js';
import { sameJson } from '../../system/json.js';
import type { ApiAnswer } from '../../trust/provenance.js';
import type { StepContext } from '../step.js';
import { decisiveAnswers } from './answers.js';
import { usesLookup } from './cluster-lookups.js';
import { withMirrorApi } from './mirror-api.js';
import { plainQuestionsOf } from './capabilities.js';
import type { Templates } from './template-sources.js';
import type { Output, Printed, Templater } from './template.js';
import { samplesOf, type RandomSample } from './variance.js';

const AS_UPGRADE = '--is-upgrade';

export interface ChartRuns {
  install: Output;
  upgrade: Output;
  /** For a chart that uses `lookup`. */
  mirrored: Awaited<ReturnType<typeof renderAgainstItself>>;
  samples: RandomSample[];
  answers: Omit<ApiAnswer, 'chart'>[];
}

/** Where the mirror keeps its files, and the release's namespace. */
interface Where {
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
    const [again, mirrored] = await Promise.all([
      another,
      usesLookup(templates) ? renderAgainstItself(install, offline, chart, where, context) : undefined,
    ]);
    const upgrade = offline ?? mirrored?.result ?? chart.read(await chart.template(AS_UPGRADE));
    return {
      install,
      upgrade,
      mirrored,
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

/** An upgrade in which `lookup` finds the objects of the install. */
async function renderAgainstItself(
  install: Output,
  upgrade: Output | undefined,
  chart: Templater,
  where: Where,
  context: StepContext,
) {
  const flags = [AS_UPGRADE, '--dry-run=server', '--take-ownership', '--disable-openapi-validation'];
  const moreKinds = upgrade?.resources.map(({ object }) => object) ?? [];
  try {
    return await withMirrorApi(install, { ...where, moreKinds }, async (kubeconfig) =>
      chart.read(await chart.template(...flags, `--kubeconfig=${kubeconfig}`)),
    );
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
