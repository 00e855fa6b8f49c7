/** A Kubernetes object. An integer beyond 2^53 is a bigint. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    [field: string]: unknown;
  };
  [field: string]: unknown;
}

export interface HelmOptions {
  repo?: string;
  version?: string;
  releaseName?: string;
  namespace?: string;
  valuesFiles?: string[];
  set?: Record<string, string | number | boolean | null>;
  kubeVersion?: string;
  apiVersions?: string[];
  plainHttp?: boolean;
}

export interface ScriptContext<Values = Record<string, unknown>> {
  /** The step's values, merged and checked against its schemas. */
  values: Values;
  profile: string;
  /** The app's namespace. */
  namespace: string;
  /** The image replacements, by name. */
  images: Record<string, string>;
  /** What the earlier steps made. */
  objects: KubeObject[];
  /** Renders a chart. Paths are relative to the config. */
  helm: (chart: string, values?: object, options?: HelmOptions) => KubeObject[];
  /** Builds a kustomization. The path is relative to the config. */
  kustomize: (path: string) => KubeObject[];
  /** Reports a warning at the line of the call. */
  warn: (message: string) => void;
}

/** Lists may be nested, and empty entries are left out. */
export type Objects = (KubeObject | Objects | false | null | undefined)[];

/** A file is text, or data that is written as JSON if its name ends in .json, and otherwise as YAML. */
export type ScriptResult = Objects | { objects?: Objects; files?: Record<string, string | object> };

/** The default export of a script. */
export type Script<Values = Record<string, unknown>> = (
  context: ScriptContext<Values>,
) => ScriptResult | Promise<ScriptResult>;
