// Several clusters side by side, for the commands that only read.
import type { Release } from '../plan/release.js';
import type { Releases } from '../storage/find-release.js';
import { newController, orAbort } from '../system/cancellation.js';
import { cached, unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { failure } from '../system/errors.js';
import { formatDuration } from '../system/time.js';
import { Connector } from './connect.js';
import type { Options } from './options.js';

/** How long one cluster that does not answer may hold up what the others have said. */
const PATIENCE = 15_000;

/** One connection for each context. With no context, it is the one that any other command would use. */
export class Clusters implements AsyncDisposable {
  /** The contexts that the user has named. */
  readonly given: string[];
  private readonly connectors: Connector[] = [];
  private readonly opened = new Map<string | undefined, Promise<Releases>>();
  private readonly closing: AbortController;

  constructor(
    private readonly options: Options,
    private readonly context: Context,
  ) {
    this.closing = newController(context.signal);
    const names = options.contexts.flatMap((each) => each.split(',')).map((each) => each.trim());
    this.given = unique(names.filter(Boolean));
  }

  /** Where to look first. */
  get starts(): (string | undefined)[] {
    return this.given.length > 0 ? this.given : [undefined];
  }

  releasesIn(name: string | undefined): Promise<Releases> {
    return cached(this.opened, name, () => {
      const { signal } = this.closing;
      const connector = new Connector({ ...this.options, context: name }, { ...this.context, signal });
      this.connectors.push(connector);
      return connector.releases();
    });
  }

  /** The releases of a namespace or of all. A cluster that is one of several has to answer soon. */
  async list(name: string | undefined, namespace: string | undefined): Promise<Release[]> {
    const listing = this.releasesIn(name).then((releases) => releases.list(namespace));
    const isAlone = this.starts.length === 1 && name === this.starts[0];
    if (isAlone) return listing;
    const patience = new AbortController();
    const silence = `The cluster has not answered within ${formatDuration(PATIENCE)}.`;
    const timer = setTimeout(() => patience.abort(failure('cluster-unreachable', silence)), PATIENCE);
    return orAbort(listing, patience.signal).finally(() => clearTimeout(timer));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closing.abort();
    await Promise.all(this.connectors.map((connector) => connector[Symbol.asyncDispose]()));
  }
}
