import type { StepOptions } from '../../config/steps.js';
import { badInput } from '../../system/errors.js';
import { at, objectsAt, stringAt, type Json } from '../../system/json.js';
import { ImageReplacer, type Replacement } from '../images.js';
import type { Resource } from '../resource.js';
import type { StepRunner } from '../step.js';
import { manifestsStep } from './manifests.js';

const isLock = (value: Json) => /^(kbld\.k14s\.io|imgpkg\.carvel\.dev)\//.test(stringAt(value, 'apiVersion') ?? '');

/** Replaces images as kbld's and imgpkg's lock files say, whether those are among the paths or among the objects so far. */
export const kbldStep: StepRunner<StepOptions<'kbld'>> = async ({ paths = [] }, before, context) => {
  const all = paths.length > 0 ? (await manifestsStep({ paths }, before, context)).resources : before;
  const replacements = all.filter(({ object }) => isLock(object)).flatMap(replacementsIn);
  const resources = all.filter(({ object }) => !isLock(object));
  const replace = new ImageReplacer().using(replacements);
  for (const { object } of resources) replace(object);
  return { resources };
};

function replacementsIn({ object, placeOf }: Resource): Replacement[] {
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
