import type { StepOptions } from '../../config/steps.js';
import { badInput } from '../../system/errors.js';
import { at, objectsAt, stringAt, type Json } from '../../system/json.js';
import { ImageReplacer, type Replacement } from '../images.js';
import type { Piece } from '../piece.js';
import type { RenderStep } from '../step.js';
import { manifests } from './manifests.js';

const isLock = (value: Json) => /^(kbld\.k14s\.io|imgpkg\.carvel\.dev)\//.test(stringAt(value, 'apiVersion') ?? '');

/** Replaces images as kbld's and imgpkg's lock files say, whether those are among the paths or among the objects so far. */
export const kbld: RenderStep<StepOptions<'kbld'>> = async ({ paths = [] }, before, context) => {
  const all = paths.length > 0 ? await manifests({ paths }, before, context) : before;
  const replacements = all.filter(({ object }) => isLock(object)).flatMap(replacementsIn);
  const pieces = all.filter(({ object }) => !isLock(object));
  const replace = new ImageReplacer().using(replacements);
  for (const { object } of pieces) replace(object);
  return pieces;
};

function replacementsIn({ object, placeOf }: Piece): Replacement[] {
  const field = ['sources', 'destinations', 'searchRules', 'keys'].find((each) => object[each]);
  if (field)
    throw badInput(
      `The field "${field}" of kbld's config is not supported. Build first, and pass --image.`,
      placeOf([field]),
    );
  const overrides = objectsAt(object, 'overrides').map((each) => [
    each.image ?? each.imageRepo,
    each.newImage,
    each.image,
  ]);
  const locked = objectsAt(object, 'images').map((each) => [
    at(each, 'annotations', 'kbld.carvel.dev/id'),
    each.image,
    true,
  ]);
  return [...overrides, ...locked].flatMap(([name, ref, exact]) =>
    typeof name === 'string' && typeof ref === 'string' ? [{ name, ref, exact: Boolean(exact) }] : [],
  );
}
