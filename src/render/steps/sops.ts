import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { StepOptions } from '../../config/steps.js';
import { hideAllValues, isSecret } from '../../kube/secrets.js';
import { readYaml } from '../../kube/yaml/read.js';
import { badInput } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { isObject, mapLeaves, stringAt } from '../../system/json.js';
import { inheritedEnvironment, programError, run } from '../../system/programs.js';
import { useTool } from '../input-copy.js';
import { findManifests } from '../manifest-files.js';
import { toPieces, type Piece } from '../piece.js';
import { taint } from '../../secrets/render/taint.js';
import type { RenderStep, StepContext } from '../step.js';
import { readDocuments } from '../values.js';

/** sops gets whatever its key services need, and none of the job's own tokens. */
const JOB_TOKENS = /^(ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/;
const ENCRYPTED = /\.sops(\.ya?ml)$/;
const IDENTITY = ['apiVersion', 'kind', 'metadata', 'type'];

export const sops: RenderStep<StepOptions<'sops'>> = async (options, pieces, outer) => {
  const { paths = [], valuesFiles = [], inPlace = [], ageKeyFile } = options;
  const context = ageKeyFile
    ? { ...outer, env: { ...outer.env, SOPS_AGE_KEY_FILE: outer.sources.resolve(ageKeyFile) } }
    : outer;
  context.reads.cannotKnow('it holds what sops decrypted');
  for (const file of valuesFiles) {
    context.decrypted.push(
      ...(await decrypt(context.sources.resolve(file), [], context)).documents
        .map(({ value }) => value)
        .filter(isObject),
    );
  }
  for (const given of inPlace) await decryptInPlace(given, context);
  const added: Piece[] = [];
  for (const file of paths.flatMap((pattern) => findManifests(pattern, context.sources, context.place))) {
    added.push(...toPieces((await decrypt(file, IDENTITY, context)).documents));
  }
  for (const piece of added.filter(({ object }) => !isSecret(object))) {
    piece.secret = true;
    hideAllValues(piece.object);
  }
  return [...pieces, ...added];
};

/** Only the private copy of what was fetched is ever written to. */
async function decryptInPlace(given: string, context: StepContext): Promise<void> {
  const { sources } = context;
  const target = sources.resolve(given);
  if (!sources.isFetched(target))
    throw badInput(`${given} was not fetched. Decrypt it with "paths" or "valuesFiles".`, context.place);
  const files = statOf(target)?.isDirectory() ? globSync('**', { cwd: target, absolute: true, dot: true }) : [target];
  for (const file of files.filter((each) => ENCRYPTED.test(each))) {
    const { text } = await decrypt(path.resolve(file), IDENTITY, context);
    writeFileSync(file.replace(ENCRYPTED, '$1'), text, { mode: 0o600 });
    rmSync(file);
  }
}

/** Every value that was encrypted is tainted, apart from those under the `open` keys. */
async function decrypt(file: string, open: string[], context: StepContext) {
  const place = { file: context.sources.shown(file) };
  const encrypted = await readDocuments(file, context);
  const env = Object.fromEntries(
    Object.entries(inheritedEnvironment(context.env)).filter(([name]) => !JOB_TOKENS.test(name)),
  );
  const result = await run(context, await useTool('sops', context), ['--decrypt', file], { env, ...context.limits });
  if (result.code !== 0) throw programError('sops', result, 'render-failed', place);
  const documents = readYaml(result.stdout, place.file).map(({ value }, index) => {
    mapLeaves(value, (leaf, path) => {
      const wasEncrypted =
        stringAt(encrypted[index]?.value, ...path)?.startsWith('ENC[') && !open.includes(String(path[0]));
      if (wasEncrypted && typeof leaf !== 'object' && typeof leaf !== 'boolean') taint(String(leaf), context);
      return leaf;
    });
    return { value, placeOf: encrypted[index]?.placeOf ?? (() => place) };
  });
  return { documents, text: result.stdout };
}
