import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { addressSchema, portSchema, userSchema, type Host } from '../../clients/ssh/host.js';
import type { Destination } from '../../clients/ssh/machine.js';
import { readYaml } from '../../kube/yaml/read.js';
import { own } from '../../system/collections.js';
import { shownPath, type Context, type Environment } from '../../system/context.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { stringAt } from '../../system/json.js';
import { schemaProblems } from '../../system/schema.js';
import { decodeText } from '../../system/text.js';

export const K0S_DATA_FOLDER = '/var/lib/k0s';

const connection = {
  address: addressSchema,
  user: userSchema.nullish(),
  port: portSchema.nullish(),
  keyPath: z.string().nullish(),
};
const sshSchema = z.object({ ...connection, bastion: z.object(connection).nullish() });
const openSshSchema = sshSchema.extend({
  configPath: z.string().nullish(),
  options: z
    .record(
      z.string().regex(/^[A-Za-z]\w*$/, 'Give the name of an ssh option.'),
      z.union([z.string(), z.number(), z.boolean()]).nullable(),
    )
    .nullish(),
});
const hostSchema = z.object({
  role: z.enum(['controller', 'controller+worker', 'single', 'worker']),
  dataDir: z.string().nullish(),
  installFlags: z.array(z.string()).nullish(),
  reset: z.boolean().nullish(),
  ssh: sshSchema.nullish(),
  openSSH: openSshSchema.nullish(),
  localhost: z.object({ enabled: z.boolean().nullish() }).nullish(),
});
const clusterSchema = z.object({ spec: z.object({ hosts: z.array(hostSchema) }) });

/** The controllers of a `k0sctl.yaml`, each with its data folder. */
export function readControllers(given: string, context: Context): Destination[] {
  const file = path.resolve(context.cwd, given);
  const shown = shownPath(context, file);
  const text = substitute(decodeText(readInput(context, file)), context.env);
  const document = readYaml(text, shown).find(({ value }) => stringAt(value, 'kind')?.toLowerCase() === 'cluster');
  if (!document) throw badInput('This is not a k0sctl config: it has no "kind: Cluster".', { file: shown });
  const { data, error } = clusterSchema.safeParse(document.value);
  if (error) throw new WaybillError('invalid-source', schemaProblems(error, document.value, document.placeOf));

  const existing = (written: string) => {
    const expanded = written.replace(/^~(?=[\\/])/, () => context.env.HOME ?? homedir());
    return [context.cwd, path.dirname(file)].map((base) => path.resolve(base, expanded)).find(statOf);
  };
  const openSshOf = ({ configPath, options }: z.infer<typeof openSshSchema>, index: number): Partial<Host> => {
    const configFile = configPath ? existing(configPath) : undefined;
    if (configPath && !configFile)
      throw badInput(
        `There is no ssh config ${configPath}. Check the path.`,
        document.placeOf(['spec', 'hosts', index, 'openSSH', 'configPath']),
      );
    const settings = Object.entries(options ?? {}).flatMap(([name, value]) =>
      value === null ? [] : [[name, value === true ? 'yes' : value === false ? 'no' : String(value)] as const],
    );
    return { configFile, options: Object.fromEntries(settings) };
  };
  const hostOf = ({ address, user, port, keyPath, bastion }: z.infer<typeof sshSchema>, usualUser?: string): Host => {
    return {
      address,
      user: user ?? usualUser,
      port: port ?? undefined,
      keyFile: keyPath ? existing(keyPath) : undefined,
      bastion: bastion ? hostOf(bastion, usualUser) : undefined,
    };
  };
  const controllers = data.spec.hosts.flatMap(
    ({ role, reset, ssh, openSSH, localhost, dataDir, installFlags }, index) => {
      if (role === 'worker' || reset) return [];
      const folder =
        dataDir || /--data-dir[= ]+["']?([^\s"']+)/.exec(installFlags?.join(' ') ?? '')?.[1] || K0S_DATA_FOLDER;
      const host = ssh
        ? hostOf(ssh, 'root')
        : openSSH
          ? { ...hostOf(openSSH), ...openSshOf(openSSH, index) }
          : undefined;
      if (host ?? localhost?.enabled) return [{ host, folder }];
      throw badInput(
        'This controller has no "ssh", "openSSH" or "localhost". Add one.',
        document.placeOf(['spec', 'hosts', index]),
      );
    },
  );
  if (controllers.length === 0)
    throw badInput('The cluster has no controller. Check the roles.', document.placeOf(['spec', 'hosts']));
  return controllers;
}

/** `$NAME`, `${NAME}`, `${NAME:-default}` and its kin, and `$$` for a dollar, as k0sctl has them. */
function substitute(text: string, env: Environment): string {
  const pattern = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?:(:?)([-=+])([^}\n]*))?\})/g;
  return text.replace(
    pattern,
    (_, bare?: string, braced?: string, colon?: string, operator?: string, word?: string) => {
      const name = bare ?? braced;
      if (name === undefined) return '$';
      const value = own(env, name);
      const isSet = colon ? Boolean(value) : value !== undefined;
      const other = () => substitute(word ?? '', env);
      return operator === '+' ? (isSet ? other() : '') : isSet ? (value ?? '') : other();
    },
  );
}
