import path from 'node:path';
import type { RegistryContext } from '../../clients/oci/registry.js';
import { Repository } from '../../clients/oci/repository.js';
import type { FetchOptions } from '../../config/fetch.js';
import { badInput } from '../../system/errors.js';
import { parseImage } from '../../system/image-name.js';
import { objectsAt, stringAt } from '../../system/json.js';
import type { Tree } from '../tree.js';
import { asTree } from './archive.js';

/** The files of an artifact or image, with its layers laid over each other. */
export async function pullFiles({ image: text, plainHttp }: FetchOptions<'oci'>, context: RegistryContext) {
  const image = parseImage(text);
  if (!image) throw badInput(`"${text}" is not an image. Give registry/name:tag.`);
  const repository = new Repository(image, 'pull', { ...context, plainHttp: plainHttp ?? context.plainHttp });
  const { digest, manifest } = await repository.manifest();
  // Of an index, always the same platform, so that every machine renders the same.
  const platforms = objectsAt(manifest, 'manifests');
  const chosen = stringAt(
    platforms.find((each) => stringAt(each, 'platform', 'architecture') === 'amd64') ?? platforms[0],
    'digest',
  );
  const layers = objectsAt(chosen ? (await repository.manifest(chosen)).manifest : manifest, 'layers');
  const tree: Tree = new Map();
  for (const [index, layer] of layers.entries()) {
    const title = stringAt(layer, 'annotations', 'org.opencontainers.image.title') ?? `layer-${index}.yaml`;
    layOver(tree, await asTree(await repository.blob(stringAt(layer, 'digest') ?? ''), title));
  }
  return { tree, digest };
}

/** In a layer, `.wh.NAME` deletes NAME from the layers below, and `.wh..wh..opq` all of its folder. */
function layOver(tree: Tree, layer: Tree): void {
  const isWhiteout = (name: string) => path.posix.basename(name).startsWith('.wh.');
  for (const whiteout of [...layer.keys()].filter(isWhiteout)) {
    const gone = whiteout.replace(/(^|\/)\.wh\.\.wh\.\.opq$/, '').replace(/(^|\/)\.wh\.([^/]*)$/, '$1$2');
    for (const name of tree.keys()) if (!gone || name === gone || name.startsWith(`${gone}/`)) tree.delete(name);
  }
  for (const [name, content] of layer) if (!isWhiteout(name)) tree.set(name, content);
}
