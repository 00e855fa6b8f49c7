import type { Context } from '../system/context.js';
import { failure } from '../system/errors.js';
import { objectsAt, parseJson, stringAt, toJson, type Json, type JsonObject } from '../system/json.js';
import { readLines } from '../system/lines.js';
import { ignoring } from './api-error.js';
import type { Connection } from './config/kubeconfig.js';
import { apiPath, Discovery } from './discovery.js';
import type { ApiResource } from './kinds.js';
import type { KubeObject } from './object.js';
import { Transport, type ApiRequest } from './transport.js';

/** Where an object lives. */
export interface Address {
  resource: ApiResource;
  namespace?: string;
  name: string;
}

/** A resource in one namespace or, with none, in all. */
export type ListScope = Omit<Address, 'name'>;

export interface Selectors {
  labelSelector?: string;
  fieldSelector?: string;
}

export interface ListOptions extends Selectors {
  metadataOnly?: boolean;
}

export interface ApplyOptions {
  manager: string;
  force: boolean;
  dryRun?: boolean;
  /** Only the result's metadata is sent back. */
  metadataOnly?: boolean;
}

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK' | 'ERROR';
  object: KubeObject;
}

type Defaults = Pick<ApiRequest, 'signal' | 'guard' | 'urgent' | 'attempts' | 'idleTimeout' | 'onWarning'>;

const partial = (kind: string) => `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json`;
const METADATA = partial('PartialObjectMetadata');
const PAGE = '2000';
/** A watch is this short because its end, and the bookmark before that, are the only signs of life that are certain. */
const WATCH_SECONDS = 5;

/** The verbs of the Kubernetes API. */
export class Client {
  private constructor(
    readonly transport: Transport,
    readonly discovery: Discovery,
    private readonly defaults: Defaults,
  ) {}

  static connect(connection: Connection, context: Context): Client {
    const discovery = new Discovery((path, attempts) => client.read(path, attempts));
    const client: Client = new Client(new Transport(connection, context), discovery, { signal: context.signal });
    return client;
  }

  get signal(): AbortSignal {
    return this.defaults.signal;
  }

  /** A client on the same connections, with another signal, guard or number of attempts. */
  with(changes: Partial<Defaults>): Client {
    return new Client(this.transport, this.discovery, { ...this.defaults, ...changes });
  }

  /** Fails if a write would be refused now. It is for writes that another program makes. */
  async confirmWritable(): Promise<void> {
    await this.defaults.guard?.(this.signal);
  }

  /** Under a lock, waits until the server answers. */
  async awaitServer(): Promise<void> {
    await this.transport.outlastOutage?.(performance.now(), this.signal);
  }

  /** What the server says about itself at a path, such as `/version`. */
  read(path: string, attempts?: number): Promise<Json> {
    return this.json({ method: 'GET', path, attempts });
  }

  get(address: Address, { metadataOnly }: ListOptions = {}): Promise<KubeObject | undefined> {
    const accept = metadataOnly ? METADATA : undefined;
    return this.object(address.resource, { method: 'GET', path: pathOf(address), accept }).catch(ignoring(404));
  }

  async list(scope: ListScope, options: ListOptions = {}): Promise<{ items: KubeObject[]; resourceVersion: string }> {
    const { metadataOnly, ...selectors } = options;
    const accept = metadataOnly ? partial('PartialObjectMetadataList') : undefined;
    const items: KubeObject[] = [];
    for (let next: string | undefined; ;) {
      const query = { ...selectors, limit: PAGE, continue: next };
      const page = await this.json({ method: 'GET', path: collectionPath(scope), query, accept });
      for (const item of objectsAt(page, 'items')) items.push(typed(item, scope.resource));
      next = stringAt(page, 'metadata', 'continue');
      if (!next) return { items, resourceVersion: stringAt(page, 'metadata', 'resourceVersion') ?? '' };
    }
  }

  apply(
    address: Address,
    object: KubeObject,
    { manager, force, dryRun, metadataOnly }: ApplyOptions,
  ): Promise<KubeObject> {
    const query = { fieldManager: manager, force: String(force), fieldValidation: 'Strict', ...dry(dryRun) };
    const request = { path: pathOf(address), query, contentType: 'application/apply-patch+yaml', body: asYaml(object) };
    return this.object(address.resource, { method: 'PATCH', accept: metadataOnly ? METADATA : undefined, ...request });
  }

  /** Only the result's metadata is sent back, unless it is asked for `whole`. */
  create(scope: ListScope, object: KubeObject, { dryRun = false, whole = false } = {}): Promise<KubeObject> {
    return this.object(scope.resource, {
      method: 'POST',
      path: collectionPath(scope),
      query: { fieldValidation: 'Strict', ...dry(dryRun) },
      accept: whole ? undefined : METADATA,
      body: toJson(object),
    });
  }

  /** Replaces an object, unless it has changed since the `resourceVersion` in `object`. */
  update(address: Address, object: KubeObject): Promise<KubeObject> {
    return this.object(address.resource, { method: 'PUT', path: pathOf(address), body: toJson(object) });
  }

  mergePatch(
    address: Address,
    patch: JsonObject,
    { manager, dryRun }: Partial<ApplyOptions> = {},
  ): Promise<KubeObject> {
    const request = { path: pathOf(address), contentType: 'application/merge-patch+json', body: toJson(patch) };
    return this.object(address.resource, {
      method: 'PATCH',
      query: { fieldManager: manager, ...dry(dryRun) },
      ...request,
    });
  }

  /**
   * Deletes an object, by default with its dependents, and returns it if it is not gone at once. One that is gone already, or no
   * longer meets the preconditions, is no error.
   */
  async delete(
    address: Address,
    preconditions?: { uid?: string; resourceVersion?: string },
    propagationPolicy: 'Background' | 'Foreground' | 'Orphan' = 'Background',
  ): Promise<KubeObject | undefined> {
    const body = toJson({ propagationPolicy, preconditions });
    const answer = await this.json({ method: 'DELETE', path: pathOf(address), body }).catch(ignoring(404, 409));
    return stringAt(answer, 'metadata', 'deletionTimestamp') ? (answer as KubeObject) : undefined;
  }

  /** False if the object has changed since `resourceVersion`, or is gone. */
  async deleteIfUnchanged(address: Address, resourceVersion: string | undefined): Promise<boolean> {
    const body = toJson({ preconditions: { resourceVersion } });
    return (await this.json({ method: 'DELETE', path: pathOf(address), body }).catch(ignoring(404, 409))) !== undefined;
  }

  async podLog(address: Address, query: Record<string, string>): Promise<string> {
    const request = { method: 'GET', path: `${pathOf(address)}/log`, accept: '*/*', query } as const;
    return (await this.transport.request({ ...this.defaults, ...request, guard: undefined })).body.toString();
  }

  /** Hands over each line of a container's log, until that ends. */
  async followLog(address: Address, query: Record<string, string>, onLine: (line: string) => void): Promise<void> {
    const request = { method: 'GET', path: `${pathOf(address)}/log`, accept: '*/*', query, idleTimeout: 0 } as const;
    const { body } = await this.transport.stream({ signal: this.signal, ...request });
    for await (const line of readLines(body)) onLine(line);
  }

  /** The changes after `resourceVersion`, until the server or the network ends the watch. */
  async *watch(scope: ListScope, resourceVersion: string, selectors: Selectors): AsyncGenerator<WatchEvent> {
    const timeoutSeconds = String(WATCH_SECONDS);
    const query = { watch: 'true', allowWatchBookmarks: 'true', resourceVersion, ...selectors, timeoutSeconds };
    const request = {
      method: 'GET',
      path: collectionPath(scope),
      query,
      idleTimeout: (WATCH_SECONDS + 3) * 1000,
    } as const;
    const { body } = await this.transport.stream({ signal: this.signal, ...request });
    try {
      for await (const line of readLines(body)) {
        const event = parseJson(line);
        if (event) yield event as unknown as WatchEvent;
      }
    } catch {
      // A dropped connection ends the watch like a timeout does, and the caller resumes it.
    } finally {
      body.destroy();
    }
  }

  private async object(resource: ApiResource, request: Omit<ApiRequest, 'signal'>): Promise<KubeObject> {
    return typed((await this.json(request)) as JsonObject, resource);
  }

  private async json(request: Omit<ApiRequest, 'signal'>): Promise<Json> {
    const guard = request.method === 'GET' || request.query?.dryRun ? undefined : this.defaults.guard;
    const attempts = request.attempts ?? this.defaults.attempts;
    const { json: answer } = await this.transport.request({ ...this.defaults, ...request, guard, attempts });
    if (answer === undefined)
      throw failure('cluster-unreachable', "The kubeconfig's server did not answer as Kubernetes does. Check its URL.");
    return answer;
  }
}

const dry = (dryRun?: boolean) => (dryRun ? { dryRun: 'All' } : {});

/** Items of lists and metadata-only answers do not name their own kind. */
function typed(item: JsonObject, { apiVersion, kind }: ApiResource): KubeObject {
  return Object.assign(item, { apiVersion, kind }) as KubeObject;
}

/** The server reads an apply patch as YAML, which forbids or folds some characters that JSON leaves unescaped. */
function asYaml(object: KubeObject): string {
  const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return toJson(object).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

function collectionPath({ resource, namespace }: ListScope): string {
  const within = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `${apiPath(resource.apiVersion)}${within}/${resource.plural}`;
}

function pathOf(address: Address): string {
  return `${collectionPath(address)}/${encodeURIComponent(address.name)}`;
}
