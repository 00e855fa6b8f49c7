import ignore, { type Ignore } from 'ignore';
import path, { posix } from 'node:path';
import { CONFIG_FILES } from '../../config/file-names.js';
import { cached } from '../../system/collections.js';
import { isWithin, toPosix, type Context } from '../../system/context.js';
import { findFile, readInput } from '../../system/files.js';
import { decodeText } from '../../system/text.js';
import { filesInGoOrder, type SourceFolder } from '../gitops/source-folders.js';

/** What Flux leaves out of every source, and Waybill's own config. */
const USUALLY_IGNORED = [
  ...['*.jpg', '*.jpeg', '*.gif', '*.png', '*.wmv', '*.flv', '*.tar.gz', '*.zip'],
  ...['.github/', '.circleci/', '.travis.yml', '.gitlab-ci.yml', 'appveyor.yml', '.drone.yml', 'cloudbuild.yaml'],
  ...['codeship-services.yml', 'codeship-steps.yml', '.goreleaser.yml', '.sops.yaml', '.flux.yaml', ...CONFIG_FILES],
].join('\n');

/** The fields of a source's `spec` that leave files out. */
export interface FileFilter {
  ignore?: string;
  sparseCheckout?: string[];
}

/** The files below a folder of a source that Flux does not ignore, by their paths from that folder. */
export function filesBelow(
  folder: string,
  { root, ignore: own, sparseCheckout = [] }: SourceFolder & FileFilter,
  context: Context,
): string[] {
  const prefix = toPosix(path.relative(root, folder));
  const rulesIn = (holder: string) => {
    const file = findFile(path.join(root, holder), ['.sourceignore']);
    const written = file ? decodeText(readInput(context, file)) : '';
    return ignore({ ignorecase: false }).add(
      holder === '' ? [USUALLY_IGNORED, written, own ?? ''].join('\n') : written,
    );
  };
  const rules = new Map<string, Ignore>();
  const isCheckedOut = (file: string) =>
    sparseCheckout.length === 0 ||
    sparseCheckout.some((each) => isWithin(path.join(root, each), path.join(folder, file)));
  return filesInGoOrder(folder)
    .filter(isCheckedOut)
    .filter((file) => {
      const parts = posix.join(prefix, file).split('/');
      const verdicts = parts.map((_, depth) => {
        const holder = parts.slice(0, depth).join('/');
        return cached(rules, holder, () => rulesIn(holder)).test(parts.slice(depth).join('/'));
      });
      return !verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored;
    });
}
