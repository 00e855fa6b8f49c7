import { existsSync, readFileSync } from 'node:fs';
import type { Context, Environment } from '../system/context.js';
import { WaybillError } from '../system/errors.js';
import { at, objectsAt, parseJson, stringAt, toJson, type Json, type JsonObject } from '../system/json.js';
import { redact, registerSecret } from '../system/redact.js';
import { fetchUrl } from './http/fetch.js';

/** The workflow run that this process is part of. */
export interface WorkflowRun {
  server: string;
  repository: string;
  id: string;
  attempt: number;
  url: string;
}

export function currentRun(env: Environment): WorkflowRun | undefined {
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  if (!repository || !id) return undefined;
  const server = env.GITHUB_SERVER_URL || 'https://github.com';
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1;
  return { server, repository, id, attempt, url: `${server}/${repository}/actions/runs/${id}/attempts/${attempt}` };
}

/** The payload of the event that started this run. */
export function currentEvent({ GITHUB_EVENT_PATH: file }: Environment): Json | undefined {
  return file && existsSync(file) ? parseJson(readFileSync(file)) : undefined;
}

/** Whether this run is for a pull request from a fork. */
export function isForksRun(env: Environment): boolean {
  const request = at(currentEvent(env), 'pull_request');
  return at(request, 'head', 'repo', 'id') !== at(request, 'base', 'repo', 'id');
}

export class GitHubError extends WaybillError {
  constructor(
    readonly status: number,
    readonly said: string,
  ) {
    super('service-failed', { message: `GitHub answered ${status}: ${said}` });
  }

  /** GitHub answers 403 both for a missing permission and for a spent rate limit. */
  get lacksPermission(): boolean {
    return this.status === 403 && !/rate limit/i.test(this.said);
  }
}

/** GitHub's REST API. */
export class GitHub {
  private readonly base: string;

  constructor(
    private readonly context: Context,
    private readonly token: string,
  ) {
    this.base = (context.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
    registerSecret(token);
  }

  async request(method: string, route: string, body?: JsonObject): Promise<Json | undefined> {
    return (await this.call(method, this.base + route, body)).data;
  }

  /** The items of every page of a list. `key` names the field that holds them, where the page is not an array. */
  async *list(route: string, key?: string): AsyncGenerator<JsonObject> {
    let url: string | undefined = `${this.base}${route}${route.includes('?') ? '&' : '?'}per_page=100`;
    while (url && new URL(url).origin === new URL(this.base).origin) {
      const { data, link } = await this.call('GET', url);
      yield* key === undefined ? objectsAt(data) : objectsAt(data, key);
      url = /<([^>]+)>;\s*rel="next"/.exec(link)?.[1];
    }
  }

  private async call(method: string, url: string, body?: JsonObject): Promise<{ data?: Json; link: string }> {
    const headers = {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${this.token}`,
      'content-type': 'application/json',
      'x-github-api-version': '2022-11-28',
    };
    const response = await fetchUrl(this.context, url, { method, headers, body: body && toJson(body) });
    const data = parseJson(response.body);
    if (response.status >= 300)
      throw new GitHubError(response.status, redact(stringAt(data, 'message') ?? 'no reason'));
    return { data, link: String(response.headers.link ?? '') };
  }
}
