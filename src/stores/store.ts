import type { Bundle, Files } from '../bundle/bundle.js';
import type { Context } from '../system/context.js';
import type { TrustFacts } from '../trust/policy.js';
import type { Location } from './reference.js';

export interface StoreContext extends Context {
  /** A GitHub token. */
  token?: string;
  /** How long a workflow artifact is kept. */
  retentionDays?: number;
  /** Registries are reached without TLS. */
  plainHttp?: boolean;
}

export interface Fetched<L extends Location = Location> {
  files: Files;
  /** Where it was found, in a form that stays valid when tags and branches move. */
  location: L;
  /** Who could have put it there: this machine, this workflow run, a fork's run, or anyone who may write to the store. */
  custody: TrustFacts['custody'];
}

export interface Store<L extends Location> {
  /** Fails if `put` is bound to. Every destination is checked before the first is written. */
  check?: (location: L, context: StoreContext) => Promise<void> | void;
  /** Returns a location that stays valid when tags and branches move. */
  put: (location: L, bundle: Bundle, context: StoreContext) => Promise<L>;
  get: (reference: L & { pin?: string }, context: StoreContext) => Promise<Fetched<L>>;
}
