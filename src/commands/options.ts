import { badInput } from '../system/errors.js';
import {
  choice,
  choices,
  duration,
  flag,
  list,
  matching,
  period,
  text,
  wait,
  wholeNumber,
  withDefault,
  type Option,
} from './option-types.js';

const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and hyphens, with a letter or digit at each end';

const SUBJECT = {
  source: text(
    'SOURCE',
    'What to render: a `waybill.yaml`, a chart, a kustomization, manifests or an earlier bundle. The default is the working directory.',
  ),
  bundle: text(
    'BUNDLE',
    'The bundle: a file such as `shop.waybill.tgz`, or an `oci://`, `artifact://`, `git+https://` or `release://` address. End it in `#sha256:DIGEST` to pin it.',
  ),
  folder: text(
    'FOLDER',
    'The folder that `init` looks at or `keygen` writes to. The default is the working directory.',
  ),
  name: matching(
    'NAME',
    'The name of the bundle and its release. Given a name, `deploy` and `diff` also take plain manifests.',
    NAME,
    NAME_RULE,
  ),
  namespace: {
    ...matching(
      'NAMESPACE',
      "The release's home namespace, which holds its history. Objects that name no namespace go there too.",
      NAME,
      NAME_RULE,
    ),
    short: 'n',
  },
  profile: list(
    'PROFILE',
    'The profile, such as `staging`. `render` takes several, and by default renders all.',
    'words',
  ),
  app: list('APP', 'Works on this app only, and leaves the others alone.', 'words'),
  config: text(
    'FILE',
    'Takes plain manifests in place of a bundle, and reads their deployer and namespace from this config.',
  ),
};

const RENDERING = {
  image: list('NAME=REF', 'Replaces every image of that name, as in `web=ghcr.io/org/web:1.4.0`.', 'words', {
    input: 'images',
  }),
  'build-artifacts': text(
    'FILE',
    'Takes image replacements from the output of `skaffold build --file-output`. Unused ones are ignored.',
  ),
  'pin-images': flag('Adds to every image the digest that its tag has now.'),
  values: list(
    'FILE',
    "A values file for the source's one chart, or for the charts of `--app`. Its values win over the config's.",
    'lines',
  ),
  set: list('KEY=VALUE', "Sets a value for the same charts, like Helm's `--set`.", 'lines'),
  'set-literal': list('KEY=VALUE', 'Like `--set`, but takes the value as plain text, commas and all.', 'literals'),
  local: list(
    'DIR',
    'Uses a local folder in place of a source that an app fetches. Among several sources, write `APP=DIR` or `APP/N=DIR`.',
    'lines',
  ),
  cluster: text(
    'FILE',
    "Checks every profile against this cluster's version and schemas, as `waybill facts` saves them. Wins over the config's `cluster`.",
  ),
  strict: flag('Makes every warning of the render an error.'),
  'no-cache': flag('Neither reads nor writes the render cache.'),
};

const CLUSTER = {
  kubeconfig: text(
    'FILE',
    "A kubeconfig's path, or its text, plain or in base64. The default is `KUBECONFIG`, or else `~/.kube/config`.",
  ),
  context: list(
    'NAME',
    "The kubeconfig's context. The default is the one that the profile names, or else the current one. Only `status` and `list` take several.",
    'lines',
  ),
};

const PLANS = {
  'dry-run': flag('Shows the plan, and changes nothing.'),
  plan: text(
    'VALUE',
    'Runs only the plan that `diff` or `--dry-run` showed with this value. If the plan has changed since, shows the new one and exits with 4.',
  ),
  against: text('BUNDLE', 'Compares with this other bundle, or another profile of the same, and needs no cluster.'),
  base: text(
    'REF',
    'Takes a source in place of a bundle, and compares it with the same source at this git commit, in every profile. It needs no cluster and no key.',
  ),
};

const HEALTH = {
  'rollback-on-failure': flag('Restores the last good revision if the deploy fails. The command still fails.'),
  timeout: withDefault(
    duration(
      'How long each app may take, and each of its hooks, tests and canary steps, unless it has a `timeout` of its own.',
    ),
    '5m',
  ),
  grace: withDefault(
    duration(
      'How long a pod that crashes or cannot pull its image has to recover, unless its app has a `health.grace`.',
    ),
    '2m',
  ),
  'stable-for': withDefault(
    wait('How long new pods have to stay ready with no restart, unless their app has a `health.stableFor`.'),
    '10s',
  ),
  'no-wait': flag('Does not wait for workloads to be ready. This also skips canaries and `verify`.'),
  prometheus: text('URL', 'The Prometheus for the queries in `verify`. The URL may hold a user and a password.', {
    variable: 'WAYBILL_PROMETHEUS',
  }),
  'prometheus-token': text('TOKEN', 'A bearer token for that Prometheus.', { variable: 'WAYBILL_PROMETHEUS_TOKEN' }),
};

const SAFEGUARDS = {
  'skip-older': flag(
    "Leaves alone the apps that already run a newer commit than the bundle has. The first attempt of a push's run does so by itself, for its own commit.",
  ),
  adopt: flag('Takes over objects of other releases, or a release that was deployed from another repository.'),
  'prune-kind': choices(
    'KIND',
    'Allows deleting objects of a protected kind: `Namespace`, `CustomResourceDefinition`, `PersistentVolumeClaim` or `PersistentVolume`.',
    ['Namespace', 'CustomResourceDefinition', 'PersistentVolumeClaim', 'PersistentVolume'],
  ),
  'allow-commands': flag(
    'Runs the programs that a bundle names: its `before` and `after` commands or, when it is rendered again, its `run` checks. Such a bundle is refused otherwise.',
  ),
  'skip-commands': flag(
    'Rolls back without `before` and `after` commands and without hooks. In a render of a bundle, skips its `run` checks.',
  ),
  'require-deployed': list(
    'PROFILE',
    'Refuses a bundle unless GitHub has a record of its successful deploy to this profile.',
    'words',
  ),
  'record-deployment': flag('Records the deploy as a GitHub deployment, with the profile as its environment.'),
};

const FREEZES = {
  reason: text('TEXT', 'Why deploys are frozen. Whoever tries to deploy sees this.'),
  for: period('How long the freeze lasts, such as `2h`. The default is until `unfreeze`.'),
  'override-freeze': flag('Goes ahead despite a freeze. The history records that.'),
};

const PREVIEWS = {
  preview: matching(
    'NAMESPACE',
    'Makes a throwaway release in this namespace. Every namespaced object goes there, and cluster-scoped ones are left out.',
    NAME,
    NAME_RULE,
  ),
  expires: period('How long from now until `delete --expired` removes the preview, such as `3d`.'),
  expired: flag('Deletes the previews that have expired: in `--namespace`, or else in the whole cluster.'),
};

const HISTORY = {
  'to-revision': wholeNumber(
    'The revision to restore, as `history` lists it. The default is the last good version of each app, so a second rollback goes further back. With this it can also go forward.',
  ),
  'to-digest': matching(
    'DIGEST',
    'Restores the revision that ran the bundle with this digest, or resumes only that bundle. The first six digits are enough.',
    /^(sha256:)?[0-9a-f]{6,64}$/,
    'at least 6 hex digits',
  ),
  'history-limit': withDefault(wholeNumber('How many revisions of each app are kept for rollbacks.'), '10'),
  'lock-timeout': duration('How long to wait for other deploys of the same apps. The default is `--timeout`.'),
  'lock-ttl': withDefault(duration('How long the lock outlives this process if it is killed.'), '15s'),
};

const STORES = {
  to: list(
    'DESTINATION',
    'Where the bundle goes, or the file that `facts` writes. `render` defaults to a file in the CLI and to a workflow artifact in the Action.',
    'lines',
  ),
  'retention-days': wholeNumber("How long a workflow artifact is kept. The default is the repository's setting."),
  token: text(
    'TOKEN',
    'A GitHub token, for artifacts of other runs, GHCR, git on GitHub, attestations, deployments and comments.',
    { variable: 'GITHUB_TOKEN' },
  ),
  'plain-http': flag('Reaches OCI registries without TLS. Registries on loopback do not need this.'),
  'tool-mirror': matching(
    'URL',
    'Makes the Action download a missing tool from `URL/HOST/PATH` in place of `https://HOST/PATH`.',
    /^https?:\/\/\S+$/,
    'a URL',
  ),
};

const SECRETS = {
  'seal-to': list(
    'RECIPIENT',
    'Encrypts Secrets to this age public key. `PROFILE=KEY` does so for one profile.',
    'words',
  ),
  'unseal-key': list('KEY', "Decrypts sealed Secrets with this age private key: a file's path, or its text.", 'texts', {
    variable: 'WAYBILL_UNSEAL_KEY',
  }),
  secrets: choice('Lets Secrets go to a remote store unencrypted.', ['plaintext']),
};

const SIGNATURES = {
  'sign-key': text('KEY', "Signs the bundle with this P-256 private key: a PEM file's path, or its text.", {
    variable: 'WAYBILL_SIGN_KEY',
  }),
  keyless: flag("Signs the bundle as this workflow. In a public repository, that writes to Sigstore's public log."),
  'verify-key': list('KEY', "Requires a signature by this public key: a PEM file's path, or its text.", 'texts'),
  'signer-repo': matching(
    'OWNER/NAME',
    'Requires a keyless signature from a workflow run in this repository.',
    /^[\w-]+\/[\w.-]+$/,
    'OWNER/NAME',
  ),
  'signer-workflow': text(
    'WORKFLOW',
    'Also requires that this workflow file signed. For a reusable one, write `OWNER/NAME/.github/workflows/FILE[@REF]`.',
  ),
  'signer-ref': matching(
    'REF',
    'Also requires a run for this git ref, such as `refs/tags/v*`. `*` stops at a slash, and `**` does not.',
    /^refs\//,
    'a whole ref, such as refs/heads/main',
  ),
  'trusted-root': text(
    'FILE',
    "Sigstore's trusted roots, as `gh attestation trusted-root` prints them. Verification is then offline.",
  ),
  'allow-unverified': flag(
    'Accepts a bundle from a remote store with neither a pinned digest nor a required signature.',
  ),
};

const MACHINES = {
  host: list('HOST', 'A machine for `files`, or a controller for `k0s`, as `[USER@]HOST[:PORT]`.', 'words', {
    input: 'hosts',
  }),
  'target-dir': text(
    'DIR',
    'The folder for `files` apps and their history: on each `--host`, or else on this machine.',
  ),
  k0sctl: text('FILE', 'A `k0sctl.yaml`, whose controllers are the hosts.'),
  'data-dir': matching(
    'DIR',
    "k0s's data folder on each `--host`. The default is `/var/lib/k0s`.",
    /^\//,
    'an absolute path',
  ),
  'ssh-key': text('KEY', "The private key for SSH: a file's path, or its text. The default is ssh's own.", {
    variable: 'WAYBILL_SSH_KEY',
  }),
  'known-hosts': text('FILE', "The hosts' public keys: a file's path, or its text. The default is ssh's own."),
};

const OUTPUT = {
  'exit-code': flag(
    'Exits with 3 if `diff` finds a change, or if `status` finds an app that is unhealthy or cannot be checked.',
  ),
  'no-comment': flag('Keeps the Action from commenting on the pull request.'),
  objects: flag("Prints the bundle's objects as one YAML stream, with Secret values hidden."),
  'show-secrets': flag('Shows Secret values in `--objects`. The Action refuses this.'),
  tail: flag("Follows the pods' logs after the deploy, until Ctrl-C. The Action refuses this."),
  debug: flag(
    'Logs each request, each program run and the stack of an error, without secrets. `RUNNER_DEBUG=1` does too.',
  ),
};

/** The headings of `--help` and of the reference, in order. */
export const OPTION_GROUPS = {
  'What to work on': SUBJECT,
  Rendering: RENDERING,
  Cluster: CLUSTER,
  Plans: PLANS,
  'Health and failure': HEALTH,
  Safeguards: SAFEGUARDS,
  Freezes: FREEZES,
  Previews: PREVIEWS,
  'History and locking': HISTORY,
  'Stores and downloads': STORES,
  Secrets: SECRETS,
  Signatures: SIGNATURES,
  'Machines and k0s, over SSH': MACHINES,
  Output: OUTPUT,
};

/** Every option, defined once for the CLI, the Action and the reference. */
export const OPTIONS = {
  ...SUBJECT,
  ...RENDERING,
  ...CLUSTER,
  ...PLANS,
  ...HEALTH,
  ...SAFEGUARDS,
  ...FREEZES,
  ...PREVIEWS,
  ...HISTORY,
  ...STORES,
  ...SECRETS,
  ...SIGNATURES,
  ...MACHINES,
  ...OUTPUT,
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;

/** These are given once for each value, and hold lists. */
const PLURALS = ['app', 'profile', 'context', 'image', 'host', 'prune-kind', 'unseal-key', 'verify-key'] as const;

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name & string;
type FieldOf<Name> = Name extends (typeof PLURALS)[number] ? `${CamelCase<Name>}s` : CamelCase<Name>;

/** What a command gets: `--lock-ttl` as `lockTtl`, and every `--app` in `apps`. */
export type Options = { [N in OptionName as FieldOf<N>]: ReturnType<(typeof OPTIONS)[N]['read']> };

export function fieldOf(name: OptionName): keyof Options {
  const camelCase = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return (PLURALS.some((each) => each === name) ? `${camelCase}s` : camelCase) as keyof Options;
}

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** The options that narrow or guard a command. Without one the command would do more, so none may be empty. */
export const GUARDS: readonly OptionName[] = [
  ...(['source', 'name', 'namespace', 'profile', 'app', 'config', 'preview', 'expires', 'expired'] as const),
  ...(['kubeconfig', 'context', 'host', 'target-dir', 'k0sctl', 'data-dir', 'known-hosts', 'to'] as const),
  ...([
    'dry-run',
    'plan',
    'against',
    'base',
    'require-deployed',
    'skip-older',
    'rollback-on-failure',
    'exit-code',
  ] as const),
  ...(['to-revision', 'to-digest', 'skip-commands', 'for', 'cluster', 'strict', 'seal-to'] as const),
  ...(['sign-key', 'keyless', 'verify-key', 'signer-repo', 'signer-workflow', 'signer-ref', 'trusted-root'] as const),
];

/** The options that hold a credential, unless they hold a path. */
export const CREDENTIALS: OptionName[] = [
  'kubeconfig',
  'token',
  'sign-key',
  'unseal-key',
  'ssh-key',
  'prometheus-token',
];

/** An address as a command line may show it. A password or a token may be part of it. */
export const shownAddress = (url: string) => (/[@?]/.test(url) ? 'URL' : url);

/** The default of those inputs in action.yml. A runner passes an omitted input with no default as an empty one. */
export const NOT_SET = '(not set)';

/** Options that cannot be given together. */
const CONFLICTS: [OptionName[], string][] = [
  [['preview', 'namespace'], 'A preview is its own namespace. Give either --preview or --namespace.'],
  [['preview', 'target-dir'], 'A preview is a namespace, which machines do not have. Remove --preview.'],
  [['allow-commands', 'skip-commands'], 'Give either --allow-commands or --skip-commands.'],
  [['to-revision', 'to-digest'], 'Give either --to-revision or --to-digest.'],
  [['dry-run', 'plan'], '--dry-run makes a plan, and --plan runs one. Give only one.'],
];

const SEPARATORS = { words: /[\r\n,]/, lines: /[\r\n]/, texts: undefined, literals: undefined };

/** Parses what the user gave, once, at the edge. `spell` gives an option's name as the user would write it. */
export function readOptions(
  given: Partial<Record<OptionName, string[]>>,
  spell: (name: OptionName) => string,
): Options {
  const values = OPTION_NAMES.map((name) => {
    const { repeats, read } = OPTIONS[name];
    const texts = given[name] ?? [];
    if (!repeats && texts.length > 1) throw badInput(`${spell(name)} is given ${texts.length} times. Give it once.`);
    const separator = repeats && SEPARATORS[repeats];
    const parts = separator && texts.flatMap((each) => each.split(separator)).map((part) => part.trim());
    const listed = parts ? parts.filter((part) => part && !part.startsWith('#')) : texts;
    if (GUARDS.includes(name) && texts.length > 0 && !listed.some((each) => each.trim()))
      throw badInput(`${spell(name)} is empty. Check the variable or output that it comes from, or leave it out.`);
    return [fieldOf(name), read(listed, spell(name))];
  });
  const options = Object.fromEntries(values) as Options;
  for (const [names, message] of CONFLICTS) if (names.every((name) => isGiven(name, options))) throw badInput(message);
  return options;
}

export const isGiven = (name: OptionName, options: Options) => [options[fieldOf(name)]].flat().some(Boolean);

export function refuseOptions(names: OptionName[], reason: string, options: Options): void {
  const given = names.filter((name) => isGiven(name, options));
  if (given.length > 0) throw badInput(`${reason} Remove ${given.map((name) => `--${name}`).join(', ')}.`);
}

export function onlyProfile(profiles: string[]): string | undefined {
  if (profiles.length > 1) throw badInput('This command works on one profile. Give only one.');
  return profiles[0];
}

export function onlyContext(contexts: string[]): string | undefined {
  if (contexts.length > 1) throw badInput('Only "status" and "list" take several contexts. Give --context once.');
  return contexts[0];
}

/** What `diff` takes only with `--base`. */
export const DIFF_OF_SOURCES: OptionName[] = [
  'source',
  'image',
  'build-artifacts',
  'cluster',
  'values',
  'set',
  'set-literal',
  'no-cache',
];

export const POLICY_OPTIONS: OptionName[] = [
  'verify-key',
  'signer-repo',
  'signer-workflow',
  'signer-ref',
  'trusted-root',
];
