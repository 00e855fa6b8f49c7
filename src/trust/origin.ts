import { userInfo } from 'node:os';
import { checkoutOf } from '../clients/git/checkout.js';
import { currentRun } from '../clients/github.js';
import { unique, unlessEmpty } from '../system/collections.js';
import type { Context, Environment } from '../system/context.js';
import { ask } from '../system/programs.js';

/** Where a bundle was rendered, by its own account. */
export interface Origin {
  repository?: string;
  commit?: string;
  /** When the commit was made, and the start of the ids of its nearest ancestors. They put two renders in order. */
  committed?: string;
  ancestors?: string[];
  /** The first paragraph of the commit's message, and its author's name. */
  subject?: string;
  author?: string;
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

const ANCESTORS = 20;
const LONGEST_SUBJECT = 200;

/** The raw format names a commit's parents even in a shallow clone, which lacks them. */
function commitIn(log: string): Pick<Origin, 'commit' | 'committed' | 'ancestors' | 'subject' | 'author'> {
  const [head = ''] = log.split(/\n(?=commit )/);
  const subject = /\n\n((?: {4}.*\S.*\n?)+)/.exec(head)?.[1]?.replace(/\s+/g, ' ').trim();
  const seconds = /^committer .* (\d{1,11}) [+-]\d+$/m.exec(log)?.[1];
  return {
    commit: /^commit (\w+)/.exec(log)?.[1],
    subject: subject && Array.from(subject).slice(0, LONGEST_SUBJECT).join(''),
    author: /^author (.*?) </m.exec(head)?.[1],
    committed: seconds && new Date(Number(seconds) * 1000).toISOString(),
    ancestors: unlessEmpty(unique([...log.matchAll(/^parent (\w{12})/gm)].map(([, id = '']) => id))),
  };
}

/** Asks git about the folder of the sources, because a job may have checked out another commit than the one that started it. */
export async function findOrigin(folder: string, context: Context): Promise<Origin> {
  const { env } = context;
  const run = currentRun(env);
  const checkout = await checkoutOf(folder, context);
  const git = async (...args: string[]) => checkout && ask(context, 'git', args, folder);
  const [log, branch, changes] = await Promise.all([
    git('rev-list', '--format=raw', '--encoding=UTF-8', `--max-count=${ANCESTORS}`, 'HEAD', '--'),
    git('symbolic-ref', '--quiet', 'HEAD'),
    git('--no-optional-locks', 'status', '--porcelain', '--', ':/', ':(top,exclude)*.waybill.tgz'),
  ]);
  return {
    repository: checkout?.repository ?? (run && `${run.server}/${run.repository}`),
    ...(log ? commitIn(log) : { commit: env.GITHUB_SHA }),
    ref: branch ?? env.GITHUB_REF,
    dirty: changes === undefined ? undefined : changes !== '',
    workflow: env.GITHUB_WORKFLOW_REF || env.GITHUB_WORKFLOW,
    run: run?.url,
    actor: currentActor(env),
  };
}
