import { hash } from 'node:crypto';

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data);
}

export function digestOf(data: string | Uint8Array): string {
  return `sha256:${sha256(data)}`;
}

export const DIGEST = /^sha256:[0-9a-f]{64}$/;

/** The twelve characters by which people tell digests apart. */
export function shortDigest(digest: string): string {
  return digest.replace('sha256:', '').slice(0, 12);
}
