import { DEFAULT_NAMESPACE, DEFAULT_PROFILE, profileNameSchema } from '../bundle/names.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { sameJson } from '../system/json.js';
import { longest } from '../system/time.js';
import { some } from '../system/words.js';
import type { App, Overrides, Project, RenderStep } from './model.js';
import { readSource } from '../import/source.js';

/** A project for manifests that were rendered elsewhere. Of a config it takes only how to deploy. */
export async function readPrerendered(
  manifest: string,
  config: string | undefined,
  overrides: Overrides,
  context: Context,
): Promise<Project> {
  const place = { file: shownPath(context, manifest) };
  const steps: RenderStep[] = [{ name: 'manifests', options: { paths: [manifest] }, place }];
  const plain = { folder: context.cwd, needs: [], steps, place };
  if (config === undefined) {
    const {
      name = '',
      namespace = DEFAULT_NAMESPACE,
      profiles: [profile = DEFAULT_PROFILE],
    } = overrides;
    if (!profileNameSchema.safeParse(profile).success)
      throw badInput(`"${profile}" cannot be a profile. Use letters, digits and hyphens.`);
    const app: App = { ...plain, name, namespace, deployer: { name: 'apply', options: {} }, hooks: 'apply' };
    return { name, profiles: [{ name: profile, namespace, images: {}, apps: [app] }] };
  }

  const { name, profiles } = await readSource(config, { ...overrides, deployerOnly: true }, context);
  const [profile, other] = profiles;
  if (!profile || other)
    throw badInput(
      `The config has several profiles. Choose one with --profile: ${some(profiles.map((each) => each.name))}.`,
    );
  const [first] = profile.apps;
  if (
    !first ||
    profile.apps.some((each) => !sameJson([each.deployer, each.namespace], [first.deployer, first.namespace]))
  ) {
    throw badInput(
      'The config does not name one deployer and namespace for everything. Render it, or leave out --config.',
      { file: shownPath(context, config) },
    );
  }
  const commands = (when: 'before' | 'after') => profile.apps.flatMap((app) => app[when] ?? []);
  const { namespace, deployer, health } = first;
  const app: App = {
    ...plain,
    name: first.name,
    namespace,
    deployer,
    health,
    timeout: longest(profile.apps.map(({ timeout }) => timeout)),
    restartOnChange: profile.apps.every((each) => each.restartOnChange === first.restartOnChange)
      ? first.restartOnChange
      : undefined,
    hooks: profile.apps.some(({ hooks }) => hooks === 'run')
      ? 'run'
      : (first.hooks ?? (deployer.name === 'helm' ? undefined : 'apply')),
    canary: profile.apps.find(({ canary }) => canary)?.canary,
    verify: checksOf(profile.apps),
    before: commands('before'),
    after: commands('after'),
  };
  const secrets = { supplied: profile.secrets?.supplied };
  const { checks, context: kubeContext } = profile;
  return {
    name,
    profiles: [
      {
        name: profile.name,
        namespace: profile.namespace,
        context: kubeContext,
        images: {},
        secrets,
        checks,
        apps: [app],
      },
    ],
  };
}

/** The checks of all apps, with the longest of their soaks. */
function checksOf(apps: App[]): App['verify'] {
  const all = apps.flatMap(({ verify = [] }) => verify);
  const soak = longest(all.map((check) => check.soak));
  return [...all.filter((check) => !check.soak), ...(soak ? [{ soak }] : [])];
}
