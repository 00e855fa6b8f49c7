// Carries out a plan on machines: one after the other, and no further than the first failure.
import { versionOfApp, type BundledApp } from '../bundle/app.js';
import { folderOf } from '../bundle/installation.js';
import { AppFolder, type Placed } from '../deployers/files.js';
import { commandVariables } from '../rollout/commands/plan.js';
import type { Desired } from '../plan/desired.js';
import type { MachinesObservation } from '../plan/observation.js';
import { isRetirement, stepsOf, type CommandStep, type Plan, type Step } from '../plan/plan.js';
import { optionsOfApp } from '../plan/release.js';
import { done, joinResults, secondsOf, type AppResult, type Results, type StepResult } from '../plan/results.js';
import type { Executor } from '../plan/target.js';
import { info } from '../system/context.js';
import { prefixed, settle, type WaybillError } from '../system/errors.js';
import { parseJson, stringAt } from '../system/json.js';
import type { Machines } from './access.js';

const COMMAND = `
cd "$1"
systems=$2
shift 2
case " $systems " in "  " | *" $(uname -s | tr A-Z a-z) "*) exec env "$@" </dev/null ;; esac`;

/** The steps for one app's folder on one machine. */
interface Job {
  app: string;
  folder: AppFolder;
  steps: Step[];
  wanted?: Placed;
}

interface JobResult {
  job: Job;
  steps: StepResult[];
  milliseconds: number;
  error?: WaybillError;
}

export function machinesExecutor(
  plan: Plan,
  desired: Desired,
  { folders }: MachinesObservation,
  access: Machines,
): Executor {
  const jobs = access.machines.flatMap((machine) =>
    folders
      .filter((each) => each.machine === machine.name)
      .map(({ installation, path, wanted }): Job => {
        const steps = plan.steps.filter(({ folder, host = machine.name }) => folder === path && host === machine.name);
        return { app: installation.app, folder: new AppFolder(machine, folderOf(installation)), steps, wanted };
      }),
  );
  return {
    prepare: () => Promise.resolve({}),

    async apply(revision) {
      const placing = jobs.filter(({ wanted }) => wanted);
      const ran = await inTurn(
        placing.filter(({ steps }) => stepsOf(steps, 'deployer').length > 0),
        async (job, report) => {
          const app = desired.apps.find(({ name }) => name === job.app);
          if (app) await place(job, app, revision, report, access);
        },
      );
      return { ...resultsOf(ran), apps: plan.apps.map(({ name }) => appResult(name, placing, ran)) };
    },

    /** Apps are removed only once every machine has the others. */
    async prune() {
      const ran = await inTurn(
        jobs.filter(({ wanted }) => !wanted),
        async (job, report) => {
          await retire(job, access);
          report(job.steps.map(done));
        },
      );
      return joinResults(resultsOf(ran), { steps: plan.steps.filter(({ folder }) => folder === undefined).map(done) });
    },
  };
}

type Report = (results: StepResult[]) => void;

async function inTurn(jobs: Job[], run: (job: Job, report: Report) => Promise<void>): Promise<JobResult[]> {
  const results: JobResult[] = [];
  for (const job of jobs) {
    const [start, steps] = [performance.now(), [] as StepResult[]];
    const error = await run(job, (more) => steps.push(...more)).then(
      () => undefined,
      (thrown: unknown) => prefixed(job.app, thrown),
    );
    results.push({ job, steps, milliseconds: performance.now() - start, error });
    if (error) break;
  }
  return results;
}

const resultsOf = (ran: JobResult[]): Results =>
  joinResults(...ran.map(({ steps, error }) => ({ steps, errors: error && [error] })));

function appResult(name: string, jobs: Job[], ran: JobResult[]): AppResult {
  const due = jobs.filter(({ app, steps }) => app === name && stepsOf(steps, 'deployer').length > 0);
  const own = ran.filter(({ job }) => job.app === name);
  const seconds = secondsOf(own.reduce((sum, { milliseconds }) => sum + milliseconds, 0));
  const result = { name, touched: own.length > 0, seconds };
  const steps = own.flatMap((each) => each.steps);
  const failedInCommand = steps.at(-1)?.outcome === 'failed';
  const stoppedEarly = (failedInCommand && steps.every(({ step }) => step.type === 'command')) || undefined;
  if (own.some(({ error }) => error)) return { ...result, outcome: 'failed', stoppedEarly };
  return { ...result, outcome: own.length < due.length ? 'skipped' : due.length > 0 ? 'deployed' : 'unchanged' };
}

async function place(
  { folder, steps, wanted = new Map() }: Job,
  app: BundledApp,
  revision: number,
  report: Report,
  access: Machines,
) {
  const { release, options, context } = access;
  const name = await folder.upload(wanted, revision, release.owner);
  const variables = Object.entries(commandVariables(app, release)).map((pair) => pair.join('='));
  const runAll = async (when: CommandStep['when']) => {
    for (const step of stepsOf(steps, 'command').filter((each) => each.when === when)) {
      const { run, os = [] } = step.command;
      const how = {
        showAs: `${app.name}: ${when}`,
        what: `The ${when} command ${run[0] ?? ''}`,
        timeout: optionsOfApp(app.entry, options).timeout,
        hasLifeline: true,
      };
      const args = [`${folder.path}/revisions/${name}`, os.join(' '), ...variables, ...run];
      const { error } = await settle([folder.machine.sh(COMMAND, args, how)]);
      report([{ step, outcome: error ? 'failed' : 'done' }]);
      if (error) throw error;
    }
  };
  await runAll('before');
  await folder.switchTo(name);
  report(steps.filter(({ type }) => type !== 'command').map(done));
  await runAll('after');
  await folder.finish(versionOfApp(app), options.historyLimit);
  info(context, `${app.name}: in place on ${folder.machine.name}.`);
}

function retire({ folder, steps }: Job, { release }: Machines): Promise<void> {
  const step = steps.find(isRetirement);
  if (step?.action !== 'handBack') return folder.remove(release.owner);
  const previous = parseJson(step.previous ?? '');
  const [owner, link, finished] = ['owner', 'link', 'finished'].map((field) => stringAt(previous, field));
  return folder.handBack(release.owner, { owner, link, finished });
}
