import { generateKeyPairSync } from 'node:crypto';
import path from 'node:path';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { shownPath, type Context } from '../system/context.js';
import { badInput, failure } from '../system/errors.js';
import { fileReason, statOf, writeTree } from '../system/files.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function keygenCommand(options: Options, context: Context): Promise<Result> {
  const folder = path.resolve(context.cwd, options.folder ?? '.');
  const pair = generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const identity = await generateIdentity();
  const recipient = await identityToRecipient(identity);
  const secret = { 'signing.key': pair.privateKey, 'sealing.key': `# public key: ${recipient}\n${identity}\n` };
  const open = { 'signing.pub': pair.publicKey, 'sealing.pub': `${recipient}\n` };

  const shown = (name: string) => shownPath(context, path.join(folder, name));
  const taken = Object.keys({ ...secret, ...open }).find((name) => statOf(path.join(folder, name)));
  if (taken) throw badInput(`${shown(taken)} exists, and keys are never overwritten. Choose another folder.`);
  try {
    writeTree(folder, Object.entries(secret));
    writeTree(folder, Object.entries(open), 0o644);
  } catch (error) {
    throw failure('write-failed', `Cannot write to ${shown('.')}: ${fileReason(error)}`, error);
  }
  const signing = {
    privateKeyFile: shown('signing.key'),
    publicKeyFile: shown('signing.pub'),
    publicKey: pair.publicKey,
  };
  const sealing = { privateKeyFile: shown('sealing.key'), publicKeyFile: shown('sealing.pub'), publicKey: recipient };
  return { type: 'keys', data: { signing, sealing } };
}
