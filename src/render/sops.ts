// Files that sops has encrypted.
import { readYaml } from '../kube/yaml/read.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { canBeSecret, hidden } from '../secrets/render/taint.js';
import { pick } from '../system/collections.js';
import type { Context } from '../system/context.js';
import type { Place } from '../system/errors.js';
import { readInput } from '../system/files.js';
import { sha256 } from '../system/hash.js';
import { isObject, leavesOf, mapLeaves, stringAt, without, type Json } from '../system/json.js';
import { inheritedEnvironment, programError, run, type RunOptions } from '../system/programs.js';
import { decodeText } from '../system/text.js';
import { findTool } from '../system/tools.js';

/** sops gets whatever its key services need, and none of the job's own tokens. */
const JOB_TOKENS = /^(ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/;
const ENCRYPTED_VALUE = /ENC\[AES256_GCM,data:([^,\]]*),[^\]]*type:(\w+)\]/g;

export const isEncrypted = (text: string) => /^\s*"?(sops_)?mac"? *[:=] *"?ENC\[AES256_GCM,/m.test(text);

/** It is valid as text and as base64. */
const standInFor = (ciphertext: string) => `encrypted${sha256(ciphertext).slice(0, 23)}`;

export interface Decrypted {
  content: Buffer;
  tools: Record<string, string>;
}

/** What a file holds. sops takes its format from its name. */
export async function decryptFile(
  file: string,
  place: Place,
  context: Context & { limits?: RunOptions },
  flags: string[] = [],
): Promise<Decrypted> {
  if (context.leavesEncrypted) return { content: Buffer.from(withStandIns(file, place, context)), tools: {} };
  const tool = await findTool('sops', { neededBy: 'An encrypted file', place }, context);
  const env = pick(inheritedEnvironment(context.env), (name) => !JOB_TOKENS.test(name));
  const result = await run(context, tool.path, ['--decrypt', ...flags, file], { env, ...context.limits });
  if (result.code !== 0) throw programError('sops', result, 'render-failed', place);
  return { content: result.stdout, tools: { sops: tool.version } };
}

function withStandIns(file: string, place: Place, context: Context): string {
  const text = decodeText(readInput(context, file));
  const replaced = (part: string) => part.replace(ENCRYPTED_VALUE, (_, data: string) => standInFor(data));
  if (/\.(env|ini)$/.test(file)) return replaced(text.replace(/^sops_.*\n?|^\[sops\][^]*/gm, ''));
  const standIn = (leaf: Json): Json => {
    if (typeof leaf !== 'string') return leaf;
    const [[, data = '', type = ''] = []] = leaf.matchAll(ENCRYPTED_VALUE);
    // A port is the likeliest number.
    if (type === 'int' || type === 'float') return 1024 + (parseInt(sha256(data).slice(0, 4), 16) % 64000);
    return type === 'bool' ? false : replaced(leaf);
  };
  const values = readYaml(text, place.file).map(({ value }) => (isObject(value) ? without(value, 'sops') : value));
  return writeYamlStream(values.map((value) => mapLeaves(value, standIn)));
}

/** The values of a document that were encrypted, apart from those under the `plainKeys`. They are hidden from now on. */
export function decryptedValues(encrypted: Json | undefined, plain: Json, plainKeys: string[]): string[] {
  const values = leavesOf(plain).flatMap(([leaf, path]) => {
    const wasEncrypted = stringAt(encrypted, ...path)?.startsWith('ENC[') && !plainKeys.includes(String(path[0]));
    return wasEncrypted && canBeSecret(leaf) ? String(leaf) : [];
  });
  return hidden(values);
}

/** What an object is known by. That is no secret, even if it was encrypted. */
export const IDENTITY = ['apiVersion', 'kind', 'metadata', 'type'];
