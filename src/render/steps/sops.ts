import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { StepOptions } from '../../config/steps.js';
import { hideAllValues, isSecret } from '../../kube/secrets.js';
import { readYaml } from '../../kube/yaml/read.js';
import { hidden } from '../../secrets/render/taint.js';
import { badInput } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { isObject, mapLeaves, stringAt, type JsonObject } from '../../system/json.js';
import { inheritedEnvironment, programError, run } from '../../system/programs.js';
import type { Tool } from '../../system/tools.js';
import { useTool } from '../input-copy.js';
import { findManifests } from '../sources.js';
import { toResources, type Resource } from '../resource.js';
import type { StepContext, StepRunner } from '../step.js';
import { readDocuments } from '../values.js';

/** sops gets whatever its key services need, and none of the job's own tokens. */
const JOB_TOKENS = /^(ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/;
const ENCRYPTED = /\.sops(\.ya?ml)$/;
const IDENTITY = ['apiVersion', 'kind', 'metadata', 'type'];

type Decrypt = (file: string, plainKeys: string[]) => ReturnType<typeof decrypt>;

export const sopsStep: StepRunner<StepOptions<'sops'>> = async (options, resources, outer) => {
  const { paths = [], valuesFiles = [], inPlace = [], ageKeyFile } = options;
  const context = ageKeyFile
    ? { ...outer, env: { ...outer.env, SOPS_AGE_KEY_FILE: outer.sources.resolve(ageKeyFile) } }
    : outer;
  context.reads.cannotKnow('it holds what sops decrypted');
  const tool = await useTool('sops', context);
  const secretValues: string[] = [];
  const read: Decrypt = async (file, plainKeys) => {
    const result = await decrypt(tool, file, plainKeys, context);
    secretValues.push(...result.secretValues);
    return result;
  };
  const decrypted: JsonObject[] = [];
  for (const file of valuesFiles) {
    const { documents } = await read(context.sources.resolve(file), []);
    decrypted.push(...documents.map(({ value }) => value).filter(isObject));
  }
  for (const given of inPlace) await decryptInPlace(given, read, context);
  const added: Resource[] = [];
  for (const file of paths.flatMap((pattern) => findManifests(pattern, context.sources, context.place)))
    added.push(...toResources((await read(file, IDENTITY)).documents));
  for (const resource of added.filter(({ object }) => !isSecret(object))) {
    resource.secret = true;
    hideAllValues(resource.object);
  }
  return { resources: [...resources, ...added], decrypted, secretValues, tools: { sops: tool.version } };
};

/** Only the private copy of what was fetched is ever written to. */
async function decryptInPlace(given: string, read: Decrypt, context: StepContext): Promise<void> {
  const { sources } = context;
  const target = sources.resolve(given);
  if (!sources.isFetched(target))
    throw badInput(`${given} was not fetched. Decrypt it with "paths" or "valuesFiles".`, context.place);
  const files = statOf(target)?.isDirectory() ? globSync('**', { cwd: target, absolute: true, dot: true }) : [target];
  for (const file of files.filter((each) => ENCRYPTED.test(each))) {
    const { text } = await read(path.resolve(file), IDENTITY);
    writeFileSync(file.replace(ENCRYPTED, '$1'), text, { mode: 0o600 });
    rmSync(file);
  }
}

/** Every value that was encrypted is secret, apart from those under the `plainKeys`. */
async function decrypt(tool: Tool, file: string, plainKeys: string[], context: StepContext) {
  const place = { file: context.sources.shown(file) };
  const encrypted = await readDocuments(file, context);
  const env = Object.fromEntries(
    Object.entries(inheritedEnvironment(context.env)).filter(([name]) => !JOB_TOKENS.test(name)),
  );
  const result = await run(context, tool.path, ['--decrypt', file], { env, ...context.limits });
  if (result.code !== 0) throw programError('sops', result, 'render-failed', place);
  const secretValues: string[] = [];
  const documents = readYaml(result.stdout, place.file).map(({ value }, index) => {
    mapLeaves(value, (leaf, path) => {
      const wasEncrypted =
        stringAt(encrypted[index]?.value, ...path)?.startsWith('ENC[') && !plainKeys.includes(String(path[0]));
      if (wasEncrypted && typeof leaf !== 'object' && typeof leaf !== 'boolean')
        secretValues.push(...hidden([String(leaf)]));
      return leaf;
    });
    return { value, placeOf: encrypted[index]?.placeOf ?? (() => place) };
  });
  return { documents, secretValues, text: result.stdout };
}
