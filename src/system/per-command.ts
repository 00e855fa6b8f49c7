import { AsyncLocalStorage } from 'node:async_hooks';
import { cached } from './collections.js';

const ofProcess = new Map<unknown, unknown>();
const ofCommand = new AsyncLocalStorage<Map<unknown, unknown>>();

/** A value that one command makes on first use and then keeps, such as the secret values that it has seen. */
export function perCommand<T>(make: () => T): () => T {
  return () => cached(ofCommand.getStore() ?? ofProcess, make, make) as T;
}

/** For a process that runs several commands. None of them sees another's values. */
export const asOwnCommand = <T>(task: () => T): T => ofCommand.run(new Map(), task);
