import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readFacts } from '../cluster/facts.js';
import { FACTS_HEADER, formatFacts } from '../kube/facts/format.js';
import { isBuiltIn } from '../kube/kinds.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput, failure } from '../system/errors.js';
import { fileReason, readInput, statOf } from '../system/files.js';
import { replacePath } from '../system/temp.js';
import { decodeText } from '../system/text.js';
import { Connector } from './connect.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function factsCommand(options: Options, context: Context): Promise<Result> {
  const [given = '', other] = options.to;
  if (other !== undefined || /^\w{2,}:\/\//.test(given))
    throw badInput('Facts go into one file. Give its path, as in --to clusters/staging.json.');
  const file = path.resolve(context.cwd, given);
  const shown = shownPath(context, file);
  const before = statOf(file) ? decodeText(readInput(context, file)) : '';
  if (before.trim() && !new RegExp(`\\bkind"?: *"?${FACTS_HEADER.kind}\\b`).test(before))
    throw badInput(`${shown} holds something other than facts, and is not overwritten. Choose another file.`);

  await using connector = new Connector(options, context);
  const facts = await readFacts((await connector.cluster()).client, context);
  const text = formatFacts(facts);
  const changed = text !== before;
  try {
    if (changed) replacePath(file, (draft) => writeFileSync(draft, text));
  } catch (error) {
    throw failure('write-failed', `Cannot write ${shown}: ${fileReason(error)}`, error);
  }
  const kinds = Object.keys(facts.kinds);
  const customKinds = kinds.filter((api) => !isBuiltIn({ apiVersion: path.posix.dirname(api) })).length;
  return { type: 'facts', data: { file: shown, version: facts.version, kinds: kinds.length, customKinds, changed } };
}
