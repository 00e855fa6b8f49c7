import type * as z from 'zod';
import type { DeployerChoice } from '../bundle/deployers.js';
import type { AppCommand, Health } from '../bundle/waybill.js';
import type { Facts } from '../kube/facts/format.js';
import type { Resource } from '../render/resource.js';
import type { CanarySettings } from '../rollout/canary/schema.js';
import type { Verification } from '../rollout/verify/schema.js';
import { badInput, type Place, type WaybillError } from '../system/errors.js';
import type { Chosen } from '../system/schema.js';
import { some } from '../system/words.js';
import type { Dependency, ProfileHome } from '../trust/provenance.js';
import type { FetchChoice } from './fetch.js';
import type { CHECK_OPTIONS, secretSettingsSchema } from './schema.js';
import type { StepChoice } from './steps.js';

export type RenderStep = StepChoice & { place?: Place };
export type Check = Chosen<typeof CHECK_OPTIONS> & { folder: string; place: Place };
export type SecretsPolicy = z.infer<typeof secretSettingsSchema>;

/** Values files, and `KEY=VALUE` pairs for Helm's `--set` and `--set-literal`. */
export type ChartOverrides = Record<'files' | 'set' | 'literal', string[]>;

/** What an importer has made ready for an app. */
export interface Prepared {
  /** Its steps' paths lead into this temporary folder first, as into what was fetched. */
  folder?: string;
  /** The variables with which Helm finds helmfile's repositories and logins. */
  helmSettings?: Record<string, string>;
  /** More flags for `helm template`. */
  helmFlags?: string[];
  /** Where a chart in that folder came from. */
  chartUri?: string;
  tools?: Record<string, string>;
  /** What it has fetched. */
  dependencies?: Dependency[];
  /** What its objects themselves ask to be left alone. The app's own `ignore` adds to it. */
  ignore?: App['ignore'];
  /** Has the last word on the app's objects. `basis` is all that its result depends on, beside them. */
  finish?: { basis: unknown; apply: (resources: Resource[]) => Resource[] };
}

export interface App {
  name: string;
  /** What the paths in its steps are relative to. */
  folder: string;
  namespace: string;
  needs: string[];
  fetch?: FetchChoice[];
  /** Files that its steps find beside what was fetched. */
  inlineFiles?: Record<string, string>;
  prepared?: Prepared;
  /** Whatever these end up in is secret. */
  secretValues?: string[];
  before?: AppCommand[];
  after?: AppCommand[];
  steps: RenderStep[];
  pinImages?: boolean;
  cache?: boolean;
  validate?: boolean;
  deployer: DeployerChoice;
  health?: Health;
  timeout?: string;
  hooks?: 'run' | 'drop' | 'apply';
  canary?: CanarySettings;
  verify?: Verification[];
  restartOnChange?: boolean;
  rollbackOnFailure?: boolean;
  /** Keys that keep their live value, by Secret. */
  generated?: Record<string, string[]>;
  /** Fields that others own, as JSON pointers. The name may hold wildcards. */
  ignore?: { kind: string; name?: string; paths: string[] }[];
  /** Values from the command line, which win over those of each chart's step. */
  chartOverrides?: ChartOverrides;
  place?: Place;
}

export interface Profile {
  name: string;
  namespace: string;
  /** The one that its config names, whatever the command line says. */
  configuredNamespace?: string;
  /** Its apps as `namespace/name`, if `namespace` was inferred from them. */
  homeInferredFrom?: string[];
  /** Of the kubeconfig. */
  context?: string;
  images: Record<string, string>;
  pinImages?: boolean;
  kubeVersion?: string;
  /** The file with its cluster's facts, and where the config names it. */
  cluster?: { file: string; place: Place };
  facts?: Facts;
  checks?: Check[];
  secrets?: SecretsPolicy;
  apps: App[];
  /** The images that the user's build step makes. Each one that is used has to be given a tag. */
  built?: string[];
  /** Apps that a deploy leaves as they are. */
  paused?: string[];
  /** Only some of its apps are rendered, so a setting that matches nothing may be meant for another. */
  partial?: true;
  /** The others. A chart may have to know their CRDs, and an object may have moved to one. */
  otherApps?: App[];
}

/** What every kind of source is read into. */
export interface Project {
  name: string;
  profiles: Profile[];
  /** All its profiles in the order of promotion, if the config gives one. */
  promotionOrder?: string[];
  /** Where all its profiles are deployed, also those that are not rendered. */
  homes?: ProfileHome[];
}

/** What the command line says about a project, over what its files say. */
export interface Overrides {
  name?: string;
  namespace?: string;
  /** The namespace that everything will be moved to. */
  preview?: string;
  profiles: string[];
  /** Replacements by name, which a Skaffold config's templates can name. */
  images: Record<string, string>;
  command: 'render' | 'run' | 'deploy';
  /** Nothing will be rendered from the config, so its sources and images may be missing. */
  deployerOnly?: boolean;
  /** Nothing will be deployed, so an image that the config builds may go without a tag. */
  needsNoTags?: boolean;
  facts?: Facts;
  /** A temporary folder that lasts as long as the render. */
  scratch?: string;
}

/** Building stays with the user's own build step, which has to say what it made. */
export function untaggedImages(names: string[], place?: Place): WaybillError {
  return badInput(
    `The config builds ${some(names, 20)}, and no tag was given. Pass --build-artifacts FILE, or --image ${names[0] ?? ''}=REF.`,
    place,
  );
}
