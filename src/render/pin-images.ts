import pLimit from 'p-limit';
import type { RegistryContext } from '../clients/oci/registry.js';
import { Repository } from '../clients/oci/repository.js';
import { allOrProblems, badInput } from '../system/errors.js';
import { parseImage } from '../system/image-name.js';
import type { Replacement } from './images.js';

const CONCURRENT = 8;

/** Replacements that add to each image the digest that its tag has now. The tag stays, for people. */
export async function pinsFor(images: string[], context: RegistryContext): Promise<Replacement[]> {
  const limit = pLimit(CONCURRENT);
  const pins = images.map((text) =>
    limit(async () => {
      const image = parseImage(text);
      if (!image) throw badInput(`"${text}" is not an image, so it cannot be pinned. Replace it with --image.`);
      return image.digest
        ? []
        : { name: text, ref: `${text}@${await new Repository(image, 'pull', context).resolve()}`, exact: true };
    }),
  );
  return (await allOrProblems(pins)).flat();
}
