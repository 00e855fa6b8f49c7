import path from 'node:path';
import { unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { statOf } from '../system/files.js';
import { count, some, suggest } from '../system/words.js';
import type { Project } from './model.js';

/** Puts working folders in the place of fetched sources. Each is `DIR`, `APP=DIR`, or `APP/N=DIR` for the Nth from 0. */
export function useLocalSources(project: Project, given: string[], context: Context): void {
  const fetching = project.profiles.flatMap(({ apps }) => apps).filter(({ fetch }) => fetch?.length);
  const names = unique(fetching.map(({ name }) => name));
  for (const text of given) {
    const [, name, position, location = text] = /^([a-z0-9-]+)(?:\/(\d+))?=(.+)$/.exec(text) ?? [];
    const folder = path.resolve(context.cwd, location);
    if (!statOf(folder)?.isDirectory()) throw badInput(`${location} is not a folder. Check --local.`);
    if (names.length === 0)
      throw badInput('--local replaces what an app fetches, and no app fetches anything. Remove it.');
    if (name === undefined && names.length > 1)
      throw badInput(`Several apps fetch sources. Write --local APP=DIR, with one of ${some(names)}.`);
    if (name !== undefined && !names.includes(name))
      throw badInput(`No app "${name}" fetches sources. ${suggest(name, names)}`);

    for (const app of fetching.filter((each) => (name ?? each.name) === each.name)) {
      const all = app.fetch ?? [];
      const remote = all.filter((each) => each.name !== 'inline');
      const [replaced, other] =
        position === undefined ? (remote.length > 0 ? remote : all) : all.slice(Number(position)).slice(0, 1);
      if (!replaced || other)
        throw badInput(
          `App "${app.name}" has ${count(all.length, 'source')}. Write --local ${app.name}/N=DIR, counting from 0.`,
        );
      // The folder may stand for the whole repository, or for the part of it that the app fetches.
      const part =
        'path' in replaced.options && replaced.name !== 'folder'
          ? path.join(folder, replaced.options.path ?? '')
          : folder;
      const options = { path: statOf(part)?.isDirectory() ? part : folder, into: replaced.options.into };
      app.fetch = all.map((each) => (each === replaced ? { name: 'folder', options } : each));
    }
  }
}
