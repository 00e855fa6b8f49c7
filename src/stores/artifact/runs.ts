import { GitHub, GitHubError } from '../../clients/github.js';
import { badInput } from '../../system/errors.js';
import { numberAt, stringAt } from '../../system/json.js';
import type { StoreContext } from '../store.js';
import type { Listed } from './names.js';

/** The artifacts of any run, through the REST API, and whether code from a fork made them. */
export async function listRun(repo: string, run: string, token: string, context: StoreContext) {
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
