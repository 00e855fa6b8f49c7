import type { Context } from '../system/context.js';
import { DIFF_OF_SOURCES, POLICY_OPTIONS, type OptionName, type Options } from './options.js';
import type { Result } from './results.js';

export interface Command {
  about: string;
  /** The option that the CLI takes as its argument. */
  argument?: OptionName;
  /** It changes nothing, so a guard that it does not use can do no harm. */
  readsOnly?: true;
  required: OptionName[];
  options: OptionName[];
  /** Commands are loaded on demand, so that none pays for the libraries of another, and help for none at all. */
  load: () => Promise<(options: Options, context: Context) => Promise<Result>>;
}

const SOURCES: OptionName[] = [
  'name',
  'namespace',
  'preview',
  'profile',
  'image',
  'build-artifacts',
  'cluster',
  'pin-images',
  'values',
  'set',
  'set-literal',
  'local',
  'strict',
  'no-cache',
];
const FETCH: OptionName[] = [...POLICY_OPTIONS, 'allow-unverified', 'token', 'plain-http'];
const CLUSTER: OptionName[] = [
  'kubeconfig',
  'context',
  'host',
  'k0sctl',
  'data-dir',
  'target-dir',
  'ssh-key',
  'known-hosts',
];
const MANIFESTS: OptionName[] = ['name', 'namespace', 'config'];
const RELEASE: OptionName[] = ['namespace', 'profile', ...CLUSTER];
const REMOVE: OptionName[] = ['no-wait', 'timeout', 'prune-kind', 'lock-timeout', 'lock-ttl', 'tool-mirror'];
const REVISE: OptionName[] = [
  ...REMOVE,
  'grace',
  'stable-for',
  'adopt',
  'history-limit',
  'unseal-key',
  'allow-commands',
];
const DEPLOY: OptionName[] = [
  'app',
  ...CLUSTER,
  'rollback-on-failure',
  'prometheus',
  'prometheus-token',
  'expires',
  'skip-older',
  'override-freeze',
  ...REVISE,
];

/** The CLI's subcommands, which are also the Action's modes. */
export const COMMANDS = {
  render: {
    about: 'Renders sources into a bundle.',
    argument: 'source',
    required: [],
    options: [
      ...SOURCES,
      'app',
      'to',
      'secrets',
      'seal-to',
      'sign-key',
      'keyless',
      'allow-commands',
      'skip-commands',
      'retention-days',
      'tool-mirror',
      ...FETCH,
      ...CLUSTER,
    ],
    load: async () => (await import('./render/index.js')).renderCommand,
  },
  deploy: {
    about: 'Verifies a bundle, deploys it, and waits until its apps are healthy.',
    argument: 'bundle',
    required: ['bundle'],
    options: ['profile', 'preview', 'plan', ...DEPLOY, 'require-deployed', 'record-deployment', ...MANIFESTS, ...FETCH],
    load: async () => (await import('./deploy.js')).deployCommand,
  },
  diff: {
    about: 'Shows what a deploy would change, or what has changed since a commit.',
    readsOnly: true,
    argument: 'bundle',
    required: ['bundle'],
    options: [
      'profile',
      'preview',
      'app',
      'against',
      'base',
      ...DIFF_OF_SOURCES,
      'tool-mirror',
      'exit-code',
      'no-comment',
      ...CLUSTER,
      'adopt',
      'no-wait',
      'skip-older',
      'override-freeze',
      'prune-kind',
      'unseal-key',
      ...MANIFESTS,
      ...FETCH,
    ],
    load: async () => (await import('./diff.js')).diffCommand,
  },
  inspect: {
    about: 'Verifies a bundle, and shows what it holds and where it came from.',
    readsOnly: true,
    argument: 'bundle',
    required: ['bundle'],
    options: ['profile', 'app', 'objects', 'show-secrets', 'unseal-key', ...FETCH, ...CLUSTER],
    load: async () => (await import('./inspect.js')).inspectCommand,
  },
  promote: {
    about: 'Copies a bundle to another store or tag, with its digest and signature.',
    argument: 'bundle',
    required: ['bundle', 'to'],
    options: ['to', 'secrets', 'retention-days', ...FETCH, ...CLUSTER],
    load: async () => (await import('./promote.js')).promoteCommand,
  },
  list: {
    about: 'Lists the releases in a cluster, with their health.',
    readsOnly: true,
    required: [],
    options: ['namespace', ...CLUSTER],
    load: async () => (await import('./list.js')).listCommand,
  },
  status: {
    about: 'Shows what each app runs in each profile, and whether it is healthy.',
    readsOnly: true,
    argument: 'name',
    required: ['name'],
    options: ['app', 'exit-code', 'unseal-key', ...RELEASE],
    load: async () => (await import('./status.js')).statusCommand,
  },
  history: {
    about: "Lists a release's revisions, with who changed what.",
    readsOnly: true,
    argument: 'name',
    required: ['name'],
    options: ['app', ...RELEASE],
    load: async () => (await import('./history.js')).historyCommand,
  },
  rollback: {
    about: 'Restores an earlier revision of a release or an app, from a copy in the cluster.',
    argument: 'name',
    required: ['name'],
    options: [
      'app',
      'to-revision',
      'to-digest',
      'dry-run',
      'plan',
      ...RELEASE,
      ...REVISE,
      'skip-commands',
      ...POLICY_OPTIONS,
    ],
    load: async () => (await import('./rollback.js')).rollbackCommand,
  },
  resume: {
    about: 'Goes on with a deploy whose canary has paused, from the copy in the cluster.',
    argument: 'name',
    required: ['name'],
    options: [
      'app',
      'to-digest',
      ...RELEASE.filter((name) => name !== 'target-dir'),
      'rollback-on-failure',
      'prometheus',
      'prometheus-token',
      'override-freeze',
      ...REVISE.filter((name) => name !== 'no-wait'),
      'record-deployment',
      'token',
      ...POLICY_OPTIONS,
    ],
    load: async () => (await import('./resume.js')).resumeCommand,
  },
  delete: {
    about: 'Removes a release with its history, some of its apps, or previews.',
    argument: 'name',
    required: [],
    options: [
      'app',
      'preview',
      'expired',
      'dry-run',
      'plan',
      ...RELEASE,
      ...REMOVE,
      'history-limit',
      'override-freeze',
    ],
    load: async () => (await import('./delete.js')).deleteCommand,
  },
  freeze: {
    about: 'Blocks deploys of a release or an app. Rollbacks stay allowed.',
    argument: 'name',
    required: ['name', 'reason'],
    options: ['app', 'reason', 'for', ...RELEASE],
    load: async () => (await import('./freeze.js')).freezeCommand,
  },
  unfreeze: {
    about: 'Lifts a freeze.',
    argument: 'name',
    required: ['name'],
    options: ['app', ...RELEASE],
    load: async () => (await import('./freeze.js')).freezeCommand,
  },
  run: {
    about: "Renders and deploys in one go, for a developer's machine.",
    argument: 'source',
    required: [],
    options: [...SOURCES, ...DEPLOY, 'tail', 'token', 'plain-http'],
    load: async () => (await import('./run.js')).runCommand,
  },
  facts: {
    about: "Saves a cluster's version, APIs and schemas, so that a render can check against them.",
    required: ['to'],
    options: ['to', ...CLUSTER.filter((name) => name !== 'target-dir')],
    load: async () => (await import('./facts.js')).factsCommand,
  },
  init: {
    about: 'Writes a first `waybill.yaml` and workflow for a repository, and overwrites nothing.',
    argument: 'folder',
    required: [],
    options: [],
    load: async () => (await import('./init.js')).initCommand,
  },
  keygen: {
    about: 'Makes a pair of keys for signing bundles, and a pair for sealing Secrets.',
    argument: 'folder',
    required: [],
    options: [],
    load: async () => (await import('./keygen.js')).keygenCommand,
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

/** The options that a command takes as flags. Every command takes `--debug`. */
export const flagsOf = ({ options }: Command): OptionName[] => [...options, 'debug'];

/** The first required option that is not given. `--base` takes a source, for which there is a default. */
export const missingOption = ({ required }: Command, given: Partial<Record<OptionName, unknown>>) =>
  given.base ? undefined : required.find((option) => !given[option]);

export function optionsOf(command: Command): OptionName[] {
  return command.argument ? [command.argument, ...flagsOf(command)] : flagsOf(command);
}
