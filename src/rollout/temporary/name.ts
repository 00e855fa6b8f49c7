// Objects that a deploy makes for its own use, and that are no part of the release.
import { sha256 } from '../../system/hash.js';
import type { Release } from '../../plan/release.js';

/** A name that no object of a user's has, nor one of another app. It is the same in every deploy. */
export function temporaryName(name: string, purpose: 'canary' | 'next', { id }: Release, app: string): string {
  const hash = sha256([id, app, name].join(' ')).slice(0, 5);
  // A pod's name begins with 58 characters of its ReplicaSet's, and those have to tell a canary.
  return `${name.slice(0, 44).replace(/[.-]+$/, '')}-${purpose}-${hash}`;
}
