import type { Context } from '../system/context.js';
import * as requests from './from-options.js';
import type { OptionName, Options } from './options.js';
import type { Result } from './results.js';

export interface Command {
  about: string;
  /** The option that the CLI takes as its argument. */
  argument?: OptionName;
  /** It changes nothing, so a guard that it does not use can do no harm. */
  readsOnly?: true;
  required: OptionName[];
  options: OptionName[];
  run: (options: Options, context: Context) => Promise<Result>;
}

/** Commands are loaded on demand, so that none pays for the libraries of another. */
function runs<R>(
  toRequest: (options: Options) => R,
  load: () => Promise<{ main: (request: R, context: Context) => Promise<Result> }>,
): Command['run'] {
  return async (options, context) => (await load()).main(toRequest(options), context);
}

const deleteRelease = runs(requests.deleteRequest, () => import('./delete.js'));
const deletePreviews = runs(requests.deletePreviewsRequest, () => import('./delete-previews.js'));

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
const POLICY: OptionName[] = ['verify-key', 'signer-repo', 'signer-workflow', 'signer-ref', 'trusted-root'];
const FETCH: OptionName[] = [...POLICY, 'allow-unverified', 'token', 'plain-http'];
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
    run: runs(requests.renderRequest, () => import('./render.js')),
  },
  deploy: {
    about: 'Verifies a bundle, deploys it, and waits until its apps are healthy.',
    argument: 'bundle',
    required: ['bundle'],
    options: ['profile', 'preview', 'plan', ...DEPLOY, 'require-deployed', 'record-deployment', ...MANIFESTS, ...FETCH],
    run: runs(requests.deployRequest, () => import('./deploy.js')),
  },
  diff: {
    about: 'Shows what a deploy would change.',
    readsOnly: true,
    argument: 'bundle',
    required: ['bundle'],
    options: [
      'profile',
      'preview',
      'app',
      'against',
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
    run: runs(requests.diffRequest, () => import('./diff.js')),
  },
  inspect: {
    about: 'Verifies a bundle, and shows what it holds and where it came from.',
    readsOnly: true,
    argument: 'bundle',
    required: ['bundle'],
    options: ['profile', 'app', 'objects', 'show-secrets', 'unseal-key', ...FETCH, ...CLUSTER],
    run: runs(requests.inspectRequest, () => import('./inspect.js')),
  },
  promote: {
    about: 'Copies a bundle to another store or tag, with its digest and signature.',
    argument: 'bundle',
    required: ['bundle', 'to'],
    options: ['to', 'secrets', 'retention-days', ...FETCH, ...CLUSTER],
    run: runs(requests.promoteRequest, () => import('./promote.js')),
  },
  list: {
    about: 'Lists the releases in a cluster.',
    readsOnly: true,
    required: [],
    options: ['namespace', ...CLUSTER],
    run: runs(requests.listRequest, () => import('./list.js')),
  },
  status: {
    about: 'Shows what each app runs, who deployed it, and whether it is healthy.',
    readsOnly: true,
    argument: 'name',
    required: ['name'],
    options: ['app', 'exit-code', ...RELEASE],
    run: runs(requests.statusRequest, () => import('./status.js')),
  },
  history: {
    about: "Lists a release's revisions, with the apps and images that each changed.",
    readsOnly: true,
    argument: 'name',
    required: ['name'],
    options: ['app', ...RELEASE],
    run: runs(requests.historyRequest, () => import('./history.js')),
  },
  rollback: {
    about: 'Restores an earlier revision of a release or an app, from a copy in the cluster.',
    argument: 'name',
    required: ['name'],
    options: ['app', 'to-revision', 'to-digest', 'dry-run', 'plan', ...RELEASE, ...REVISE, 'skip-commands', ...POLICY],
    run: runs(requests.rollbackRequest, () => import('./rollback.js')),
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
    run: (options, context) =>
      ((options.preview ?? options.expired) ? deletePreviews : deleteRelease)(options, context),
  },
  freeze: {
    about: 'Blocks deploys of a release or an app. Rollbacks stay allowed.',
    argument: 'name',
    required: ['name', 'reason'],
    options: ['app', 'reason', 'for', ...RELEASE],
    run: runs(requests.freezeRequest, () => import('./freeze.js')),
  },
  unfreeze: {
    about: 'Lifts a freeze.',
    argument: 'name',
    required: ['name'],
    options: ['app', ...RELEASE],
    run: runs(requests.freezeRequest, () => import('./freeze.js')),
  },
  run: {
    about: "Renders and deploys in one go, for a developer's machine.",
    argument: 'source',
    required: [],
    options: [...SOURCES, ...DEPLOY, 'tail', 'token', 'plain-http'],
    run: runs(requests.runRequest, () => import('./run.js')),
  },
  facts: {
    about: "Saves a cluster's version, APIs and schemas, so that a render can check against them.",
    required: ['to'],
    options: ['to', ...CLUSTER.filter((name) => name !== 'target-dir')],
    run: runs(requests.factsRequest, () => import('./facts.js')),
  },
  init: {
    about: 'Writes a first `waybill.yaml` and workflow for a repository, and overwrites nothing.',
    argument: 'folder',
    required: [],
    options: [],
    run: runs(requests.folderRequest, () => import('./init.js')),
  },
  keygen: {
    about: 'Makes a pair of keys for signing bundles, and a pair for sealing Secrets.',
    argument: 'folder',
    required: [],
    options: [],
    run: runs(requests.folderRequest, () => import('./keygen.js')),
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

/** The options that a command takes as flags. Every command takes `--debug`. */
export const flagsOf = ({ options }: Command): OptionName[] => [...options, 'debug'];

export function optionsOf(command: Command): OptionName[] {
  return command.argument ? [command.argument, ...flagsOf(command)] : flagsOf(command);
}
