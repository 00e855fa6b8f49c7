import { badInput, type Place, type WaybillError } from '../system/errors.js';
import { some } from '../system/words.js';

/** Building stays with the user's own build step, which has to say what it made. */
export function untaggedImages(names: string[], place?: Place): WaybillError {
  return badInput(
    `The config builds ${some(names, 20)}, and no tag was given. Pass --build-artifacts FILE, or --image ${names[0] ?? ''}=REF.`,
    place,
  );
}
