import path from 'node:path';
import { shownPath, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { readInput } from '../system/files.js';
import { at, parseJson, stringAt } from '../system/json.js';
import { decodeText } from '../system/text.js';
import type { Replacement } from './images.js';

/** The images in the output of `skaffold build --file-output`. A build often makes more than one render uses. */
export function readBuildArtifacts(given: string, context: Context): Replacement[] {
  const file = path.resolve(context.cwd, given);
  const builds = at(parseJson(decodeText(readInput(context, file)).text), 'builds');
  const invalid = () =>
    badInput('This is not a list of built images. It needs {"builds": [{"imageName": …, "tag": …}]}.', {
      file: shownPath(context, file),
    });
  if (builds !== null && !Array.isArray(builds)) throw invalid();
  return (builds ?? []).map((build) => {
    const [name, ref] = [stringAt(build, 'imageName'), stringAt(build, 'tag')];
    if (!name || !ref) throw invalid();
    return { name, ref, optional: true };
  });
}
