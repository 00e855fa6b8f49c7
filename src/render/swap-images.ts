import { chooseProfile, readObject, type Bundle } from '../bundle/bundle.js';
import { transformBundle } from '../bundle/transform.js';
import { filesOf } from '../bundle/waybill.js';
import { imagesOf } from '../kube/images.js';
import { describeRef } from '../kube/object.js';
import { isPodConfig } from '../kube/pod-config.js';
import { writeYaml } from '../kube/yaml/write.js';
import { unique } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { some } from '../system/words.js';
import { ImageReplacer, type Replacement } from './images.js';

/** An earlier render with other images, and only the given profiles if there are any. Sealed files stay as they are. */
export async function swapImages(parent: Bundle, images: Replacement[], only: string[]): Promise<Bundle> {
  const profiles =
    only.length > 0 ? Object.fromEntries(only.map((name) => chooseProfile(parent, name))) : parent.waybill.profiles;
  const closed = Object.values(profiles)
    .flatMap(filesOf)
    .flatMap(({ sealed, object }) => (sealed && object && !isPodConfig(object) ? describeRef(object) : []));
  if (closed.length > 0 && images.length > 0)
    throw badInput(
      `No image can be replaced in what is sealed: ${some(unique(closed))}. Render the sources with that image.`,
    );

  const replacer = new ImageReplacer();
  const replace = replacer.using(images);
  const bundle = await transformBundle({ ...parent, waybill: { ...parent.waybill, profiles } }, ({ app, file }) => {
    if (file === app.files[0]) app.images = [];
    if (!file.object || file.sealed) return undefined;
    const object = readObject(parent, file);
    replace(object);
    if (!file.secret || file.onlyPlaceholders) app.images = unique([...app.images, ...imagesOf([object])]).sort();
    return Buffer.from(writeYaml(object));
  });
  replacer.checkAllMatched();
  return bundle;
}
