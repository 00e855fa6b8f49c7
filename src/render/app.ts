import type { RenderedFile } from '../bundle/build.js';
import type { Phase } from '../bundle/waybill.js';
import type { App } from '../config/model.js';
import { keyOf, refOf } from '../kube/object.js';
import { cached, groupBy } from '../system/collections.js';
import { quietly, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { sameJson, type JsonObject } from '../system/json.js';
import { parseDuration } from '../system/time.js';
import type { ApiAnswer, Dependency } from '../trust/provenance.js';
import { apisOfPieces, ChartApis } from './chart-apis.js';
import { listOpenChecksums } from '../secrets/render/open-checksums.js';
import type { Piece } from './piece.js';
import { SecretInputs, type Probe } from '../secrets/render/inputs.js';
import { markPlaceholders } from '../secrets/render/mark.js';
import { probeSecrets } from '../secrets/render/probe.js';
import { markSecret, taint } from '../secrets/render/taint.js';
import type { PhaseContext, StepContext } from './step.js';
import { runStep } from './steps/index.js';

export interface AppOutput {
  app: App;
  pieces: Piece[];
  files: RenderedFile[];
  tools: Record<string, string>;
  dependencies: Dependency[];
  answers: ApiAnswer[];
  /** The APIs of its own CRDs, if its charts had to be told of them. */
  ownApis?: string[];
  cached?: boolean;
}

export type AppContext = Context &
  Pick<StepContext, 'app' | 'profile' | 'images' | 'sources' | 'reads' | 'onlyTemplates'>;

const DEFAULT_LIMITS = { timeout: '5m', maxOutputMiB: 256 };

/** An app's output, with all that it leaves open for the deploy. */
export async function renderApp(context: AppContext): Promise<AppOutput> {
  const inputs = new SecretInputs(context.profile.secrets?.supplied !== undefined);
  const { output, ownApis } = await renderWithOwnApis(context, inputs);
  const again = (probe?: Probe) =>
    renderPhases(quietly(context), new SecretInputs(true, probe), new ChartApis(ownApis, false));
  const checksums =
    inputs.seen.size > 0 ? await probeSecrets(output, [...inputs.seen.keys()], again, context) : undefined;
  listOpenChecksums(output.pieces, checksums);
  return { ...output, ownApis };
}

/** The objects of some of a chart's templates, from one run of a first install. */
export async function renderTemplates(
  context: AppContext,
  onlyTemplates: string[],
  ownApis?: string[],
): Promise<Piece[]> {
  const inputs = new SecretInputs(context.profile.secrets?.supplied !== undefined);
  return (await renderPhases({ ...quietly(context), onlyTemplates }, inputs, new ChartApis(ownApis, false))).pieces;
}

/** Renders a second time if a chart has asked about a CRD of the app itself, and was told wrongly. */
async function renderWithOwnApis(context: AppContext, inputs: SecretInputs) {
  const guessed = new ChartApis();
  const first = await renderPhases(context, inputs, guessed);
  const own = apisOfPieces(first);
  const second = guessed.contradicts(own) ? await renderPhases(context, inputs, new ChartApis(own)) : undefined;
  // A chart may ship a CRD only while the cluster lacks it.
  const holds = second && own.every((api) => apisOfPieces(second).includes(api));
  const output = holds ? second : first;
  const answers = output.answers.filter(({ api }) => !own.includes(api));
  return { output: { ...output, answers }, ownApis: holds ? own : undefined };
}

/** Runs an app's steps: once, or once for a first install and once for an upgrade if a chart tells them apart. */
async function renderPhases(context: AppContext, secretInputs: SecretInputs, chartApis: ChartApis): Promise<AppOutput> {
  const { app } = context;
  const memory = new Map<string, Promise<unknown>>();
  const phases = new Set<Phase>(['install']);
  const used = { tools: { ...app.prepared?.tools }, dependencies: [], answers: chartApis.answers };
  const shared = {
    ...context,
    ...used,
    taints: new Set<string>(),
    secretInputs,
    chartApis,
    dependsOnPhase: () => void phases.add('upgrade'),
    remember: <T>(key: string, work: () => Promise<T>) => cached(memory, key, work) as Promise<T>,
  };
  for (const value of app.secretValues ?? []) taint(value, shared);
  const install = await runSteps({ ...shared, phase: 'install' });
  const upgrade = phases.has('upgrade') ? await runSteps({ ...shared, phase: 'upgrade' }) : undefined;
  if (install.pieces.length === 0 && (install.files.length === 0 || app.deployer.name === 'helm')) {
    throw badInput(
      `App "${app.name}" renders no objects, and deploying that would prune it. Check its paths.`,
      app.place,
    );
  }
  if (!upgrade) return { app, ...used, ...install };
  const pieces = mergePhases(
    install.pieces,
    upgrade.pieces,
    ({ object }) => object,
    ({ object }) => keyOf(refOf(object)),
  );
  const files = mergePhases(
    install.files,
    upgrade.files,
    ({ content }) => sha256(content),
    ({ path }) => path,
  );
  return { app, ...used, pieces, files };
}

async function runSteps(context: PhaseContext) {
  const { app, secretInputs } = context;
  const files = new Map<string, Buffer>();
  const decrypted: JsonObject[] = [];
  let pieces: Piece[] = [];
  for (const step of app.steps) {
    const { timeout, maxOutputMiB } = { ...DEFAULT_LIMITS, ...step.options };
    const limits = { timeout: parseDuration(timeout) ?? 0, outputLimit: maxOutputMiB * 2 ** 20 };
    // kustomize changes no value, but it puts a hash of each into names.
    const given = step.name === 'kustomize' ? step : secretInputs.value(step);
    context.chartApis.earlier = pieces;
    pieces = await runStep(given, secretInputs.pieces(pieces), {
      ...context,
      files,
      decrypted,
      limits,
      place: step.place ?? app.place ?? { file: '.' },
    });
  }
  const output = { pieces, files: [...files].map(([path, content]): RenderedFile => ({ path, content })) };
  markSecret(output, context.profile, context.taints);
  markPlaceholders(output, context);
  return output;
}

/** What both phases have, once, and the rest marked with its phase. */
function mergePhases<T extends { when?: Phase }>(
  install: T[],
  upgrade: T[],
  contentOf: (item: T) => unknown,
  nameOf: (item: T) => string,
): T[] {
  const among = (items: T[]) => {
    const byName = groupBy(items, nameOf);
    return (item: T) => byName.get(nameOf(item))?.some((each) => sameJson(contentOf(each), contentOf(item)));
  };
  const [isInstalled, isUpgraded] = [among(install), among(upgrade)];
  return [
    ...install.map((item) => (isUpgraded(item) ? item : { ...item, when: 'install' })),
    ...upgrade.filter((item) => !isInstalled(item)).map((item) => ({ ...item, when: 'upgrade' })),
  ];
}
