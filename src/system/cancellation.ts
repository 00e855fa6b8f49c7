import { setMaxListeners } from 'node:events';
import { EXIT, failure } from './errors.js';

/** A runner kills a cancelled step a few seconds after its first signal. Exiting first runs our exit handlers. */
const LAST_RESORT = 4800;

/** A signal that aborts on SIGINT, SIGTERM or SIGHUP. */
export function cancelOnSignals(): AbortSignal {
  const controller = newController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      controller.abort(failure('interrupted', `Interrupted by ${name}.`));
      setTimeout(() => process.exit(EXIT.failed), LAST_RESORT).unref();
    });
  }
  return controller.signal;
}

/** A controller that any number of requests may listen to. It also aborts when `parent` does. */
export function newController(parent?: AbortSignal): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (parent?.aborted) controller.abort(parent.reason);
  parent?.addEventListener('abort', () => controller.abort(parent.reason), { signal: controller.signal });
  return controller;
}

/** The outcome of `promise`, or the signal's reason if it aborts first. */
export async function orAbort<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  const ended = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    const fail = () => reject(signal.reason as Error);
    if (signal.aborted) fail();
    signal.addEventListener('abort', fail, { signal: ended.signal });
  });
  try {
    return await Promise.race([promise, aborted]);
  } finally {
    ended.abort();
  }
}
