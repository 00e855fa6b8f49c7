import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pack, unpack } from '../../bundle/archive.js';
import { currentRun, GitHub, GitHubError, isForksRun, type WorkflowRun } from '../../clients/github.js';
import { shareAuthorities } from '../../clients/http/authorities.js';
import { orAbort } from '../../system/cancellation.js';
import { badInput, failure, messageOf } from '../../system/errors.js';
import { readInput } from '../../system/files.js';
import { numberAt, stringAt } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { withTempFolder } from '../../system/temp.js';
import type { ArtifactLocation } from '../reference.js';
import type { Store, StoreContext } from '../store.js';
import { AFTER_A_RERUN, chooseArtifact, uniqueName, type Listed } from './names.js';

type ArtifactClient = (typeof import('@actions/artifact'))['default'];
type FindBy = NonNullable<Parameters<ArtifactClient['downloadArtifact']>[1]>['findBy'];

const ARCHIVE = 'bundle.waybill.tgz';

export const artifactStore: Store<ArtifactLocation> = {
  check: (location, context) => void runToWrite(location, context),

  async put(location, bundle, context) {
    const run = runToWrite(location, context);
    await withTempFolder(context.tmp, async (folder) => {
      const file = path.join(folder, ARCHIVE);
      writeFileSync(file, await pack(bundle.files));
      const name = uniqueName(location.name, bundle.digest, run.attempt);
      const options = { compressionLevel: 0, retentionDays: context.retentionDays };
      await withClient('upload', context, (client) => client.uploadArtifact(name, [file], folder, options));
    });
    return { store: 'artifact', name: location.name, run: run.id, repo: run.repository };
  },

  async get(reference, context) {
    const { store, name, pin } = reference;
    const own = ownRun(reference, context);
    if (own) {
      const { artifacts } = await withClient('list', context, (client) => client.listArtifacts());
      const files = await download(chooseArtifact(artifacts, name, pin, 'this run').id, undefined, context);
      return {
        files,
        location: { store, name, run: own.id, repo: own.repository },
        custody: isForksRun(context.env) ? 'fork' : 'same-run',
      };
    }
    const { run = context.env.GITHUB_RUN_ID, repo = context.env.GITHUB_REPOSITORY } = reference;
    const { token } = context;
    if (!run || !repo) throw badInput(`Outside its workflow run, write artifact://${name}?run=ID&repo=OWNER/NAME.`);
    if (!token)
      throw badInput('An artifact of another run needs a token with "actions: read". Give --token or GITHUB_TOKEN.');
    const { artifacts, isFork } = await listRun(repo, run, token, context);
    const { id } = chooseArtifact(artifacts, name, pin, `run ${run} of ${repo}`);
    const [repositoryOwner = '', repositoryName = ''] = repo.split('/');
    const files = await download(id, { token, repositoryOwner, repositoryName, workflowRunId: Number(run) }, context);
    return { files, location: { store, name, run, repo }, custody: isFork ? 'fork' : 'remote' };
  },
};

/** The current run, if the location is in it and the runner gave this process its token, as it does for actions only. */
function ownRun({ run, repo }: ArtifactLocation, { env }: StoreContext): WorkflowRun | undefined {
  const own = env.ACTIONS_RUNTIME_TOKEN ? currentRun(env) : undefined;
  const isHere =
    own && (run ?? own.id) === own.id && (repo ?? own.repository).toLowerCase() === own.repository.toLowerCase();
  return isHere ? own : undefined;
}

function runToWrite(location: ArtifactLocation, context: StoreContext): WorkflowRun {
  const run = ownRun(location, context);
  if (!run) throw badInput('Only the Action can write an artifact, and only to its own run. Choose another store.');
  return run;
}

function download(id: number, findBy: FindBy, context: StoreContext) {
  return withTempFolder(context.tmp, async (folder) => {
    await withClient('download', context, (client) => client.downloadArtifact(id, { path: folder, findBy }));
    return unpack(readInput(context, path.join(folder, ARCHIVE), LIMITS.packedBundleBytes));
  });
}

async function withClient<T>(verb: string, context: StoreContext, task: (client: ArtifactClient) => Promise<T>) {
  shareAuthorities(context.env);
  const { default: client } = await import('@actions/artifact');
  try {
    return await orAbort(task(client), context.signal);
  } catch (error) {
    context.signal.throwIfAborted();
    const isGone = verb === 'download' && /\b(404|410)\b|not found|no artifacts? found/i.test(messageOf(error));
    throw failure(
      'service-failed',
      `Cannot ${verb} the artifact: ${messageOf(error)}${isGone ? `\n${AFTER_A_RERUN}` : ''}`,
      error,
    );
  }
}

/** The artifacts of any run, through the REST API, and whether code from a fork made them. */
async function listRun(repo: string, run: string, token: string, context: StoreContext) {
  const github = new GitHub(context, token);
  const route = `/repos/${repo}/actions/runs/${run}`;
  try {
    const about = await github.request('GET', route);
    const artifacts: Listed[] = [];
    for await (const each of github.list(`${route}/artifacts`, 'artifacts')) {
      const expiredAt = each.expired === true ? (stringAt(each, 'expires_at') ?? '') : undefined;
      artifacts.push({ id: numberAt(each, 'id') ?? 0, name: stringAt(each, 'name') ?? '', expiredAt });
    }
    const isFork = numberAt(about, 'head_repository', 'id') !== numberAt(about, 'repository', 'id');
    return { artifacts, isFork };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (error.lacksPermission) {
      throw badInput(
        `The token may not read the artifacts of ${repo}. Give the job the permission "actions: read".`,
        undefined,
        error,
      );
    }
    if (error.status === 401)
      throw badInput('GitHub does not accept the token. Check that it has not expired.', undefined, error);
    if (error.status !== 404) throw error;
    throw badInput(
      `${repo} has no run ${run}, or the token cannot see that repository. Another repository needs a token of its own with "actions: read".`,
      undefined,
      error,
    );
  }
}
