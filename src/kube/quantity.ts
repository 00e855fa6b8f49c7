// Kubernetes' quantities, such as `1.5Gi`, `500m` or `2e9`, with exact arithmetic.

export interface Quantity {
  /** The value in billionths, which is the finest that Kubernetes keeps. */
  nanos: bigint;
  notation: 'binary' | 'decimal' | 'exponent';
}

export const NANOS = 10n ** 9n;
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,3})|([KMGTPE]i)|([numkMGTPE]))?$/;

/** Undefined if the value is no quantity. As on the server, what is finer than a billionth is rounded up. */
export function parseQuantity(value: unknown): Quantity | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint';
  const match = isScalar && value !== '' ? SYNTAX.exec(String(value).trim()) : null;
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', exponent, binary, decimal = ''] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ''));
  const power = 3 * DECIMAL_SUFFIXES.indexOf(decimal) + Number(exponent ?? 0) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  const notation = binary ? 'binary' : exponent ? 'exponent' : 'decimal';
  return { nanos: sign === '-' ? -size : size, notation };
}

/** Whether both are quantities, and the first is the larger. */
export function exceeds(first: unknown, second: unknown): boolean {
  const [a, b] = [parseQuantity(first), parseQuantity(second)];
  return a !== undefined && b !== undefined && a.nanos > b.nanos;
}

/** As the server writes it: with no fraction, and the largest suffix of its notation that allows that. */
export function formatQuantity({ nanos, notation }: Quantity): string {
  if (nanos === 0n) return '0';
  const isBinary = notation === 'binary' && nanos % NANOS === 0n && (nanos < 0n ? -nanos : nanos) >= 1024n * NANOS;
  const [base, suffixes] = isBinary ? [1024n, BINARY_SUFFIXES] : [1000n, DECIMAL_SUFFIXES];
  let [digits, step] = [isBinary ? nanos / NANOS : nanos, 0];
  for (; digits % base === 0n && step < suffixes.length - 1; step++) digits /= base;
  const exponent = 3 * step - 9;
  return `${digits}${notation === 'exponent' && exponent !== 0 ? `e${exponent}` : (suffixes[step] ?? '')}`;
}
