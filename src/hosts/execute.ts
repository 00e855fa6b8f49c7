// Carries out a plan on machines: one after the other, and no further than the first failure.
import { versionOfApp } from '../bundle/app.js';
import { folderOf } from '../bundle/installation.js';
import { AppFolder } from '../deployers/files.js';
import { pruneChanges } from '../plan/change.js';
import type { FolderPhase } from '../plan/phase.js';
import type { Plan, PlannedApp } from '../plan/plan.js';
import { done, joinResults, secondsOf, type AppResult, type Results, type StepResult } from '../plan/results.js';
import type { Executor } from '../plan/target.js';
import { commandVariables } from '../rollout/commands/plan.js';
import { ofType } from '../system/collections.js';
import { info } from '../system/context.js';
import { prefixed, settle, type WaybillError } from '../system/errors.js';
import { orderOf } from '../system/graph.js';
import { parseJson, stringAt } from '../system/json.js';
import type { Machines } from './access.js';

const COMMAND = `
cd "$1"
systems=$2
shift 2
case " $systems " in "  " | *" $(uname -s | tr A-Z a-z) "*) exec env "$@" </dev/null ;; esac`;

interface PhaseResult {
  phase: FolderPhase;
  steps: StepResult[];
  milliseconds: number;
  error?: WaybillError;
}

export function machinesExecutor(plan: Plan, access: Machines): Executor {
  /** Machine by machine. `run` adds to `steps` what it has done. */
  const walk = async (
    phases: FolderPhase[],
    run: (phase: FolderPhase, folder: AppFolder, steps: StepResult[]) => Promise<void>,
  ) => {
    const ran: PhaseResult[] = [];
    for (const machine of access.machines) {
      for (const phase of phases.filter((each) => each.machine === machine.name)) {
        const [start, steps] = [performance.now(), [] as StepResult[]];
        const { error } = await settle([run(phase, new AppFolder(machine, folderOf(phase.installation)), steps)]);
        ran.push({
          phase,
          steps,
          milliseconds: performance.now() - start,
          error: error && prefixed(phase.installation.app, error),
        });
        if (error) return ran;
      }
    }
    return ran;
  };
  return {
    prepare: () => Promise.resolve({}),
    async apply(revision) {
      const apps = new Map(plan.apps.map((app) => [app.name, app]));
      const order = orderOf(new Map(plan.apps.map(({ name, installation }) => [name, installation.needs])));
      const phases = order.flatMap((name) => ofType(apps.get(name)?.phases ?? [], 'folder'));
      const ran = await walk(phases, async (phase, folder, steps) => {
        const app = apps.get(phase.installation.app);
        if (app) await place(phase, { app, folder, revision, results: steps }, access);
      });
      return { ...resultsOf(ran), apps: plan.apps.map((app) => appResult(app, ran)) };
    },
    /** Apps are removed only once every machine has the others. */
    async prune() {
      const ran = await walk(ofType(plan.teardown, 'folder'), async (phase, folder, steps) => {
        await retire(phase, folder, access);
        steps.push(...[...phase.steps, ...phase.changes].map(done));
      });
      return joinResults(resultsOf(ran), { steps: pruneChanges(plan.changes).map(done) });
    },
  };
}

const resultsOf = (ran: PhaseResult[]): Results =>
  joinResults(...ran.map(({ steps, error }) => ({ steps, errors: error && [error] })));

function appResult({ name, phases }: PlannedApp, ran: PhaseResult[]): AppResult {
  const own = ran.filter(({ phase }) => phase.installation.app === name);
  const seconds = secondsOf(own.reduce((sum, { milliseconds }) => sum + milliseconds, 0));
  const result = { name, touched: own.length > 0, seconds };
  const steps = own.flatMap((each) => each.steps);
  const failedInCommand = steps.at(-1)?.outcome === 'failed';
  const stoppedEarly = (failedInCommand && steps.every(({ step }) => step.type === 'command')) || undefined;
  if (own.some(({ error }) => error)) return { ...result, outcome: 'failed', stoppedEarly };
  return { ...result, outcome: own.length < phases.length ? 'skipped' : phases.length > 0 ? 'deployed' : 'unchanged' };
}

async function place(
  { steps, changes, files = new Map() }: FolderPhase,
  { app, folder, revision, results }: { app: PlannedApp; folder: AppFolder; revision: number; results: StepResult[] },
  { release, options, context }: Machines,
): Promise<void> {
  const name = await folder.upload(files, revision, release.owner);
  const variables = Object.entries(commandVariables(app.bundled, release)).map((pair) => pair.join('='));
  for (const step of steps) {
    if (step.type === 'deployer') {
      await folder.switchTo(name);
      results.push(...[step, ...changes].map(done));
      continue;
    }
    const { run, os = [] } = step.command;
    const how = {
      showAs: `${app.name}: ${step.when}`,
      what: `The ${step.when} command ${run[0] ?? ''}`,
      timeout: app.times.timeout,
      hasLifeline: true,
    };
    const args = [`${folder.path}/revisions/${name}`, os.join(' '), ...variables, ...run];
    const { error } = await settle([folder.machine.sh(COMMAND, args, how)]);
    results.push({ step, outcome: error ? 'failed' : 'done' });
    if (error) throw error;
  }
  await folder.finish(versionOfApp(app.bundled), options.historyLimit);
  info(context, `${app.name}: in place on ${folder.machine.name}.`);
}

function retire({ steps }: FolderPhase, folder: AppFolder, { release }: Machines): Promise<void> {
  const [step] = ofType(steps, 'deployer');
  if (step?.action !== 'unadopt') return folder.remove(release.owner);
  const previous = parseJson(step.previous ?? '');
  const [owner, link, finished] = ['owner', 'link', 'finished'].map((field) => stringAt(previous, field));
  return folder.unadopt(release.owner, { owner, link, finished });
}
