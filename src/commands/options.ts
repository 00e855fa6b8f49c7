import { badInput } from '../system/errors.js';
import {
  choice,
  choices,
  count,
  duration,
  flag,
  list,
  matching,
  text,
  withDefault,
  type Option,
} from './option-types.js';

const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and hyphens, with a letter or digit at each end';

/** Every option, defined once for the CLI, the Action and the reference. */
export const OPTIONS = {
  source: text('SOURCE', 'A config, a folder or a file. The default is the working directory.'),
  bundle: text('REF', "The bundle's reference. End it in `#sha256:…` to pin it."),
  name: matching('NAME', 'The name of the bundle and its release.', NAME, NAME_RULE),
  namespace: matching('NS', "The release's home namespace, and the default for its apps.", NAME, NAME_RULE),
  profile: list('PROFILE', 'The profile to use. `render` takes several, and by default renders all.', 'words'),
  image: list('NAME=REF', 'Replaces every image of that name.', 'words', { input: 'images' }),
  values: list('FILE', 'A values file for every chart, over those in the config.', 'lines'),
  set: list('KEY=VALUE', 'A value for every chart, as with Helm. Only its key goes into the provenance.', 'lines'),
  to: list(
    'REF',
    'Where the bundle goes. `render` defaults to a file in the CLI and an artifact in the Action.',
    'lines',
  ),
  secrets: choice('Lets Secrets go to a remote store in the clear.', ['plaintext']),
  'retention-days': count("How long a workflow artifact is kept. The default is the repository's setting."),
  token: text('TOKEN', "A GitHub token. Another run's artifacts need `actions: read`.", { variable: 'GITHUB_TOKEN' }),

  'tool-mirror': matching(
    'URL',
    'The Action installs a missing tool from `URL/HOST/PATH` and not from `https://HOST/PATH`.',
    /^https?:\/\/\S+$/,
    'a URL',
  ),

  kubeconfig: text('FILE', "A kubeconfig's path or its text, plain or in base64. The default is kubectl's."),
  context: text('NAME', 'The context of the kubeconfig. The default is its current one.'),
  app: list('APP', 'Only this app. The others are left alone.', 'words'),
  'no-wait': flag('Does not wait for workloads to be ready.'),
  timeout: withDefault(duration('How long each app may take.'), '5m'),
  grace: withDefault(duration('How long a crashing or unpullable pod has to recover.'), '15s'),
  'rollback-on-failure': flag('Restores the last good revision if the deploy fails. The command still fails.'),
  adopt: flag('Takes over objects of other releases, or a release deployed from another repository.'),
  'prune-kind': choices(
    'KIND',
    'Also deletes objects of this protected kind: `Namespace`, `CustomResourceDefinition` or `PersistentVolumeClaim`.',
    ['Namespace', 'CustomResourceDefinition', 'PersistentVolumeClaim'],
  ),
  'history-limit': withDefault(count('How many revisions the ledger keeps.'), '10'),
  'lock-timeout': duration('How long to wait for another deploy of the release. The default is the timeout.'),
  'lock-ttl': withDefault(duration('How long the lock outlives this process if it is killed.'), '15s'),
  'to-revision': count('The revision to restore.'),
  'to-digest': matching(
    'DIGEST',
    'The digest to restore, or its start.',
    /^(sha256:)?[0-9a-f]{6,64}$/,
    'at least 6 hex digits',
  ),

  against: text('REF', 'Compares with this bundle and not with a cluster.'),
  'exit-code': flag('Exits with 3 if anything would change.'),
  objects: flag("Prints the bundle's objects as one YAML stream, with Secret values hidden."),
  'show-secrets': flag('Shows Secret values in `--objects`. Only the CLI accepts it.'),
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;
export type Options = { [N in OptionName]: ReturnType<(typeof OPTIONS)[N]['read']> };

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Parses what the user gave, once, at the edge. `spell` gives an option's name as the user would write it. */
export function readOptions(
  given: Partial<Record<OptionName, string[]>>,
  spell: (name: OptionName) => string,
): Options {
  const values = OPTION_NAMES.map((name) => {
    const { repeats, read } = OPTIONS[name];
    const texts = given[name] ?? [];
    if (!repeats && texts.length > 1) throw badInput(`${spell(name)} is given ${texts.length} times. Give it once.`);
    const parts = repeats ? texts.flatMap((each) => each.split(repeats === 'words' ? /[\r\n,]/ : /[\r\n]/)) : texts;
    const listed = repeats ? parts.map((part) => part.trim()).filter((part) => part && !part.startsWith('#')) : parts;
    return [name, read(listed, spell(name))];
  });
  return Object.fromEntries(values) as Options;
}

export function onlyProfile({ profile }: Options): string | undefined {
  if (profile.length > 1) throw badInput('This command works on one profile. Give only one.');
  return profile[0];
}
