import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkoutOf } from '../clients/git/checkout.js';
import { proposeConfig } from '../config/init/config.js';
import { nextSteps, proposeWorkflow } from '../config/init/workflow.js';
import { CONFIG_FILES, readConfig } from '../config/waybill-yaml.js';
import { unique } from '../system/collections.js';
import { shownPath, toPosix, type Context } from '../system/context.js';
import { badInput, codeOf, failure } from '../system/errors.js';
import { fileReason, findFile, statOf } from '../system/files.js';
import { ask } from '../system/programs.js';
import type { FolderRequest } from './requests.js';
import type { Result } from './results.js';

export async function main(request: FolderRequest, context: Context): Promise<Result> {
  const folder = path.resolve(context.cwd, request.folder);
  if (!statOf(folder)?.isDirectory()) throw badInput(`${shownPath(context, folder)} is not a folder. Check the path.`);
  const root = (await checkoutOf(folder, context))?.root ?? folder;
  const data = { written: [] as string[], kept: [] as string[] };
  const writeNew = (file: string, text: string) => {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text, { flag: 'wx' });
      data.written.push(shownPath(context, file));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST')
        throw failure('write-failed', `Cannot write ${shownPath(context, file)}: ${fileReason(error)}`, error);
      data.kept.push(shownPath(context, file));
    }
  };

  const existing = findFile(folder, CONFIG_FILES);
  const config = existing ?? path.join(folder, 'waybill.yaml');
  const { text, built } = existing ? { text: '', built: [] } : await proposeConfig(folder, context);
  writeNew(config, text);
  const project = await readConfig(config, { profiles: [], images: {}, command: 'render' }, context);

  const branchOf = (ref: string) => ask(context, 'git', ['symbolic-ref', '--quiet', '--short', ref], root);
  const branch =
    (await branchOf('refs/remotes/origin/HEAD'))?.replace(/^origin\//, '') ?? (await branchOf('HEAD')) ?? 'main';
  const workflow = proposeWorkflow(project, toPosix(path.relative(root, config)), branch, built);
  writeNew(path.join(root, '.github/workflows/waybill.yml'), workflow);

  const apps = unique(project.profiles.flatMap((profile) => profile.apps.map(({ name }) => name)));
  const profiles = project.profiles.map(({ name }) => name);
  return { type: 'initialised', data: { name: project.name, apps, profiles, ...data, next: nextSteps(built) } };
}
