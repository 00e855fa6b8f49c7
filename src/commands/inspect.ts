import { chooseProfile, readObject, type Bundle } from '../bundle/bundle.js';
import { filesIn } from '../bundle/waybill.js';
import { inWaves } from '../kube/kinds.js';
import { isSecret, withHiddenValues } from '../kube/object.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { shipmentOf } from '../release/shipment.js';
import { info, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { describeBundle } from './describe.js';
import { openBundle } from './open-bundle.js';
import { onlyProfile, type Options } from './options.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  if (options['show-secrets'] && context.host === 'action')
    throw badInput('The Action never shows Secret values. Remove show-secrets.');
  const { bundle, ref } = await openBundle(options.bundle, options, context);
  const data = narrowed(bundle, ref, options);
  if (!options.objects) return { type: 'described', data };

  const { apps } = shipmentOf(bundle, ref, chooseProfile(bundle, onlyProfile(options))[0], options.app);
  const files = apps.flatMap(({ entry }) => filesIn(entry, 'upgrade')).filter(({ object }) => object);
  const objects = inWaves(
    files.map((file) => readObject(bundle, file)),
    (object) => object,
  ).flat();
  const hides = !options['show-secrets'] && objects.some(isSecret);
  if (hides) info(context, 'Secret values are hidden. --show-secrets shows them.');
  const shown = objects.map((object) => (hides && isSecret(object) ? withHiddenValues(object) : object));
  return { type: 'objects', data: { ...data, yaml: writeYamlStream(shown) } };
}

function narrowed(bundle: Bundle, ref: string, options: Options) {
  const whole = describeBundle(bundle, ref);
  const wanted = options.profile.map((name) => chooseProfile(bundle, name)[0]);
  const profiles = whole.profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
  return {
    ...whole,
    profiles: profiles.map((profile) => {
      const names = shipmentOf(bundle, ref, profile.name, options.app).apps.map(({ name }) => name);
      return { ...profile, apps: profile.apps.filter(({ name }) => names.includes(name)) };
    }),
  };
}
