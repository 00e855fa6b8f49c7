// One render of an app.
import type { RenderedFile } from '../bundle/build.js';
import type { Phase } from '../bundle/waybill.js';
import type { App } from '../config/model.js';
import { keyOf, refOf } from '../kube/object.js';
import { markPlaceholders } from '../secrets/render/mark.js';
import { hidden, markSecret, taintsOf, type ResourcesAndFiles } from '../secrets/render/taint.js';
import { cached, groupBy } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { credentialsIn } from '../system/credentials.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { sameJson } from '../system/json.js';
import { inheritedEnvironment } from '../system/programs.js';
import { parseDuration } from '../system/time.js';
import type { ApiAnswer, Dependency } from '../trust/provenance.js';
import type { Resource } from './resource.js';
import { joinFindings, type ApiGuess, type Findings, type Pass, type RenderContext, type StepContext } from './step.js';
import { runStep } from './steps/index.js';

export type OutputFile = RenderedFile & Pick<Resource, 'marked'>;

export interface AppOutput {
  app: App;
  resources: Resource[];
  files: OutputFile[];
  tools: Record<string, string>;
  dependencies: Dependency[];
  answers: ApiAnswer[];
  guesses?: ApiGuess[];
  /** The APIs of its own CRDs, if its charts had to be told of them. */
  ownApis?: string[];
  cached?: boolean;
}

const DEFAULT_LIMITS = { timeout: '5m', maxOutputMiB: 256 };

/** Runs an app's steps for a first install and, if a chart tells the two apart, for an upgrade. */
export async function renderOnce(pass: Pass, context: RenderContext): Promise<AppOutput> {
  const { app } = context;
  const remember = newMemory();
  const install = await runSteps({ ...context, ...pass, remember, phase: 'install' });
  const upgrade = install.dependsOnPhase
    ? await runSteps({ ...context, ...pass, remember, phase: 'upgrade' })
    : undefined;
  if (install.resources.length === 0 && (install.files.length === 0 || app.deployer.name === 'helm'))
    throw badInput(
      `App "${app.name}" renders no objects, and deploying that would prune it. Check its paths.`,
      app.place,
    );

  const { tools, dependencies, answers, guesses } = joinFindings([
    { tools: app.prepared?.tools },
    install,
    upgrade ?? {},
  ]);
  const output = { app, tools, dependencies, answers, guesses, ownApis: pass.ownApis };
  if (!upgrade) return { ...output, resources: install.resources, files: install.files };
  return {
    ...output,
    resources: mergePhases(
      install.resources,
      upgrade.resources,
      ({ object }) => object,
      ({ object }) => keyOf(refOf(object)),
    ),
    files: mergePhases(
      install.files,
      upgrade.files,
      ({ content }) => sha256(content),
      ({ path }) => path,
    ),
  };
}

/** The output of one phase as the steps give it, with probes in the place of markers. */
export function renderProbes(pass: Pass, phase: Phase, context: RenderContext): Promise<ResourcesAndFiles> {
  return runSteps({ ...context, ...pass, remember: newMemory(), phase });
}

function newMemory(): StepContext['remember'] {
  const memory = new Map<string, Promise<unknown>>();
  return <T>(key: string, work: () => Promise<T>) => cached(memory, key, work) as Promise<T>;
}

async function runSteps(context: Omit<StepContext, 'place' | 'limits' | 'earlier'>) {
  const { app, secretInputs } = context;
  const findings: Findings[] = [{ secretValues: hidden(app.secretValues ?? []) }];
  let earlier: StepContext['earlier'] = { resources: [], files: new Map(), decrypted: [] };
  for (const step of app.steps) {
    const { timeout, maxOutputMiB } = { ...DEFAULT_LIMITS, ...step.options };
    const limits = { timeout: parseDuration(timeout) ?? 0, outputLimit: maxOutputMiB * 2 ** 20 };
    const place = step.place ?? app.place ?? { file: '.' };
    const variables = 'env' in step.options ? step.options.env : undefined;
    findings.push({ secretValues: hidden(credentialsInVariables(variables ?? [], context)) });
    // kustomize changes no value, but it puts a hash of each into names.
    const given = step.name === 'kustomize' ? step : secretInputs.step(step);
    const output = await runStep(given, secretInputs.resources(earlier.resources), {
      ...context,
      earlier,
      limits,
      place,
    });
    findings.push(output);
    earlier = {
      resources: output.resources,
      files: new Map([...earlier.files, ...(output.files ?? [])]),
      decrypted: [...earlier.decrypted, ...(output.decrypted ?? [])],
    };
  }
  const found = joinFindings(findings);
  const output = {
    resources: earlier.resources,
    files: [...earlier.files].map(([path, content]): RenderedFile => ({ path, content })),
  };
  if (secretInputs.probes) return { ...found, ...output };
  const taints = taintsOf(found.secretValues);
  markSecret(output, context.profile, taints);
  markPlaceholders(output, taints, context);
  return { ...found, ...output };
}

function credentialsInVariables(names: string[], { env }: Context): string[] {
  const declared =
    names.length > 0 ? Object.entries(inheritedEnvironment(env)).filter(([name]) => names.includes(name)) : [];
  return declared.flatMap(([name, value]) => credentialsIn(name, value));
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
