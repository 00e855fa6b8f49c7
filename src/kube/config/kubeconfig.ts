import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { isLoopback } from '../../clients/http/proxy.js';
import { mask, shownPath, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { sha256 } from '../../system/hash.js';
import { describePath, toJson } from '../../system/json.js';
import { plainOrBase64 } from '../../system/text.js';
import { some, suggest } from '../../system/words.js';
import { readYaml } from '../yaml/read.js';

/** kubectl treats an empty or null field as an absent one. */
const optional = <T extends z.ZodType>(type: T) =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), type.optional());
const text = optional(z.string());

const clusterSchema = z.looseObject({
  server: text,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': optional(z.boolean()),
  'disable-compression': optional(z.boolean()),
  'tls-server-name': text,
  'proxy-url': text,
  extensions: optional(z.array(z.object({ name: z.string(), extension: z.unknown() }))),
});

const execSchema = z.looseObject({
  apiVersion: text,
  command: z.string(),
  args: optional(z.array(z.string())),
  env: optional(z.array(z.object({ name: z.string(), value: z.string() }))),
  installHint: text,
  provideClusterInfo: optional(z.boolean()),
});

const userSchema = z.looseObject({
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  as: text,
  'as-uid': text,
  'as-groups': optional(z.array(z.string())),
  'as-user-extra': optional(z.record(z.string(), z.array(z.string()))),
  exec: optional(execSchema),
  'auth-provider': optional(z.object({ name: z.string(), config: optional(z.record(z.string(), z.string())) })),
});

const name = z.coerce.string();
const fileSchema = z.object({
  'current-context': optional(name),
  clusters: optional(z.array(z.object({ name, cluster: optional(clusterSchema) }))),
  users: optional(z.array(z.object({ name, user: optional(userSchema) }))),
  contexts: optional(z.array(z.object({ name, context: z.object({ cluster: name, user: optional(name) }) }))),
});

type KubeconfigFile = z.infer<typeof fileSchema> & { folder: string };
export type User = z.infer<typeof userSchema>;
export type ExecPlugin = z.infer<typeof execSchema>;

/** One cluster and one user of a kubeconfig, with absolute paths. */
export interface Connection {
  cluster: z.infer<typeof clusterSchema> & { server: string };
  user: User;
}

export interface KubeconfigOptions {
  /** A path, or the text itself, plain or in base64. */
  kubeconfig?: string;
  context?: string;
  /** The profile that has named that context, unless the user has. */
  contextOfProfile?: string;
}

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

const filesOf = ({ kubeconfig }: KubeconfigOptions, context: Context) =>
  kubeconfig ? [readGiven(kubeconfig, context)] : readAmbient(context);

export const contextsOf = (options: KubeconfigOptions, context: Context) =>
  filesOf(options, context).flatMap((file) => file.contexts?.map((each) => each.name) ?? []);

/** Finds the cluster and the credentials as kubectl does: where several files define a name, the first wins. */
export function loadConnection(options: KubeconfigOptions, context: Context): Connection {
  const files = filesOf(options, context);
  const contexts = files.flatMap((file) => file.contexts ?? []);
  const wanted = options.context ?? files.find((file) => file['current-context'])?.['current-context'];
  const names = contexts.map((each) => each.name);
  if (wanted === undefined) {
    if (names.length > 0) throw badInput(`The kubeconfig has no current context. Give --context: ${names.join(', ')}.`);
    return inCluster(context);
  }
  const chosen = contexts.find((each) => each.name === wanted)?.context;
  if (!chosen && options.contextOfProfile)
    throw badInput(
      `Profile ${options.contextOfProfile} is for context "${wanted}", which the kubeconfig lacks. Add it or, if its cluster has another name there, give --context${names.length > 0 ? `: ${some(names)}` : ''}.`,
    );
  if (!chosen) throw badInput(`The kubeconfig has no context "${wanted}". ${suggest(wanted, names)}`);

  const cluster = files.flatMap((file) => clusterIn(file, chosen.cluster))[0];
  const user = chosen.user === undefined ? {} : files.flatMap((file) => userIn(file, chosen.user))[0];
  if (!cluster?.server) throw badInput(`The kubeconfig has no server for cluster "${chosen.cluster}". Add it.`);
  if (!user)
    throw badInput(`The kubeconfig has no user "${chosen.user ?? ''}", which context "${wanted}" names. Add it.`);
  const server = cluster.server.includes('://') ? cluster.server : `https://${cluster.server}`;
  if (!URL.canParse(server))
    throw badInput(`The server of cluster "${chosen.cluster}" in the kubeconfig is not a URL.`);
  return { cluster: { ...cluster, server }, user };
}

function clusterIn({ clusters, folder }: KubeconfigFile, wanted: string) {
  const found = clusters?.find((each) => each.name === wanted)?.cluster;
  return found ? [{ ...found, 'certificate-authority': beside(folder, found['certificate-authority']) }] : [];
}

function userIn({ users, folder }: KubeconfigFile, wanted?: string): User[] {
  const entry = users?.find((each) => each.name === wanted);
  if (!entry) return [];
  const user = { ...entry.user };
  for (const key of ['tokenFile', 'client-certificate', 'client-key'] as const) user[key] = beside(folder, user[key]);
  if (user.exec && /[\\/]/.test(user.exec.command)) {
    user.exec = { ...user.exec, command: path.resolve(folder, user.exec.command) };
  }
  return [user];
}

const beside = (folder: string, file: string | undefined) => file && path.resolve(folder, file);

function readGiven(given: string, context: Context): KubeconfigFile {
  const isPlain = (content: string) => /\bclusters["']?\s*:/.test(content);
  const file = path.resolve(context.cwd, given);
  if (!given.includes('\n') && statOf(file)) return readFile(file, context);
  const content = plainOrBase64(given, isPlain);
  if (isPlain(content)) return parse(content, 'kubeconfig', context.cwd, context);
  const shown = /^[\w./\\:~ -]{1,200}$/.test(given) && /[./\\]/.test(given) ? ` "${given}"` : '';
  throw badInput(`The kubeconfig${shown} is neither an existing file nor a kubeconfig's text, plain or in base64.`);
}

function readAmbient(context: Context): KubeconfigFile[] {
  const listed = context.env.KUBECONFIG?.split(path.delimiter).filter(Boolean) ?? [];
  const paths = listed.length > 0 ? listed : [path.join(context.env.HOME ?? homedir(), '.kube', 'config')];
  const existing = paths.map((file) => path.resolve(context.cwd, file)).filter((file) => statOf(file));
  return existing.map((file) => readFile(file, context));
}

function readFile(file: string, context: Context): KubeconfigFile {
  return parse(readInput(context, file), shownPath(context, file), path.dirname(file), context);
}

function parse(content: Buffer | string, shown: string, folder: string, context: Context): KubeconfigFile {
  const [document] = readYaml(content, shown);
  const { data, error } = fileSchema.safeParse(document?.value ?? {});
  if (error) {
    const where = (error.issues[0]?.path ?? []) as (string | number)[];
    const message = `${describePath(where) || 'The kubeconfig'} is not valid. ${error.issues[0]?.message ?? ''}.`;
    throw badInput(message, document?.placeOf(where));
  }
  for (const { user } of data.users ?? []) {
    const provided = user?.['auth-provider']?.config ?? {};
    mask(context, [user?.token, user?.password, user?.['client-key-data'], provided['id-token']]);
  }
  return { ...data, folder };
}

function inCluster({ env }: Context): Connection {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  if (!host || !port || !statOf(`${SERVICE_ACCOUNT}/token`)) {
    throw badInput('There is no cluster to talk to. Give a kubeconfig, or set KUBECONFIG to an existing file.');
  }
  const server = `https://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return {
    cluster: { server, 'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt` },
    user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
  };
}

/**
 * Tells clusters apart before a release has a ledger there, with no right to read anything. A tunnel gets another port
 * each time, so on loopback the certificate authority alone counts.
 */
export function identityOf({ cluster }: Connection): string {
  const server = new URL(cluster.server);
  const authority = cluster['certificate-authority-data'] ?? readIfNamed(cluster['certificate-authority']);
  const host = authority && isLoopback(server) ? 'loopback' : server.host;
  return sha256(
    toJson([
      host,
      server.pathname.replace(/\/$/, ''),
      Buffer.from(authority ?? '', 'base64')
        .toString()
        .replace(/\s/g, ''),
    ]),
  );
}

const readIfNamed = (file: string | undefined) => file && readFileSync(file, 'base64');
