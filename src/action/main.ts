import { randomUUID } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { exitCodeOf, problemsOf, type Result } from '../commands/results.js';
import { COMMANDS } from '../commands/table.js';
import { cancelOnSignals } from '../system/cancellation.js';
import type { Context, Environment } from '../system/context.js';
import { debugError, runnerWantsDebug } from '../system/debug.js';
import { asWaybillError, describeProblem, EXIT, failure, type Problem } from '../system/errors.js';
import { fileReason } from '../system/files.js';
import { toJson } from '../system/json.js';
import { useWatchdog } from '../system/processes/supervisor.js';
import { title, troubleshootingLinks, type Block } from '../views/blocks.js';
import { viewOf } from '../views/index.js';
import { asText, blockText, coloured, inert, uncoloured } from '../views/text.js';
import { readInputs } from './inputs.js';
import { toolInstaller } from './install-tool.js';
import { annotate, JobLog } from './log.js';
import { asMarkdown } from './markdown.js';
import { outputsOf } from './outputs.js';
import { actionCache } from './render-cache.js';

/** Runs the Action and returns its exit code. */
export async function runAction(entry: string, env: Environment): Promise<number> {
  useWatchdog(entry, env);
  const log = new JobLog();
  const logging = { emit: log.emit, debug: runnerWantsDebug(env) };
  try {
    const { command, options } = readInputs(env);
    logging.debug ||= options.debug;
    const context: Context = {
      host: 'action',
      cwd: process.cwd(),
      tmp: tmpdir(),
      entry,
      env,
      signal: cancelOnSignals(),
      ...logging,
    };
    const installTool = toolInstaller(options.toolMirror, context);
    const runCommand = await command.load();
    const running = runCommand(options, { ...context, installTool, openCache: actionCache(context) });
    const result = await running.finally(() => log.finish());
    const view = viewOf(result);
    core.info(result.type === 'objects' ? inert(result.data.yaml) : asText(view, env.NO_COLOR ? uncoloured : coloured));
    const unwritten = setOutputs(result, env);
    report(view, [...problemsOf(result), ...unwritten], env);
    if ('failOnChange' in result && command === COMMANDS.diff && !options.noComment) {
      await (await import('./comment.js')).commentOnPullRequest(result.data, view, options.token, context);
    }
    const code = exitCodeOf(result);
    if (code === EXIT.changed)
      core.error(
        `${'failIfUnhealthy' in result ? 'Not every app is healthy' : 'The diff found changes'}, and "exit-code" is set.`,
      );
    return unwritten.length > 0 ? EXIT.failed : code;
  } catch (thrown) {
    debugError(logging, thrown);
    const { kind, code, problems } = asWaybillError(thrown);
    const refused = code === 'frozen' ? 'Waybill was stopped by a freeze' : 'Waybill refused the bundle';
    report([title(kind === 'refused' ? refused : 'Waybill failed', 'bad')], problems, env);
    return EXIT[kind];
  }
}

/** Later steps depend on the outputs, so the problems that this returns fail the step. */
function setOutputs(result: Result, env: Environment): Problem[] {
  const file = path.join(env.RUNNER_TEMP || tmpdir(), `waybill-result-${randomUUID()}.json`);
  try {
    writeFileSync(file, toJson(result.data, 2));
    for (const [name, value] of outputsOf(result, file)) core.setOutput(name, value);
    return [];
  } catch (error) {
    return failure(
      'output-failed',
      `The step has done its work, but its outputs cannot be written: ${fileReason(error)}`,
    ).problems;
  }
}

/** Annotates the problems, and writes the summary with them just below its title. */
function report(view: Block[], problems: Problem[], env: Environment): void {
  for (const problem of problems) annotate('error', problem);
  const links = troubleshootingLinks(problems);
  for (const link of links) core.info(blockText(link, uncoloured));
  const shown = [...problems.map((problem): Block => ({ type: 'problem', text: describeProblem(problem) })), ...links];
  try {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, asMarkdown(view.toSpliced(1, 0, ...shown)));
  } catch (error) {
    annotate('warning', { message: `The job summary cannot be written: ${fileReason(error)}` });
  }
}
