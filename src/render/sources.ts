import path from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { isWithin, shownPath, toPosix, type Context } from '../system/context.js';
import { badInput, type Place } from '../system/errors.js';
import { statOf } from '../system/files.js';

/** Where an app's paths lead: into what it fetched if that has them, and otherwise to the config's folder. */
export class Sources {
  constructor(
    readonly folder: string,
    private readonly fetched: string | undefined,
    private readonly context: Context,
  ) {}

  resolve(given: string): string {
    const inFetched = this.fetched && path.resolve(this.fetched, given);
    return inFetched && this.isFetched(inFetched) && statOf(inFetched) ? inFetched : path.resolve(this.folder, given);
  }

  /** The existing files and folders that a path or glob names. `isGlob` says which of the two it was. */
  match(pattern: string, place?: Place): { paths: string[]; isGlob: boolean } {
    const target = this.resolve(pattern);
    if (statOf(target)) return { paths: [target], isGlob: false };
    const roots = isDynamicPattern(pattern) ? [this.fetched ?? [], this.folder].flat() : [];
    const found = roots.map((cwd) =>
      globSync(pattern, { cwd, absolute: true, onlyFiles: false, expandDirectories: false }),
    );
    const paths = found.find((each) => each.length > 0);
    if (!paths) throw badInput(`Nothing is at ${this.shown(target)}. Check the path.`, place);
    return { paths: paths.map((each) => path.resolve(each)).sort(), isGlob: true };
  }

  /** The path that `resolve` turns into this one. */
  relative(file: string): string {
    return toPosix(path.relative(this.fetched && this.isFetched(file) ? this.fetched : this.folder, file)) || '.';
  }

  shown(file: string): string {
    return this.isFetched(file) ? `(fetched)/${this.relative(file)}` : shownPath(this.context, file);
  }

  isFetched(file: string): boolean {
    return this.fetched !== undefined && isWithin(this.fetched, file);
  }
}
