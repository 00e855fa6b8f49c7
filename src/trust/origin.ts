import { userInfo } from 'node:os';
import { checkoutOf } from '../clients/git/checkout.js';
import { currentRun } from '../clients/github.js';
import type { Context, Environment } from '../system/context.js';
import { ask } from '../system/programs.js';

/** Where a bundle was rendered, by its own account. */
export interface Origin {
  repository?: string;
  commit?: string;
  ref?: string;
  /** The working tree differed from the commit. */
  dirty?: boolean;
  workflow?: string;
  run?: string;
  actor?: string;
  /** The digest of the bundle that this one was made from. */
  parent?: string;
}

/** Who is running this command and, on GitHub, the address of the run. */
export const currentAuthor = (env: Environment) => ({ actor: currentActor(env), run: currentRun(env)?.url });

export function currentActor(env: Environment): string {
  const named = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || env.USER || env.USERNAME;
  try {
    return named || userInfo().username;
  } catch {
    // Containers often run with a user id that has no name.
    return 'unknown';
  }
}

/** Asks git about the folder of the sources, because a job may have checked out another commit than the one that started it. */
export async function findOrigin(folder: string, context: Context): Promise<Origin> {
  const { env } = context;
  const run = currentRun(env);
  const git = (...args: string[]) => ask(context, 'git', args, folder);
  const [checkout, commit, branch, changes] = await Promise.all([
    checkoutOf(folder, context),
    git('rev-parse', 'HEAD'),
    git('symbolic-ref', '--quiet', 'HEAD'),
    git('--no-optional-locks', 'status', '--porcelain', '--', ':/', ':(top,exclude)*.waybill.tgz'),
  ]);
  return {
    repository: checkout?.repository ?? (run && `${run.server}/${run.repository}`),
    commit: commit ?? env.GITHUB_SHA,
    ref: branch ?? env.GITHUB_REF,
    dirty: changes === undefined ? undefined : changes !== '',
    workflow: env.GITHUB_WORKFLOW_REF || env.GITHUB_WORKFLOW,
    run: run?.url,
    actor: currentActor(env),
  };
}
