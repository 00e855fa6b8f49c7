import path from 'node:path';
import type { BundledApp } from '../../bundle/app.js';
import type { ClusterApp } from '../../cluster/access.js';
import { recording, type AppRun } from '../../cluster/apply/run.js';
import { timeLeft } from '../../deployers/retry.js';
import { kubeconfigOf } from '../../deployers/tool.js';
import { inTurn } from '../../deployers/turns.js';
import { failure } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { findProgram, inheritedEnvironment, programError, run } from '../../system/programs.js';
import { withTempFolder } from '../../system/temp.js';
import { commandVariables, type CommandsPhase, type CommandStep } from './plan.js';

export async function runCommands({ steps }: CommandsPhase, appRun: AppRun, app: ClusterApp): Promise<void> {
  for (const step of steps.filter(isForThisSystem))
    await recording(step, appRun, () => runCommand(step, appRun.planned.bundled, app));
}

function isForThisSystem({ command }: CommandStep): boolean {
  const system = process.platform === 'win32' ? 'windows' : process.platform;
  return command.os?.some((each) => each === system) ?? true;
}

/** Runs a command on this machine, with the deploy's own cluster as its kubeconfig. */
async function runCommand({ when, command }: CommandStep, bundled: BundledApp, app: ClusterApp): Promise<void> {
  const { context } = app;
  const [name = '', ...args] = command.run;
  const program = findProgram(context.env, name);
  if (!program) throw failure('program-failed', `The ${when} command needs ${name}, which is not on PATH. Install it.`);
  await withTempFolder(context.tmp, async (folder) => {
    writeTree(folder, [['kubeconfig', kubeconfigOf(app, bundled.entry.namespace)]]);
    const own = { ...commandVariables(bundled, app.release), KUBECONFIG: path.join(folder, 'kubeconfig') };
    const env = { ...inheritedEnvironment(context.env), ...own };
    const result = await inTurn(app, true, async () => {
      await app.client.confirmWritable();
      return run(context, program, args, {
        env,
        showAs: `${bundled.name}: ${when}`,
        timeout: timeLeft(app),
        endsWithLock: true,
      });
    });
    if (result.code !== 0) throw programError(`The ${when} command ${name}`, result);
  });
}
