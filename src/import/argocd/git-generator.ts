import path, { posix } from 'node:path';
import { unique } from '../../system/collections.js';
import type { Place } from '../../system/errors.js';
import { byText, isObject, type JsonObject } from '../../system/json.js';
import { fitsGlob } from '../gitops/globs.js';
import { filesInGoOrder } from '../gitops/source-folders.js';
import { flattened, type Generating } from './parameters.js';
import type { GitGenerator } from './schema.js';
import { normalized } from './templates.js';

export async function gitParameters(git: GitGenerator, place: Place, how: Generating): Promise<JsonObject[]> {
  const { folders, isGo } = how;
  const source = await folders.git(git.repoURL, git.revision, place);
  how.dependencies.push(...source.dependencies);
  const files = filesInGoOrder(source.root).sort(byText);
  const chosen = (paths: string[], rules: typeof git.files = [], crossesFolders: boolean) =>
    paths.filter((each) => {
      const fitting = rules.filter((rule) =>
        fitsGlob(each, crossesFolders ? posix.normalize(rule.path) : rule.path.replace(/\*+/g, '*'), {
          crossesFolders,
        }),
      );
      return fitting.length > 0 && !fitting.some(({ exclude }) => exclude);
    });
  const withPath = (content: JsonObject, folder: string, filename?: string): JsonObject => {
    const [basename, segments] = [posix.basename(folder), folder.split('/')];
    const ofFile = filename === undefined ? {} : { filename, filenameNormalized: normalized(filename) };
    const names = { basename, basenameNormalized: normalized(basename), ...ofFile };
    const prefix = git.pathParamPrefix;
    if (isGo) {
      const own = { path: { path: folder, segments, ...names } };
      return { ...content, ...(prefix ? { [prefix]: own } : own) };
    }
    const name = prefix ? `${prefix}.path` : 'path';
    const bySegment = Object.fromEntries(segments.map((segment, index) => [`${name}[${index}]`, segment]));
    return { ...flattened(content), ...flattened({ [name]: names }), [name]: folder, ...bySegment };
  };

  if (git.directories?.length) {
    const ancestors = (file: string) =>
      file
        .split('/')
        .slice(0, -1)
        .map((_, index, parts) => parts.slice(0, index + 1).join('/'));
    const visible = unique(files.flatMap(ancestors)).filter((folder) => !/(^|\/)\./.test(folder));
    return chosen(visible, git.directories, false).map((folder) => withPath({}, folder));
  }
  // Argo CD gives these patterns to "git ls-files", in which * also stands for a slash.
  return chosen(files, git.files, true).flatMap((file) => {
    const value = folders.read(path.join(source.root, file))[0]?.value ?? {};
    return [value]
      .flat()
      .filter(isObject)
      .map((content) => withPath(content, posix.dirname(file), posix.basename(file)));
  });
}
