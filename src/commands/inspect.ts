import { appsOf, hideSecretsOf } from '../bundle/app.js';
import { chooseProfile, isReadable, readObject, type Bundle } from '../bundle/bundle.js';
import { filesIn, holdsSecret } from '../bundle/waybill.js';
import { inWaves } from '../kube/kinds.js';
import { describeRef } from '../kube/object.js';
import { withHiddenValues } from '../kube/secrets.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { info, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { printable } from '../system/words.js';
import { describeBundle } from './describe.js';
import { openBundle, unsealApps } from './open/bundle.js';
import { onlyProfile, type Options } from './options.js';
import type { Result } from './results.js';

export async function inspectCommand(options: Options, context: Context): Promise<Result> {
  if (options.showSecrets && context.host === 'action')
    throw badInput('The Action never shows Secret values. Remove show-secrets.');
  const { bundle, ref, signer, profile } = await openBundle(options.bundle ?? '', options, context);
  const data = { ...narrowed(bundle, ref, options), signer };
  if (!options.objects) return { type: 'described', data };

  const apps = appsOf(bundle, chooseProfile(bundle, onlyProfile(options.profiles) ?? profile)[0], options.apps);
  if (options.unsealKeys.length > 0) await unsealApps(apps, options.unsealKeys, context);
  const files = apps.flatMap((app) =>
    filesIn(app.entry, 'upgrade').flatMap((file) => (file.object ? { file, ref: file.object, from: app.bundle } : [])),
  );
  for (const app of apps) hideSecretsOf(app);
  const documents = inWaves(files, (each) => each.ref)
    .flat()
    .map(({ ref, file, from }) => {
      if (!isReadable(from, file)) return `---\n# ${printable(describeRef(ref)).replaceAll('\n', ' ')} is sealed.\n`;
      const object = readObject(from, file);
      return writeYamlStream([options.showSecrets ? object : withHiddenValues(object, file.secret ?? false)]);
    });
  const hides = files.some(({ file }) => holdsSecret(file)) || documents.some((text) => text.includes('(hidden)'));
  if (hides && !options.showSecrets) info(context, 'Secret values are hidden. --show-secrets shows them.');
  return { type: 'objects', data: { ...data, yaml: documents.join('') } };
}

function narrowed(bundle: Bundle, ref: string, options: Options) {
  const whole = describeBundle(bundle, ref);
  const wanted = options.profiles.map((name) => chooseProfile(bundle, name)[0]);
  const profiles = whole.profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
  return {
    ...whole,
    profiles: profiles.map((profile) => {
      const names = appsOf({ ...bundle, lacks: undefined }, profile.name, options.apps).map(({ name }) => name);
      return { ...profile, apps: profile.apps.filter(({ name }) => names.includes(name)) };
    }),
  };
}
