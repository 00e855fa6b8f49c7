// The output of `helmfile build`: each helmfile with its templates, bases and inheritance resolved.
import * as z from 'zod';
import { readYaml } from '../../kube/yaml/read.js';
import { shownPath, type Context } from '../../system/context.js';
import { distinct, WaybillError, type Place, type Problem } from '../../system/errors.js';
import { at, describePath, objectAt, objectsAt, stringAt, type Json } from '../../system/json.js';
import { ignored, unsupported } from '../../config/documents.js';
import { lineOfRelease, textOf } from './files.js';

const text = z.string().optional();
const flag = z.boolean().optional();
const all = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, ignored]));

/** The other events are part of a render, and helmfile has run their hooks. */
const hooks = z
  .array(z.looseObject({ events: z.array(z.string()).nullish() }))
  .superRefine((list, refinement) => {
    const event = list.flatMap(({ events }) => events ?? []).find((each) => !['prepare', 'cleanup'].includes(each));
    if (event)
      refinement.addIssue({
        code: 'custom',
        message: `A ${event} hook is not supported, because a deploy has no checkout. Make it a step of the workflow or a hook of the chart.`,
      });
  })
  .nullish();

/** What a release has, and `helmDefaults` has for all. */
const SETTINGS = {
  kubeContext: text,
  wait: flag,
  waitForJobs: flag,
  cleanupOnFail: flag,
  disableOpenAPIValidation: flag,
  historyMax: z.number().optional(),
  serverSide: z.union([z.boolean(), z.string()]).optional(),
  timeout: z.number().optional(),
  atomic: flag,
  rollbackOnFailure: flag,
  takeOwnership: flag,
  verify: flag,
  keyring: text,
};

const UNSUPPORTED = {
  force: 'Give the objects that may be replaced the annotation waybill/recreate.',
  recreatePods: 'Change an annotation of the pod template instead.',
  reuseValues: 'A render never reads a cluster. Write the values out.',
  enableDNS: 'A render depends only on its sources. Give the addresses as values.',
  postRenderer: 'Use strategicMergePatches, jsonPatches or transformers.',
  updateStrategy: 'Give the objects that may be replaced the annotation waybill/recreate.',
  syncReleaseLabels: "Helm's records get no labels. Remove it.",
};

/** helmfile acts on these itself, or they concern only its own commands. */
const HANDLED = all(
  'chartPath directory version devel condition createNamespace disableValidation disableValidationOnInstall ' +
    'missingFileHandler missingFileHandlerConfig unitTests labels secrets set setString valuesTemplate setTemplate ' +
    'apiVersions kubeVersion env insecureSkipTLSVerify plainHttp verifyTemplate waitTemplate installedTemplate ' +
    'conditionTemplate dependencies jsonPatches strategicMergePatches transformers adopt forceGoGetter forceNamespace ' +
    'skipDeps skipRefresh skipSchemaValidation postRendererArgs cascade suppressOutputLineRegex inherit suppressDiff ' +
    'disableAutoDetectedKubeVersionForDiff deleteWait deleteTimeout waitRetries forceConflicts diffArgs templateArgs ' +
    'trackMode trackTimeout trackLogs trackFailedLogs trackKinds skipKinds trackResources trackFailOnError ' +
    'helmStuckGrace kubedogQPS kubedogBurst',
);

/** A release with `helmDefaults` below it. A field of a later helmfile is accepted while it is off. */
const releaseSchema = z
  .object({
    ...HANDLED,
    ...SETTINGS,
    ...Object.fromEntries(Object.entries(UNSUPPORTED).map(([name, remedy]) => [name, unsupported(remedy)])),
    name: z.coerce.string(),
    chart: z.string(),
    namespace: text,
    installed: flag,
    needs: z.array(z.string()).optional(),
    values: z.array(z.unknown()).optional(),
    valuesPathPrefix: text,
    description: text,
    skipCRDs: flag,
    args: z.array(z.string()).optional(),
    syncArgs: z.array(z.string()).optional(),
    hooks,
  })
  .catchall(unsupported('Remove it.'));

const repositorySchema = z.looseObject({
  name: z.string(),
  url: text,
  oci: flag,
  verify: flag,
  keyring: text,
});

export type HelmfileRelease = z.infer<typeof releaseSchema> & { place: Place };

export interface State {
  file: string;
  /** It holds secret values. */
  text: string;
  repositories: z.infer<typeof repositorySchema>[];
  releases: HelmfileRelease[];
  /** Those that are switched off, by `installed` or a `condition`. helmfile removes the first kind, unless it is also the second. */
  idle: { name: string; namespace?: string; isLeftAlone: boolean }[];
}

export interface BuiltState {
  file: string;
  text: string;
  value: Json;
}

/** The helmfiles in the order in which helmfile deploys them. */
export function splitStates(output: string): BuiltState[] {
  const parts = output.split(/^---\n# {2}Source: /m).slice(1);
  return parts.map((part) => {
    const [file, text] = [part.slice(0, part.indexOf('\n')), part.slice(part.indexOf('\n'))];
    return {
      file,
      text,
      value: readYaml(text, 'the output of helmfile', undefined, { keysAsText: true })[0]?.value ?? {},
    };
  });
}

export const environmentsOf = ({ value }: BuiltState) => Object.keys(objectAt(value, 'environments') ?? {});

/** `isRendered` says whether helmfile would install a release. */
export function parseState(
  built: BuiltState,
  { environment, isRendered }: { environment: string; isRendered: (name: string, namespace?: string) => boolean },
  context: Context,
): State {
  const { file, value } = built;
  const problems: Problem[] = [];
  const report = (subject: string, issues: z.ZodError['issues'], place: Place) => {
    for (const { path, message } of issues)
      problems.push({ message: `${[subject, describePath(path)].filter(Boolean).join(', ')}: ${message}`, place });
  };
  const whole = { file: shownPath(context, file) };
  const written = textOf(file, context);
  const state: State = {
    file,
    text: built.text,
    releases: [],
    idle: [],
    repositories: objectsAt(value, 'repositories').flatMap((each) => repositorySchema.safeParse(each).data ?? []),
  };
  const defaults = objectAt(value, 'helmDefaults') ?? {};
  const kubeContext = stringAt(value, 'environments', environment, 'kubeContext') ?? defaults.kubeContext;
  for (const own of objectsAt(value, 'releases')) {
    const name = stringAt(own, 'name') ?? '';
    const namespace = stringAt(value, 'namespace') ?? stringAt(own, 'namespace');
    if (own.installed === false || !isRendered(name, namespace)) {
      const condition = stringAt(own, 'condition')?.split('.');
      const isLeftAlone =
        own.installed !== false || (condition !== undefined && at(value, 'renderedvalues', ...condition) !== true);
      state.idle.push({ name, namespace, isLeftAlone });
      continue;
    }
    const place = { ...whole, line: lineOfRelease(written, name) };
    const { data, error } = releaseSchema.safeParse({ ...defaults, kubeContext, ...own, namespace });
    if (data) state.releases.push({ ...data, place });
    for (const issue of error?.issues ?? []) {
      const isOwn = String(issue.path[0]) in own;
      report(isOwn ? `Release "${name}"` : 'helmDefaults', [issue], isOwn ? place : whole);
    }
  }
  const { error } = hooks.safeParse(objectsAt(value, 'hooks'));
  if (error) report('hooks', error.issues, whole);
  if (problems.length > 0) throw new WaybillError('invalid-source', distinct(problems));
  return state;
}
