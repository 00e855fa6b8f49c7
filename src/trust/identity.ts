import type { KeyObject } from 'node:crypto';
import type { Signer } from '@sigstore/verify';
import type { Environment } from '../system/context.js';
import { refusal } from '../system/errors.js';
import { fitsPattern } from '../system/words.js';

/** Fulcio's extensions for the repository and ref of the run. The certificate's own name is the workflow that signed. */
const SOURCE_REPOSITORY = '1.3.6.1.4.1.57264.1.12';
const SOURCE_REF = '1.3.6.1.4.1.57264.1.14';

/** Checks a verified certificate against the wanted identity, and returns the workflow that it names. */
export function checkIdentity({ identity: certificate }: Signer, wanted: Identity, env: Environment): string {
  const server = new URL(env.GITHUB_SERVER_URL || 'https://github.com');
  const extension = (oid: string) =>
    utf8String(certificate?.oids?.find((each) => each.oid?.id.join('.') === oid)?.value);
  const differs = (what: string, found: string, expected: string) => {
    return refusal(
      'signature-refused',
      `The bundle was signed with ${what} ${found || '(none)'}, and this command requires ${expected}.`,
    );
  };

  // Any other issuer could vouch for a repository of the same name.
  const issuer = `https://token.actions.${server.host === 'github.com' ? 'githubusercontent.com' : server.host}`;
  const issuedBy = certificate?.extensions?.issuer ?? '';
  if (issuedBy !== issuer && !issuedBy.startsWith(`${issuer}/`)) throw differs('the issuer', issuedBy, issuer);
  const repository = `${server.origin}/${wanted.repo}`;
  if (extension(SOURCE_REPOSITORY).toLowerCase() !== repository.toLowerCase()) {
    throw differs('the repository', extension(SOURCE_REPOSITORY), repository);
  }
  if (wanted.ref && !fitsPattern(extension(SOURCE_REF), wanted.ref))
    throw differs('the ref', extension(SOURCE_REF), wanted.ref);

  const signer = certificate?.subjectAlternativeName ?? '';
  if (!wanted.workflow) return signer;
  const expected = workflowOf(wanted.workflow, wanted.repo);
  const found = workflowOf(signer.replace(`${server.origin}/`, ''), '');
  const fits =
    found.repo === expected.repo && found.file === expected.file && fitsPattern(found.ref ?? '', expected.ref ?? '**');
  if (!fits) throw differs('the workflow', signer, wanted.workflow);
  return signer;
}

/** `[OWNER/REPO/][.github/workflows/]FILE[@REF]`. The file is matched greedily, since its name may itself hold an `@`. */
function workflowOf(text: string, ownRepo: string) {
  const [, repo = ownRepo, rest = ''] = /^(?:(?:([^/]+\/[^/]+)\/)?\.github\/workflows\/)?(.*)$/s.exec(text) ?? [];
  const [, file = rest, ref] = /^([^/]*)@(.*)$/s.exec(rest) ?? [];
  return { repo: repo.toLowerCase(), file, ref };
}

/** The text of a DER UTF8String. */
function utf8String(der: Buffer | undefined): string {
  const length = der?.[1] ?? 0;
  return der?.[0] === 0x0c ? der.subarray(length < 0x80 ? 2 : 2 + (length & 0x7f)).toString() : '';
}

/** The workflow that has to have signed, by its certificate. */
export interface Identity {
  repo: string;
  workflow?: string;
  ref?: string;
}

/** Whose signature is accepted. It comes from the caller alone, and never from a bundle. */
export interface Policy {
  keys: KeyObject[];
  identity?: Identity;
  /** A file of Sigstore trusted roots. */
  trustedRoot?: string;
}
