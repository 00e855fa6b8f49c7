import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { InputOptions } from '../config/steps.js';
import { hasStructuredName } from '../secrets/text/embedded.js';
import { statOf, writeTree } from '../system/files.js';
import { inheritedEnvironment, programError, run, type RunOptions, type RunResult } from '../system/programs.js';
import { withTempFolder } from '../system/temp.js';
import { findTool, type Tool } from '../system/tools.js';
import type { StepContext } from './step.js';
import { readTree } from './tree.js';

/** A private copy of a step's inputs. What the step did not declare is not there, so the cache knows all that it read. */
export interface InputCopy {
  /** Everything that was copied lies below this. */
  root: string;
  /** Stands for the config's folder. */
  cwd: string;
  /** The variables that the step declared, and `WAYBILL_PROFILE`. */
  declared: Record<string, string>;
  /** The path of an input, from `cwd`. */
  pathOf: (given: string) => string;
  /** Puts a file of ours beside the inputs, and returns its path. */
  write: (name: string, content: string) => string;
  /** Runs a program in the copy, under the step's limits. Paths in its stderr are those of the sources. */
  attempt: (program: string, args: string[], options?: RunOptions) => Promise<RunResult>;
  /** The same, and it has to succeed. Returns its stdout. */
  run: (program: string, args: string[], options?: RunOptions) => Promise<Buffer>;
}

/** What programs need to run at all. None of them is a credential. */
const BASICS = ['PATH', 'Path', 'PATHEXT', 'SystemRoot', 'ComSpec'];

export function withInputCopy<T>(
  own: string[],
  options: InputOptions & { parent?: string },
  context: StepContext,
  task: (copy: InputCopy) => Promise<T>,
): Promise<T> {
  const { sources } = context;
  return withTempFolder(options.parent ?? context.tmp, async (folder) => {
    const patterns = [...own, ...(options.inputs ?? [])];
    const files = patterns.flatMap((pattern) => sources.match(pattern, context.place).paths);
    for (const pattern of patterns) await context.reads.note('path', pattern);
    const depth = Math.max(
      0,
      ...files.map(
        (file) =>
          sources
            .relative(file)
            .split('/')
            .filter((part) => part === '..').length,
      ),
    );
    const root = path.join(folder, 'inputs');
    const cwd = path.join(root, ...sources.folder.split(path.sep).slice(depth ? -depth : Infinity));
    mkdirSync(cwd, { recursive: true });
    for (const file of files) copy(file, path.join(cwd, sources.relative(file)), context);

    const declared = await declaredVariables(options.env ?? [], context);
    const basics = Object.entries(inheritedEnvironment(context.env)).filter(([name]) => BASICS.includes(name));
    const env = {
      ...Object.fromEntries(basics),
      HOME: folder,
      TMPDIR: folder,
      TEMP: folder,
      LANG: 'C.UTF-8',
      TZ: 'UTC',
      ...declared,
    };
    const shown = sources.shown(sources.resolve('.'));
    const attempt: InputCopy['attempt'] = async (program, args, more) => {
      const result = await run(context, program, args, {
        cwd,
        ...context.limits,
        ...more,
        env: { ...env, ...more?.env },
      });
      return {
        ...result,
        stderr: result.stderr
          .replaceAll(`file://${cwd}`, cwd)
          .replaceAll(cwd + path.sep, shown === '.' ? '' : `${shown}/`),
      };
    };
    return task({
      root,
      cwd,
      declared,
      pathOf: (given) => sources.relative(sources.resolve(given)),
      write: (name, content) => (
        writeTree(root, [[`.waybill/${name}`, content]], 0o644),
        path.join(root, '.waybill', name)
      ),
      attempt,
      async run(program, args, more) {
        const result = await attempt(program, args, more);
        if (result.code !== 0) throw programError(path.basename(program), result, 'render-failed', context.place);
        return result.stdout;
      },
    });
  });
}

/** The copies are readable by all, for a container's user. The folder above them is not. */
function copy(source: string, target: string, { secretInputs }: StepContext): void {
  const isFolder = statOf(source)?.isDirectory();
  const tree = isFolder ? readTree(source) : new Map([['', readFileSync(source)]]);
  const given = (name: string, content: Buffer) =>
    hasStructuredName(name) && !content.includes('{{') ? secretInputs.valuesFile(content) : secretInputs.file(content);
  if (isFolder) mkdirSync(target, { recursive: true });
  writeTree(
    target,
    [...tree].map(([name, content]) => [name, given(name || source, content)] as const),
  );
  for (const name of tree.keys())
    chmodSync(path.join(target, name), (statOf(path.join(source, name))?.mode ?? 0) & 0o100 ? 0o755 : 0o644);
}

async function declaredVariables(names: string[], context: StepContext): Promise<Record<string, string>> {
  const declared = Object.entries(inheritedEnvironment(context.env)).filter(([name]) => names.includes(name));
  for (const name of names) await context.reads.note('env', name);
  return { ...Object.fromEntries(declared), WAYBILL_PROFILE: context.profile.name };
}

/** A templater, noted as read. */
export async function useTool(name: string, context: StepContext, version?: string): Promise<Tool> {
  const tool = await findTool(name, { version, neededBy: `App "${context.app.name}"`, place: context.place }, context);
  await context.reads.note('tool', name);
  return tool;
}
