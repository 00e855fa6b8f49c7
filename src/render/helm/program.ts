import path from 'node:path';
import type { Context } from '../../system/context.js';
import { WaybillError } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { findProgram, HELM_TUNING, programError, run, withoutCluster } from '../../system/programs.js';
import { redact, withoutCredentials } from '../../system/redact.js';
import { useTool } from '../input-copy.js';
import type { StepContext } from '../step.js';

/** Runs Helm, and returns what it printed. `what` says in an error what was being done. */
export type Helm = (what: string, args: string[], env?: Record<string, string>) => Promise<string>;

/** Helm with no way to a cluster, and with its caches in `folder`. */
export async function offlineHelm(folder: string, context: StepContext): Promise<Helm> {
  const { app } = context;
  const version = app.deployer.name === 'helm' ? app.deployer.options.version : undefined;
  const env = { ...context.env, ...app.prepared?.helmSettings };
  const tool = useTool('helm', context, version);
  // Helm takes as long to tell its version as to render a small chart, so the two run side by side.
  tool.catch(() => undefined);
  const helm = helmWithoutCluster(findProgram(context.env, 'helm') ?? (await tool).path, folder, { ...context, env });
  return (...args) => helm(...args).finally(() => tool);
}

export function helmWithoutCluster(
  program: string,
  folder: string,
  context: Context & Partial<Pick<StepContext, 'place' | 'limits'>>,
): Helm {
  const { place } = context;
  writeTree(folder, [['no-cluster', '']]);
  const own = { KUBECONFIG: path.join(folder, 'no-cluster'), KUBECACHEDIR: path.join(folder, 'discovery') };
  return async (what, args, more) => {
    const result = await run(context, program, args, {
      ...context.limits,
      env: { ...HELM_TUNING, ...withoutCluster(context.env), ...own, ...more },
    });
    if (result.code === 0) return result.stdout.toString();
    // Helm says this in passing, and then fails for want of the repository's index.
    const [, name, address = name, reason] =
      UNREACHABLE.exec(args[0] === 'dependency' ? result.stdout.toString() : '') ?? [];
    if (address && /no cached repo/.test(result.stderr)) {
      const message = `The chart repository ${address} cannot be reached: ${reason ?? ''}. Check its address, the network and your login.`;
      throw new WaybillError('service-failed', { message: redact(message.replace(/\S+/g, withoutCredentials)), place });
    }
    const stderr = withoutQuotedInput(result.stderr.replace(/\n+Use --debug flag.*/, ''));
    throw programError(what, { ...result, stderr }, args[0] === 'template' ? 'render-failed' : 'program-failed', place);
  };
}

const UNREACHABLE = /Unable to get an update from the "(.*?)" chart repository(?: \((.*)\))?:\s+(.*)/;

const QUOTE_IT = 'A value was probably read as YAML. Pass it through "quote" in the template.';
const ESCAPE_IT = 'With --set, a comma starts another key. Write \\, for a comma in a value, or use --set-literal.';

/**
 * The errors of Helm's YAML and --set parsers that quote a piece of their input. That can be any part of a secret value,
 * which no search for the whole value finds. Each pattern has the piece after its first group.
 */
const QUOTING_ERRORS: [pattern: RegExp, remedy: string][] = [
  [/(unknown anchor ').*(?=' referenced)/g, QUOTE_IT],
  [/(anchor ').*(?=' value contains itself)/g, QUOTE_IT],
  [/(cannot (?:decode|unmarshal) !!\w+ `)[^]*?(?=` (?:as a|into) )/g, QUOTE_IT],
  [/(invalid map key: |unsupported map key of type: ).*/g, QUOTE_IT],
  [/(failed parsing --set[\w-]* data: [^"\n]*").*(?=")/g, ESCAPE_IT],
];

/** Helm's error without those pieces, and with what to do instead. */
function withoutQuotedInput(stderr: string): string {
  const found = QUOTING_ERRORS.filter(([pattern]) => stderr.search(pattern) >= 0);
  const hidden = found.reduce((text, [pattern]) => text.replace(pattern, '$1***'), stderr);
  return [hidden, ...new Set(found.map(([, remedy]) => remedy))].join('\n');
}
