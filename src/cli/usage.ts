// What the help says of each command, beyond the tables of commands and options.
import type { OptionName } from '../commands/options.js';
import type { CommandName } from '../commands/table.js';

interface Example {
  purpose: string;
  line: string;
}

interface Usage {
  /** The command's heading in the general help. */
  group: string;
  /** The options that most people need. `--help --all` shows the others. */
  common: OptionName[];
  /** What an option means for this command, where its general text also speaks of others. */
  meanings?: Partial<Record<OptionName, string>>;
  examples: [Example, Example];
}

const BUNDLES = 'Make and move bundles';
const CHANGES = 'Change a release';
const QUESTIONS = 'Look at a release';
const SETUP = 'Set up';

const FOR_RELEASE_ADDRESS = {
  kubeconfig: "A kubeconfig's path or text. Only needed to read a bundle from a `release://` address.",
};
const OF_SOURCE = {
  name: "The name of the bundle and its release. The default is the config's, or comes from the path.",
};
const OF_BUNDLE = {
  profile: 'The profile, such as `staging`. Needed if the bundle has several.',
  name: 'Takes plain manifests in place of a bundle, as a release of this name.',
  namespace: 'The namespace for such manifests. A bundle has its own.',
};
const OF_RELEASE = {
  name: "The release's name, as `waybill list` shows it.",
  namespace: "The release's home namespace. The default is `default`.",
  profile: "The release's profile. Needed if the namespace has several of this name.",
};
const TO_READ = {
  ...OF_RELEASE,
  namespace: "The release's home namespace. Needed if several releases have the name.",
};
const SHOWS_APP = { app: 'Shows this app only.' };

export const USAGE: Record<CommandName, Usage> = {
  render: {
    group: BUNDLES,
    common: ['image', 'to', 'profile', 'app', 'name', 'namespace', 'values', 'set', 'strict'],
    meanings: {
      ...OF_SOURCE,
      ...FOR_RELEASE_ADDRESS,
      profile: 'Renders this profile only. The default is all of them.',
      app: 'Renders this app only. A deploy of the bundle then leaves the other apps alone.',
      to: 'Where the bundle goes: a file, a folder, or an `oci://` or `git+https://` address. The default is `NAME.waybill.tgz`.',
      'allow-commands': 'Runs the programs among the checks of an earlier bundle, which is refused otherwise.',
      'skip-commands': 'Renders an earlier bundle without the programs among its checks.',
    },
    examples: [
      {
        purpose: 'Render the folder "deploy" with the image that was just built',
        line: 'waybill render deploy --image web=ghcr.io/org/web:1.4.0',
      },
      {
        purpose: 'Render a chart, and push the bundle to a registry',
        line: 'waybill render chart --name web --values production.yaml --to oci://ghcr.io/org/web-bundle:1.4.0',
      },
    ],
  },
  deploy: {
    group: CHANGES,
    common: [
      'profile',
      'app',
      'rollback-on-failure',
      'timeout',
      'no-wait',
      'plan',
      'verify-key',
      'kubeconfig',
      'context',
    ],
    meanings: {
      ...OF_BUNDLE,
      'allow-commands': "Runs the bundle's `before` and `after` commands. A bundle that has any is refused otherwise.",
    },
    examples: [
      { purpose: 'Deploy every app to staging', line: 'waybill deploy shop.waybill.tgz --profile staging' },
      {
        purpose: 'Deploy one app to production, and undo that if it does not become healthy',
        line: 'waybill deploy shop.waybill.tgz --profile production --app web --rollback-on-failure',
      },
    ],
  },
  diff: {
    group: QUESTIONS,
    common: ['profile', 'app', 'against', 'base', 'exit-code', 'kubeconfig', 'context'],
    meanings: { ...OF_BUNDLE, ...SHOWS_APP, 'exit-code': 'Exits with 3 if there is a change.' },
    examples: [
      { purpose: 'Compare a bundle with the cluster', line: 'waybill diff shop.waybill.tgz --profile production' },
      {
        purpose: 'Compare two bundles, with no cluster',
        line: 'waybill diff shop.waybill.tgz --profile production --against oci://ghcr.io/org/shop:live',
      },
    ],
  },
  inspect: {
    group: BUNDLES,
    common: ['objects', 'profile', 'app'],
    meanings: { ...FOR_RELEASE_ADDRESS, ...SHOWS_APP, profile: 'Shows this profile only.' },
    examples: [
      { purpose: "Show a bundle's apps, images and origin", line: 'waybill inspect shop.waybill.tgz' },
      {
        purpose: 'Print the YAML of one app',
        line: 'waybill inspect shop.waybill.tgz --profile staging --app web --objects',
      },
    ],
  },
  promote: {
    group: BUNDLES,
    common: ['to', 'verify-key'],
    meanings: {
      ...FOR_RELEASE_ADDRESS,
      to: 'Where the copy goes: a file, a folder, or an `oci://` or `git+https://` address.',
    },
    examples: [
      {
        purpose: 'Push a bundle to a registry',
        line: 'waybill promote shop.waybill.tgz --to oci://ghcr.io/org/shop:v1.4.0',
      },
      {
        purpose: 'Check its signature, and give it another tag',
        line: 'waybill promote oci://ghcr.io/org/shop:rc --verify-key signing.pub --to oci://ghcr.io/org/shop:live',
      },
    ],
  },
  list: {
    group: QUESTIONS,
    common: ['namespace', 'kubeconfig', 'context'],
    meanings: { namespace: 'Lists the releases of this home namespace only.' },
    examples: [
      { purpose: 'List every release', line: 'waybill list' },
      { purpose: 'List those of one namespace, for a script', line: 'waybill list --namespace shop --json' },
    ],
  },
  status: {
    group: QUESTIONS,
    common: ['namespace', 'profile', 'app', 'exit-code', 'kubeconfig', 'context'],
    meanings: {
      ...OF_RELEASE,
      ...SHOWS_APP,
      namespace: 'Looks in this home namespace only.',
      profile: 'Shows this profile in detail. The default is a table of all profiles.',
      context: "Reads this context of the kubeconfig. The default is the current one, and each profile's own.",
      'exit-code': 'Exits with 3 if an app is unhealthy or cannot be checked.',
    },
    examples: [
      { purpose: 'Show every app of "shop" in every profile', line: 'waybill status shop' },
      {
        purpose: 'Fail unless one app is healthy',
        line: 'waybill status shop --profile production --app web --exit-code',
      },
    ],
  },
  history: {
    group: QUESTIONS,
    common: ['namespace', 'profile', 'app', 'kubeconfig', 'context'],
    meanings: { ...TO_READ, app: 'Lists only the revisions that changed this app.' },
    examples: [
      { purpose: 'List the revisions of the release "shop"', line: 'waybill history shop --namespace shop' },
      { purpose: 'List those that changed one app', line: 'waybill history shop --namespace shop --app web' },
    ],
  },
  rollback: {
    group: CHANGES,
    common: ['namespace', 'profile', 'app', 'to-revision', 'dry-run', 'kubeconfig', 'context'],
    meanings: {
      ...OF_RELEASE,
      'allow-commands': "Runs the revision's `before` and `after` commands. One that has any is refused otherwise.",
      'skip-commands': 'Rolls back without those commands, and without the hooks that Waybill runs.',
    },
    examples: [
      {
        purpose: 'Take one app back to its last good version',
        line: 'waybill rollback shop --namespace shop --app web',
      },
      {
        purpose: 'See what going back to revision 7 would change',
        line: 'waybill rollback shop --namespace shop --to-revision 7 --dry-run',
      },
    ],
  },
  resume: {
    group: CHANGES,
    common: ['namespace', 'profile', 'app', 'to-digest', 'prometheus', 'kubeconfig', 'context'],
    meanings: {
      ...OF_RELEASE,
      app: 'Lets only this app go past its pause.',
      'to-digest': 'Refuses unless the paused bundle has this digest. The first six digits are enough.',
    },
    examples: [
      { purpose: 'Go on after a pause', line: 'waybill resume shop --namespace shop' },
      {
        purpose: 'Go on with the canary that was looked at, and no other',
        line: 'waybill resume shop --namespace shop --to-digest 3f9a1c',
      },
    ],
  },
  delete: {
    group: CHANGES,
    common: ['namespace', 'profile', 'app', 'preview', 'dry-run', 'kubeconfig', 'context'],
    meanings: {
      ...OF_RELEASE,
      name: "The release's name. `--preview` and `--expired` need none.",
      app: 'Removes this app only. `rollback --app` brings it back.',
      preview: 'Removes the previews in this namespace, and the namespace too if a preview created it.',
      'no-wait': 'Does not wait for objects to be gone.',
    },
    examples: [
      { purpose: 'See what deleting a release would remove', line: 'waybill delete shop --namespace shop --dry-run' },
      { purpose: "Remove a pull request's preview", line: 'waybill delete --preview pr-42' },
    ],
  },
  freeze: {
    group: CHANGES,
    common: ['namespace', 'profile', 'reason', 'app', 'for', 'kubeconfig', 'context'],
    meanings: { ...OF_RELEASE, app: 'Freezes this app only.' },
    examples: [
      {
        purpose: 'Freeze one app for two hours',
        line: "waybill freeze shop --namespace shop --app web --reason 'Checkout incident' --for 2h",
      },
      {
        purpose: 'Freeze the whole release until someone lifts that',
        line: "waybill freeze shop --namespace shop --reason 'Black Friday'",
      },
    ],
  },
  unfreeze: {
    group: CHANGES,
    common: ['namespace', 'profile', 'app', 'kubeconfig', 'context'],
    meanings: { ...OF_RELEASE, app: 'Lifts the freeze that was set on this app.' },
    examples: [
      { purpose: 'Lift the freeze of one app', line: 'waybill unfreeze shop --namespace shop --app web' },
      { purpose: 'Lift the freeze of the whole release', line: 'waybill unfreeze shop --namespace shop' },
    ],
  },
  run: {
    group: CHANGES,
    common: ['profile', 'app', 'image', 'preview', 'tail', 'kubeconfig', 'context'],
    meanings: {
      ...OF_SOURCE,
      source:
        'What to render: a `waybill.yaml`, a chart, a kustomization or manifests. The default is the working directory.',
      profile: 'The profile, such as `staging`. Needed if the config has several.',
      'allow-commands': "Runs the config's `before` and `after` commands. A config that has any is refused otherwise.",
    },
    examples: [
      {
        purpose: 'Deploy the folder "deploy", and follow the logs',
        line: 'waybill run deploy --profile staging --tail',
      },
      {
        purpose: 'Deploy it into a throwaway namespace',
        line: 'waybill run deploy --profile staging --preview pr-42 --expires 3d',
      },
    ],
  },
  facts: {
    group: SETUP,
    common: ['to', 'kubeconfig', 'context'],
    meanings: { to: "The file to write. Commit it, and name it under the config's `cluster`." },
    examples: [
      { purpose: 'Save the facts of the current cluster', line: 'waybill facts --to clusters/staging.json' },
      { purpose: 'Save those of another', line: 'waybill facts --context production --to clusters/production.json' },
    ],
  },
  init: {
    group: SETUP,
    common: [],
    meanings: { folder: 'The repository to look at. The default is the working directory.' },
    examples: [
      { purpose: 'Set up this repository', line: 'waybill init' },
      { purpose: 'Set up another', line: 'waybill init ../shop' },
    ],
  },
  keygen: {
    group: SETUP,
    common: [],
    meanings: { folder: 'Where the four files go. The default is the working directory.' },
    examples: [
      { purpose: 'Make keys outside the repository', line: 'waybill keygen ~/keys/production' },
      { purpose: 'Print the public keys for a script', line: 'waybill keygen ~/keys/staging --json' },
    ],
  },
};

export const COMMAND_GROUPS = [BUNDLES, CHANGES, QUESTIONS, SETUP];

/** Options of the CLI that the Action has no input for. */
export const CLI_FLAGS = { json: 'Prints the result as one JSON document.', help: 'Shows this help.' };

/** The one command that is no mode of the Action. */
export const COMPLETION = {
  about: 'Prints a script that completes commands and options in bash, zsh or fish.',
  group: SETUP,
  examples: [
    { purpose: 'bash: add this to ~/.bashrc', line: 'eval "$(waybill completion bash)"' },
    { purpose: 'zsh: add this to ~/.zshrc, after compinit', line: 'eval "$(waybill completion zsh)"' },
    { purpose: 'fish: add this to ~/.config/fish/config.fish', line: 'waybill completion fish | source' },
  ],
};
