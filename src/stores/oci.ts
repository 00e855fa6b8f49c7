import { pack, unpack } from '../bundle/archive.js';
import { OCI_MANIFEST, Repository } from '../clients/oci/repository.js';
import { badInput } from '../system/errors.js';
import { objectsAt, stringAt, type Json } from '../system/json.js';
import { readRecord } from '../trust/provenance.js';
import type { OciLocation } from './reference.js';
import type { Store } from './store.js';

const ARTIFACT_TYPE = 'application/vnd.waybill.bundle.v1';
const LAYER_TYPE = `${ARTIFACT_TYPE}.tar+gzip`;

const layerOf = (manifest: Json) => objectsAt(manifest, 'layers').find(({ mediaType }) => mediaType === LAYER_TYPE);

/** An OCI artifact with the bundle's archive as its one layer. */
export const ociStore: Store<OciLocation> = {
  async check({ image }, context) {
    if (image.digest) throw badInput(`A bundle is pushed to a tag. Remove the @digest from ${image.name}.`);
    const present = await new Repository(image, 'pull,push', context).manifestIfAny();
    if (present && !layerOf(present))
      throw badInput(
        `${image.name}:${image.tag ?? 'latest'} holds something other than a bundle, which would be lost. Choose another name or tag.`,
      );
  },

  async put({ store, image }, bundle, context) {
    const { tag = 'latest' } = image;
    const { origin, time } = readRecord(bundle);
    const repository = new Repository(image, 'pull,push', context);
    const config = await repository.putBlob('application/vnd.oci.empty.v1+json', Buffer.from('{}'));
    const layer = await repository.putBlob(LAYER_TYPE, await pack(bundle.files));
    const digest = await repository.putManifest(tag, {
      schemaVersion: 2,
      mediaType: OCI_MANIFEST,
      artifactType: ARTIFACT_TYPE,
      config,
      layers: [{ ...layer, annotations: { 'org.opencontainers.image.title': `${bundle.waybill.name}.waybill.tgz` } }],
      annotations: {
        'org.opencontainers.image.created': time,
        'org.opencontainers.image.source': origin.repository,
        'org.opencontainers.image.revision': origin.commit,
        'waybill.digest': bundle.digest,
      },
    });
    return { store, image: { ...image, tag, digest } };
  },

  async get({ store, image }, context) {
    const repository = new Repository(image, 'pull', context);
    const { digest, manifest } = await repository.manifest();
    const layer = layerOf(manifest);
    if (!layer) throw badInput(`${image.name} holds something other than a bundle there. Check the tag.`);
    const files = await unpack(await repository.blob(stringAt(layer, 'digest') ?? ''));
    return { files, location: { store, image: { ...image, digest } }, custody: 'remote' };
  },
};
