import { homedir } from 'node:os';
import path from 'node:path';
import type { Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { objectAt, parseJson, stringAt, type Json } from '../../system/json.js';
import { findProgram, programError, run } from '../../system/programs.js';
import { registerSecret } from '../../system/redact.js';
import { decodeText } from '../../system/text.js';

export type Login = { username: string; password: string } | { refreshToken: string };

/** Docker keeps the login for its own registry under this name. */
const DOCKER_HUB = 'https://index.docker.io/v1/';

/** The login for a registry: from Docker's or Podman's config and their helpers or, for GHCR, the GitHub token. */
export async function findLogin(
  registry: string,
  githubToken: string | undefined,
  context: Context,
): Promise<Login | undefined> {
  let login: Login | undefined;
  for (const config of configFiles(context)) login ??= await loginIn(config, registry, context);
  // An Enterprise Server's token is for that server alone.
  const isGitHubCom = /^(https:\/\/github\.com\/?)?$/i.test(context.env.GITHUB_SERVER_URL ?? '');
  if (registry === 'ghcr.io' && githubToken && isGitHubCom)
    login ??= { username: context.env.GITHUB_ACTOR ?? 'token', password: githubToken };
  if (login) registerSecret('password' in login ? login.password : login.refreshToken);
  return login;
}

function configFiles(context: Context): (Json | undefined)[] {
  const { DOCKER_CONFIG, HOME = homedir(), REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR } = context.env;
  const podman = REGISTRY_AUTH_FILE ?? (XDG_RUNTIME_DIR && path.join(XDG_RUNTIME_DIR, 'containers/auth.json'));
  const files = [path.join(DOCKER_CONFIG || path.join(HOME, '.docker'), 'config.json'), podman];
  return files.flatMap((file) => (file && statOf(file) ? [parseJson(decodeText(readInput(context, file)))] : []));
}

async function loginIn(config: Json | undefined, registry: string, context: Context): Promise<Login | undefined> {
  const name = registry === 'docker.io' ? DOCKER_HUB : registry;
  const helper = stringAt(config, 'credHelpers', name) ?? stringAt(config, 'credsStore');
  const fromHelper = helper && (await askHelper(helper, name, context));
  if (fromHelper) return fromHelper;
  const hostOf = (key: string) => key.replace(/^https?:\/\//, '').split('/')[0];
  const entry = Object.entries(objectAt(config, 'auths') ?? {}).find(([key]) =>
    [hostOf(name), registry].includes(hostOf(key)),
  )?.[1];
  const refreshToken = stringAt(entry, 'identitytoken');
  if (refreshToken) return { refreshToken };
  const pair = /^([^:]*):(.*)$/s.exec(Buffer.from(stringAt(entry, 'auth') ?? '', 'base64').toString());
  const [, username = stringAt(entry, 'username'), password = stringAt(entry, 'password')] = pair ?? [];
  return username && password ? { username, password } : undefined;
}

async function askHelper(helper: string, server: string, context: Context): Promise<Login | undefined> {
  const name = `docker-credential-${helper}`;
  const program = findProgram(context.env, name);
  if (!program) throw badInput(`Docker's config names ${name}, which is not on PATH. Install it.`);
  const result = await run(context, program, ['get'], { input: server, timeout: 60_000 });
  if (/credentials not found/i.test(result.stdout.toString() + result.stderr)) return undefined;
  if (result.code !== 0) throw programError(name, result);
  const [username = '', secret = ''] = ['Username', 'Secret'].map((field) => stringAt(parseJson(result.stdout), field));
  return !secret ? undefined : username === '<token>' ? { refreshToken: secret } : { username, password: secret };
}
