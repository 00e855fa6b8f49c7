import { readFileSync } from 'node:fs';
import path, { posix } from 'node:path';
import { readYaml } from '../../kube/yaml/read.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { escapesFolder, unpackTree, type Tree } from '../../render/tree.js';
import { badInput, type Place } from '../../system/errors.js';
import { fitsGlob } from '../gitops/globs.js';
import { mergedValues } from '../gitops/helm-values.js';
import type { ArtifactGenerator } from './schema.js';

type Copy = ArtifactGenerator['spec']['artifacts'][number]['copy'][number];

/** One of an ArtifactGenerator's copies, which work like `cp -r`. `from` is a path or a glob among the `files` of `root`. */
export async function copyInto(
  { tree, origins }: { tree: Tree; origins: Map<string, string> },
  copy: Copy,
  root: string,
  files: string[],
  place: Place,
): Promise<void> {
  const { exclude = [], strategy } = copy;
  const from = posix.normalize(copy.from || '.').replace(/\/$/, '');
  const to = posix.normalize(`./${copy.to.slice('@artifact'.length)}`);
  if (escapesFolder(to)) throw badInput(`${copy.to} leads out of the artifact. Correct the path.`, place);
  const parts = from.split('/');
  const wild = parts.findIndex((part) => /[*?[{]/.test(part));
  const base = parts.slice(0, wild < 0 ? undefined : wild).join('/') || '.';

  const isFolder = to.endsWith('/') || [...tree.keys()].some((name) => name.startsWith(`${to}/`));
  const targetOf = (file: string) => {
    if (wild >= 0) return fitsGlob(file, from) ? posix.join(to, posix.relative(base, file)) : undefined;
    if (file === from) return isFolder ? posix.join(to, posix.basename(file)) : to;
    return from === '.' || file.startsWith(`${from}/`)
      ? posix.join(to, posix.basename(from), posix.relative(from, file))
      : undefined;
  };
  const isExcluded = (file: string) =>
    exclude.some((pattern) =>
      [file, posix.relative(base, file), posix.basename(file)].some((each) => fitsGlob(each, pattern)),
    );
  const matches = files.flatMap((file) => (targetOf(file) === undefined ? [] : file));
  if (matches.length === 0) throw badInput(`The source has nothing at ${copy.from}. Check the path.`, place);

  for (const file of matches.filter((each) => !isExcluded(each))) {
    const [target = '', content] = [targetOf(file), readFileSync(path.join(root, file))];
    const earlier = tree.get(target);
    origins.set(target, path.join(root, file));
    if (strategy === 'Extract') {
      const unpacked = /\.(tgz|tar\.gz)$/.test(file) ? await unpackTree(content, file, place) : [];
      for (const [name, bytes] of unpacked) tree.set(posix.join(to, name), bytes);
    } else if (strategy === 'Merge' && earlier)
      tree.set(
        target,
        Buffer.from(writeYaml(mergedValues([...readYaml(earlier, target), ...readYaml(content, file)]))),
      );
    else tree.set(target, content);
  }
}
