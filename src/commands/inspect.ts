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
import { onlyProfile } from './from-options.js';
import { openBundle, unsealApps } from './open-bundle.js';
import type { InspectRequest } from './requests.js';
import type { Result } from './results.js';

export async function main(request: InspectRequest, context: Context): Promise<Result> {
  if (request.showSecrets && context.host === 'action')
    throw badInput('The Action never shows Secret values. Remove show-secrets.');
  const { bundle, ref, signer, profile } = await openBundle(request.ref, request.store, context);
  const data = { ...narrowed(bundle, ref, request), signer };
  if (!request.objects) return { type: 'described', data };

  const apps = appsOf(bundle, chooseProfile(bundle, onlyProfile(request.profiles) ?? profile)[0], request.apps);
  if (request.unsealKeys.length > 0) await unsealApps(apps, request.unsealKeys, context);
  const files = apps.flatMap((app) =>
    filesIn(app.entry, 'upgrade').flatMap((file) => (file.object ? { file, ref: file.object, from: app.bundle } : [])),
  );
  for (const app of apps) hideSecretsOf(app);
  const documents = inWaves(files, (each) => each.ref)
    .flat()
    .map(({ ref, file, from }) => {
      if (!isReadable(from, file)) return `---\n# ${printable(describeRef(ref)).replaceAll('\n', ' ')} is sealed.\n`;
      const object = readObject(from, file);
      return writeYamlStream([request.showSecrets ? object : withHiddenValues(object, file.secret ?? false)]);
    });
  const hides = files.some(({ file }) => holdsSecret(file)) || documents.some((text) => text.includes('(hidden)'));
  if (hides && !request.showSecrets) info(context, 'Secret values are hidden. --show-secrets shows them.');
  return { type: 'objects', data: { ...data, yaml: documents.join('') } };
}

function narrowed(bundle: Bundle, ref: string, request: InspectRequest) {
  const whole = describeBundle(bundle, ref);
  const wanted = request.profiles.map((name) => chooseProfile(bundle, name)[0]);
  const profiles = whole.profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
  return {
    ...whole,
    profiles: profiles.map((profile) => {
      const names = appsOf({ ...bundle, lacks: undefined }, profile.name, request.apps).map(({ name }) => name);
      return { ...profile, apps: profile.apps.filter(({ name }) => names.includes(name)) };
    }),
  };
}
