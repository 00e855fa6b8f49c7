import type { Phase } from '../bundle/waybill.js';
import type { App, Profile } from '../config/model.js';
import type { SecretInputs } from '../secrets/render/inputs.js';
import { unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import type { Place } from '../system/errors.js';
import type { JsonObject } from '../system/json.js';
import type { ApiAnswer, Dependency } from '../trust/provenance.js';
import type { Reads } from './cache/reads.js';
import type { Chart } from './helm/chart.js';
import type { KnownChart } from './helm/runs.js';
import type { Resource } from './resource.js';
import type { Sources } from './sources.js';

/** A step takes the objects so far, and changes nothing but its own temporary files. */
export type StepRunner<Options> = (
  options: Options,
  resources: Resource[],
  context: StepContext,
) => Promise<StepOutput>;

export interface StepOutput extends Findings {
  /** The objects from then on. */
  resources: Resource[];
  /** Plain files for the app. */
  files?: Map<string, Buffer>;
  /** Decrypted values, which later steps get over their own. */
  decrypted?: JsonObject[];
}

/** What a step has used or found out, beside its output. */
export interface Findings {
  /** The versions of the programs that it ran. */
  tools?: Record<string, string>;
  /** What it fetched. */
  dependencies?: Dependency[];
  /** Texts that make secret whatever they end up in. */
  secretValues?: string[];
  answers?: ApiAnswer[];
  guesses?: ApiGuess[];
  /** A chart tells an upgrade from an install, so all steps have to run for both. */
  dependsOnPhase?: boolean;
}

export function joinFindings(all: Findings[]): Required<Findings> {
  return {
    tools: Object.fromEntries(all.flatMap(({ tools = {} }) => Object.entries(tools))),
    // A chart is run once for both phases, and gives each the same values.
    dependencies: unique(all.flatMap(({ dependencies = [] }) => dependencies)),
    answers: unique(all.flatMap(({ answers = [] }) => answers)),
    secretValues: all.flatMap(({ secretValues = [] }) => secretValues),
    guesses: all.flatMap(({ guesses = [] }) => guesses),
    dependsOnPhase: all.some(({ dependsOnPhase }) => dependsOnPhase),
  };
}

/** The app that is being rendered. */
export interface RenderContext extends Context {
  app: App;
  profile: Profile;
  /** The image replacements, by name. */
  images: Record<string, string>;
  sources: Sources;
  reads: Reads;
}

export interface RenderedChart {
  chart: Chart;
  /** Its first install, if it generates keys. */
  known?: KnownChart;
}

/** How one render of an app differs from another. */
export interface Pass {
  /** All input goes through this, which may put a probe in the place of a supplied secret. */
  secretInputs: SecretInputs;
  /** The render that counts notes its charts here, and a probing render takes them from here. */
  charts?: Map<string, RenderedChart>;
  /** The APIs of the app's own CRDs, if an earlier render has shown them. */
  ownApis?: string[];
  /** It only serves for comparison, and need not find out which of its answers about APIs matter. */
  isComparison?: boolean;
  /** The cache has all else, so a chart is run once and only these of its templates are read. */
  onlyTemplates?: string[];
}

export interface StepContext extends RenderContext, Pass {
  /** The step's own place in the config, or else the source. */
  place: Place;
  limits: { timeout: number; outputLimit: number };
  earlier: Required<Pick<StepOutput, 'resources' | 'files' | 'decrypted'>>;
  phase: Phase;
  /** Does a piece of work once for both phases. */
  remember: <T>(key: string, work: () => Promise<T>) => Promise<T>;
}

/** A question that only the app's own CRDs could answer, with the answer that was given before they were known. */
export interface ApiGuess {
  api: string;
  served: boolean;
}
