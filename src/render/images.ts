import path from 'node:path';
import { readConfigDocuments } from '../config/documents.js';
import { mapImages } from '../kube/images.js';
import type { KubeObject } from '../kube/object.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { parseBuiltImage, parseImage, type ImageName } from '../system/image-name.js';
import { at, stringAt } from '../system/json.js';
import { suggest } from '../system/words.js';

export interface Replacement {
  /** An image name. With a tag or digest, only that one matches. */
  name: string;
  ref: string;
  /** Matching nothing is no error. */
  optional?: boolean;
  /** Only the very same text matches. */
  exact?: boolean;
}

/** `NAME=REF`, or a `REF` alone, which replaces the images of its own name. */
export function parseReplacement(text: string): Replacement {
  const [name = '', ...rest] = text.split('=').map((part) => part.trim());
  const image = parseImage(name);
  return rest.length === 0 && image && image.name !== name
    ? { name: image.name, ref: name }
    : { name, ref: rest.join('=') };
}

/** Replaces images, and remembers which replacements matched. Of several that match, the last wins. */
export class ImageReplacer {
  private readonly offered = new Set<Replacement>();
  private readonly matched = new Set<string>();
  private readonly seen = new Set<string>();

  /** Returns the function that applies these replacements. */
  using(replacements: Replacement[]): (object: KubeObject) => void {
    const rules = replacements.map((replacement) => {
      const { name, ref } = replacement;
      if (!name || !parseImage(ref)) {
        throw badInput(`"${name}=${ref}" is not an image replacement. Write NAME=REF, like web=ghcr.io/org/web:1.2.`);
      }
      this.offered.add(replacement);
      return { name, ref, wanted: replacement.exact ? undefined : parseBuiltImage(name) };
    });
    const replace = (text: string) => {
      const image = parseBuiltImage(text);
      this.seen.add(image?.name ?? text);

      const hits = rules.filter(({ name, wanted }) => name === text || (image && wanted && matches(wanted, image)));
      for (const { name } of [...hits, ...rules.filter(({ ref }) => ref === text)]) this.matched.add(name);
      return hits.at(-1)?.ref ?? text;
    };
    return (object) => mapImages(object, replace);
  }

  /** A script may have put a replacement's reference into a plain file. */
  noteUsesIn(text: string): void {
    for (const { name, ref } of this.offered) if (text.includes(ref)) this.matched.add(name);
  }

  /** A name that matches nothing is nearly always a typo, after which the old image would be deployed. */
  checkAllMatched(): void {
    const idle = [...this.offered].find(({ name, optional }) => !optional && !this.matched.has(name));
    if (idle) throw badInput(`No image is named "${idle.name}". ${suggest(idle.name, [...this.seen].sort())}`);
  }
}

function matches(wanted: ImageName, image: ImageName): boolean {
  const fits = (part: 'registry' | 'repository' | 'tag' | 'digest') => (wanted[part] ?? image[part]) === image[part];
  return fits('registry') && fits('repository') && fits('tag') && fits('digest');
}

/** The images in the output of `skaffold build --file-output`. A build often makes more than one render uses. */
export function readBuildArtifacts(given: string, context: Context): Replacement[] {
  const file = path.resolve(context.cwd, given);
  const [document] = readConfigDocuments(file, context);
  const builds = at(document?.value, 'builds');
  if (!document || (builds !== null && !Array.isArray(builds))) {
    throw badInput('This is not a list of built images. It needs {"builds": [{"imageName": …, "tag": …}]}.', {
      file: shownPath(context, file),
    });
  }
  return (builds ?? []).map((build, index) => {
    // An unused image is no error, so a mangled name would leave the old image in place unnoticed.
    const [name = '', ref = ''] = ['imageName', 'tag'].map((field) => {
      const text = stringAt(build, field)?.trim() ?? '';
      if ((field === 'tag' ? parseImage : parseBuiltImage)(text)) return text;
      throw badInput(
        `builds[${index}].${field} must be an image. Correct it.`,
        document.placeOf(['builds', index, field]),
      );
    });
    return { name, ref, optional: true };
  });
}
