import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { FACTS_HEADER, formatFacts } from '../kube/facts/format.js';
import { isBuiltIn } from '../kube/kinds.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput, failure } from '../system/errors.js';
import { fileReason, readInput, statOf } from '../system/files.js';
import { decodeText } from '../system/text.js';
import { readFacts } from '../cluster/facts.js';
import { withCluster } from './connect.js';
import type { FactsRequest } from './requests.js';
import type { Result } from './results.js';

export async function main(request: FactsRequest, context: Context): Promise<Result> {
  const file = path.resolve(context.cwd, request.file);
  const shown = shownPath(context, file);
  const before = statOf(file) ? decodeText(readInput(context, file)).text : '';
  if (before.trim() && !new RegExp(`\\bkind"?: *"?${FACTS_HEADER.kind}\\b`).test(before))
    throw badInput(`${shown} holds something other than facts, and is not overwritten. Choose another file.`);

  const facts = await withCluster(request.target, context, ({ client }) => readFacts(client, context));
  const text = formatFacts(facts);
  const changed = text !== before;
  if (changed) replaceFile(file, text, shown);
  const kinds = Object.keys(facts.kinds);
  const customKinds = kinds.filter((api) => !isBuiltIn({ apiVersion: path.posix.dirname(api) })).length;
  return { type: 'facts', data: { file: shown, version: facts.version, kinds: kinds.length, customKinds, changed } };
}

/** Leaves the earlier file whole if the new one cannot be written. */
function replaceFile(file: string, text: string, shown: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(draft, text);
    renameSync(draft, file);
  } catch (error) {
    if (statOf(draft)) rmSync(draft);
    throw failure('write-failed', `Cannot write ${shown}: ${fileReason(error)}`, error);
  }
}
