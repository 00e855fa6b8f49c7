import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_NAMESPACE } from '../../bundle/names.js';
import { unlessEmpty } from '../../system/collections.js';
import { isWithin, shownPath, toPosix, type Context } from '../../system/context.js';
import { allOrProblems, badInput } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { sha256 } from '../../system/hash.js';
import type { App } from '../../config/model.js';
import { assertNoRandomSecrets, chartFinder } from './charts.js';
import {
  deployerOptions,
  deployHints,
  helmFlagsOf,
  parseCall,
  renderFlags,
  flagValuesOf,
  type DeployHints,
  type TemplateCall,
} from './flags.js';
import type { Programs, HelmfileScope } from './program.js';
import { parseState, type BuiltState, type HelmfileRelease, type State } from './state.js';
import { WrittenSources, valuesFilesOf } from './lookups.js';
import type { ValueTexts } from './secrets.js';

/** A release as an app, but for its name and needs, which depend on the other releases. */
export interface Resolved {
  release: HelmfileRelease;
  app: Omit<App, 'name' | 'needs'>;
  hints: DeployHints;
}

export interface ResolvedState {
  releases: Resolved[];
  idle: State['idle'];
}

/** Has helmfile go through one file for one environment, and makes a `helm` step of each thing that it asks of Helm. */
export function resolver(programs: Programs, root: string, context: Context) {
  const findChart = chartFinder(programs);
  const scratch = path.dirname(programs.folder);
  const relative = (file: string) => toPosix(path.relative(isWithin(scratch, file) ? scratch : root, file)) || '.';

  const resolveRelease = async (
    release: HelmfileRelease,
    call: TemplateCall,
    state: State,
    scope: HelmfileScope,
    findLookedUp: ValueTexts['findLookedUp'],
  ): Promise<Resolved> => {
    const flags = helmFlagsOf(call, release);
    const chart = await findChart(call, flags, release, state);
    const layers = flagValuesOf(flags, '--values').map((file) => readFileSync(file, 'utf8'));
    // helmfile's own names for them differ from run to run, which the cache would take for a change.
    const folder = path.join(
      programs.folder,
      'values',
      sha256([scope.environment, release.namespace, release.name].join()).slice(0, 16),
    );
    const files = layers.map((text, index) => [`${release.name}-${index + 1}.yaml`, text] as const);
    writeTree(folder, files);
    const secretValues = programs.secrets.within({
      findLookedUp,
      layers,
      pairs: ['--set', '--set-string'].flatMap((name) => flagValuesOf(flags, name)),
    });
    const options = {
      chart: relative(chart.file),
      releaseName: release.name,
      valuesFiles: files.map(([name]) => relative(path.join(folder, name))),
      set: flagValuesOf(flags, '--set'),
      kubeVersion: flagValuesOf(flags, '--kube-version').at(-1),
      apiVersions: unlessEmpty(flagValuesOf(flags, '--api-versions').flatMap((list) => list.split(','))),
      plainHttp: flags.some(({ name }) => name === '--plain-http') || undefined,
    };
    const isTemporary = isWithin(path.join(programs.folder, 'tmp'), chart.file);
    const hints = deployHints(flags, release);
    const app: Resolved['app'] = {
      rollbackOnFailure: hints.isAtomic || undefined,
      timeout: hints.timeout,
      folder: root,
      namespace: release.namespace ?? DEFAULT_NAMESPACE,
      steps: [{ name: 'helm', options, place: release.place }],
      deployer: { name: 'helm', options: deployerOptions(flags, release) },
      secretValues,
      cache: isTemporary || secretValues.length > 0 || flagValuesOf(flags, '--set-file').length > 0 ? false : undefined,
      prepared: {
        folder: scratch,
        helmSettings: programs.helmSettings,
        helmFlags: renderFlags(flags),
        chartUri: chart.uri,
        tools: { helmfile: programs.version },
      },
      place: release.place,
    };
    return { release, app, hints };
  };

  return async (scope: HelmfileScope, built: BuiltState[]): Promise<ResolvedState[]> => {
    if (built.length === 0) return [];
    const { calls } = await programs.helmfile(scope, ['template', '--skip-cleanup']);
    const templated = calls.filter(({ args, renders }) => args[0] === 'template' && !renders).map(parseCall);
    const callOf = (name: string, namespace?: string) =>
      templated.find(
        (call) => call.name === name && flagValuesOf(call.flags, '--namespace')[0] === (scope.namespace ?? namespace),
      );
    const isRendered = (name: string, namespace?: string) => callOf(name, namespace) !== undefined;
    const states = built.map((each) => parseState(each, { environment: scope.environment, isRendered }, context));
    const listed = states.flatMap(({ releases }) => releases.map(({ name, namespace }) => callOf(name, namespace)));
    const stray = templated.find((call) => !listed.includes(call));
    if (stray)
      throw badInput(
        `"helmfile build" does not list release "${stray.name}" as helmfile then renders it. Give it a name and a namespace that are the same in every run.`,
        { file: shownPath(context, scope.file) },
      );
    const names = [
      scope.environment,
      ...templated.flatMap((call) => [call.name, ...flagValuesOf(call.flags, '--namespace')]),
    ];
    const hidden = [...states.map(({ text }) => text), ...programs.secrets.values];
    const sources = new WrittenSources(states, names, hidden, context);
    const valuesFiles = states.flatMap((state) => state.releases.flatMap((each) => valuesFilesOf(each, state)));
    const resolveAll = (state: State) =>
      state.releases.map(async (release) => {
        const call = callOf(release.name, release.namespace) as TemplateCall;
        assertNoRandomSecrets(release, call.chart, calls, context);
        const used = valuesFilesOf(release, state);
        const findLookedUp = sources.finderFor(valuesFiles.filter((file) => !used.includes(file)));
        return resolveRelease(release, call, state, scope, findLookedUp);
      });
    return allOrProblems(
      states.map(async (state) => ({ releases: await allOrProblems(resolveAll(state)), idle: state.idle })),
    );
  };
}
