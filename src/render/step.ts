import type { Phase } from '../bundle/waybill.js';
import type { App, Profile } from '../config/model.js';
import type { Context } from '../system/context.js';
import type { Place } from '../system/errors.js';
import type { JsonObject } from '../system/json.js';
import type { Dependency } from '../trust/provenance.js';
import type { Reads } from './cache/reads.js';
import type { ChartApis } from './chart-apis.js';
import type { Piece } from './piece.js';
import type { SecretInputs } from '../secrets/render/inputs.js';
import type { Sources } from './sources.js';

/** What a step knows of the app that it renders, and where it records what it used. */
export interface StepContext extends Context {
  app: App;
  profile: Profile;
  /** The image replacements, by name. */
  images: Record<string, string>;
  sources: Sources;
  reads: Reads;
  /** The step's own place in the config, or else the source. */
  place: Place;
  limits: { timeout: number; outputLimit: number };
  /** The versions of the programs that were run. */
  tools: Record<string, string>;
  /** What was fetched. */
  dependencies: Dependency[];
  /** The app's plain files so far. */
  files: Map<string, Buffer>;
  /** Decrypted values, which later steps get over their own. */
  decrypted: JsonObject[];
  /** Texts that make secret whatever they end up in. */
  taints: Set<string>;
  secretInputs: SecretInputs;
  chartApis: ChartApis;
  /** The cache has all else, so a chart is run once and only these of its templates are read. */
  onlyTemplates?: string[];
  phase: Phase;
  /** Makes all steps run a second time, for an upgrade. */
  dependsOnPhase: () => void;
  /** Does a piece of work once for both phases. */
  remember: <T>(key: string, work: () => Promise<T>) => Promise<T>;
}

/** What all steps of one phase share. */
export type PhaseContext = Omit<StepContext, 'place' | 'files' | 'limits' | 'decrypted'>;

/** A step takes the objects so far and returns the objects from then on. */
export type RenderStep<Options> = (options: Options, pieces: Piece[], context: StepContext) => Promise<Piece[]>;
