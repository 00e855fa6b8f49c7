/**
 * The code of every error. docs/troubleshooting.md says what each means. Programs rely on these names, so none is ever
 * renamed or moved to another group: the group decides the exit code.
 */
export const ERROR_CODES = {
  input: [
    'invalid-input',
    'invalid-source',
    'render-failed',
    'check-failed',
    'strict-warning',
    'secret-missing',
    'release-not-found',
    'revision-not-found',
  ],
  refused: [
    'bundle-damaged',
    'bundle-too-large',
    'bundle-too-new',
    'pin-mismatch',
    'bundle-unverified',
    'signature-refused',
    'unseal-failed',
    'not-deployed',
    'commands-not-allowed',
    'ledger-copy-damaged',
    'frozen',
    'plan-changed',
  ],
  failed: [
    'cluster-unreachable',
    'unauthorized',
    'forbidden',
    'cluster-error',
    'preflight-failed',
    'immutable-field',
    'owned-by-other',
    'deployer-change',
    'app-needed',
    'helm-busy',
    'object-rejected',
    'unhealthy',
    'hook-failed',
    'verify-failed',
    'timeout',
    'prune-failed',
    'rollback-failed',
    'output-failed',
    'lock-held',
    'lock-lost',
    'ledger-damaged',
    'ledger-too-new',
    'program-failed',
    'ssh-failed',
    'service-failed',
    'write-failed',
    'limit-exceeded',
    'interrupted',
    'unexpected',
  ],
} as const;

export type ErrorKind = keyof typeof ERROR_CODES;
export type ErrorCode<K extends ErrorKind = ErrorKind> = (typeof ERROR_CODES)[K][number];

export function kindOf(code: ErrorCode): ErrorKind {
  const isIn = (codes: readonly ErrorCode[]) => codes.includes(code);
  return isIn(ERROR_CODES.input) ? 'input' : isIn(ERROR_CODES.refused) ? 'refused' : 'failed';
}
