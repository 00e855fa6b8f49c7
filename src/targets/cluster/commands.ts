import path from 'node:path';
import { timeLeft, type AppContext } from '../../deployers/retry.js';
import { kubeconfigOf } from '../../deployers/tool.js';
import type { Release } from '../../release/release.js';
import type { ShippedApp } from '../../release/shipment.js';
import { failure, refusal } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { findProgram, inheritedEnvironment, programError, run } from '../../system/programs.js';
import { withTempFolder } from '../../system/temp.js';
import { indent } from '../../system/words.js';

/** Refuses, before anything has changed, a bundle that would run programs without leave. */
export function assertCommandsAllowed(apps: ShippedApp[], isAllowed: boolean): void {
  const commands = apps.flatMap(({ name, entry }) =>
    [...(entry.before ?? []), ...(entry.after ?? [])].map(({ run }) => `${name}: ${run.join(' ')}`),
  );
  if (commands.length === 0 || isAllowed) return;
  throw refusal(
    'commands-not-allowed',
    `The bundle runs commands. Review them, and pass --allow-commands:\n${indent(commands.join('\n'))}`,
  );
}

/** What a command is told about the deploy. */
export function commandVariables({ name, entry, bundle }: ShippedApp, release: Release): Record<string, string> {
  return {
    WAYBILL_NAME: release.name,
    WAYBILL_PROFILE: release.profile,
    WAYBILL_APP: name,
    WAYBILL_NAMESPACE: entry.namespace,
    WAYBILL_DIGEST: bundle.digest,
  };
}

/** Runs an app's commands on this machine, with the deploy's own cluster as their kubeconfig. */
export async function runCommands(app: ShippedApp, when: 'before' | 'after', work: AppContext): Promise<void> {
  const { context } = work;
  const system = process.platform === 'win32' ? 'windows' : process.platform;
  for (const command of app.entry[when] ?? []) {
    if (command.os && !command.os.some((each) => each === system)) continue;
    const [name = '', ...args] = command.run;
    const program = findProgram(context.env, name);
    if (!program)
      throw failure('program-failed', `The ${when} command needs ${name}, which is not on PATH. Install it.`);
    await work.client.confirmWritable();
    await withTempFolder(async (folder) => {
      writeTree(folder, [['kubeconfig', kubeconfigOf(work, app.entry.namespace)]]);
      const own = { ...commandVariables(app, work.release), KUBECONFIG: path.join(folder, 'kubeconfig') };
      const options = {
        env: { ...inheritedEnvironment(context.env), ...own },
        showAs: `${app.name}: ${when}`,
        timeout: timeLeft(work),
      };
      const result = await run(context, program, args, options);
      if (result.code !== 0) throw programError(`The ${when} command ${name}`, result);
    });
  }
}
