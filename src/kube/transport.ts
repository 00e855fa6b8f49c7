import type { Agent } from 'node:http';
import { gunzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { agentFor, isRetryable, retryAfter, send, type HttpRequest, type HttpResponse } from '../clients/http/http1.js';
import { Http2Connection } from '../clients/http/http2.js';
import { proxyFor } from '../clients/http/proxy.js';
import type { Context } from '../system/context.js';
import { traceRequest } from '../system/debug.js';
import { codeOf, failure, messageOf, WaybillError } from '../system/errors.js';
import { parseJson, type Json } from '../system/json.js';
import { LIMITS, readBody } from '../system/limits.js';
import { redact } from '../system/redact.js';
import { backoff, sleep } from '../system/time.js';
import { VERSION } from '../system/version.js';
import { ApiError } from './api-error.js';
import { Credentials, type Credential } from './config/credentials.js';
import type { Connection } from './config/kubeconfig.js';

export interface ApiRequest {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string | undefined>;
  accept?: string;
  contentType?: string;
  body?: string;
  signal: AbortSignal;
  /** Runs before each try, and may delay or refuse it. The try is cut off, and made again, if its result aborts. */
  guard?: (signal: AbortSignal) => Promise<AbortSignal>;
  /** Goes past the queue, as the renewal of a lock must. */
  urgent?: boolean;
  attempts?: number;
  idleTimeout?: number;
  /** Gets the server's warnings. Those of a write are left out if a dry run or another write has had them. */
  onWarning?: (text: string) => void;
}

type Message = Omit<HttpRequest, 'agent'>;
type Answer = Omit<HttpResponse, 'body'> & { body: Buffer | HttpResponse['body'] };
type Sender<T> = (message: Message, credential: Credential) => Promise<T>;

const MOST_CONCURRENT = 48;
const LEAST_CONCURRENT = 4;
/** With `backoff`, about half a minute: an API server that restarts is back by then. */
const ATTEMPTS = 24;
/** A server that has never accepted a connection is more likely misnamed than restarting. */
const FIRST_CONTACT_ATTEMPTS = 6;
const NO_CONNECTION = ['ECONNREFUSED', 'EHOSTUNREACH', 'ENETUNREACH', 'EADDRNOTAVAIL', 'EAI_AGAIN'];
/** The API server ends every request but a watch after a minute. */
const IDLE_TIMEOUT = 70_000;
/** HTTP/1 has no pings to tell a dead connection from a slow answer. A first try assumes the one, and later tries the other. */
const HTTP1_FIRST_TIMEOUT = 10_000;

/** The connections to one API server: authentication, retries, and concurrency that yields to back-pressure. */
export class Transport {
  private readonly server: URL;
  private readonly credentials: Credentials;
  private readonly queue = pLimit(MOST_CONCURRENT);
  private agent?: Promise<Agent>;
  /** A client certificate belongs to a connection, so another credential gets another one. */
  private shared?: { credential: Credential; connection: Http2Connection };
  private readonly proxy?: string;
  private answered = false;
  private readonly warnings = new Set<string>();
  /** The server's time minus `performance.now`. */
  private clockOffset?: number;
  /** While a lock is held: waits until the server answers again, and says whether it was away after `since`. */
  outlastOutage?: (since: number, signal: AbortSignal) => Promise<boolean>;

  constructor(
    readonly connection: Connection,
    private readonly context: Context,
  ) {
    this.server = new URL(connection.cluster.server);
    this.credentials = new Credentials(connection, context);
    this.proxy = connection.cluster['proxy-url'] ?? proxyFor(this.server, context.env);
  }

  /** A successful answer, with its value if it is JSON. */
  request(request: ApiRequest): Promise<{ body: Buffer; json?: Json }> {
    let tries = 0;
    const attempt = async (message: Message, credential: Credential) => {
      const { status, headers, body } = await this.sendWhole(message, credential, tries++ === 0);
      const json = parseJson(body);
      // A proxy can end an HTTP/2 stream early and call that no error.
      const isCut =
        json === undefined &&
        headers['content-type']?.startsWith('application/json') &&
        (status < 300 || body.length > 0);
      this.answered = true;
      if (isCut) throw new Error('its answer was cut off');
      return { status, headers, body, json };
    };
    const task = () => this.retrying(request, attempt);
    return request.urgent ? task() : this.queue(task);
  }

  /** A successful answer whose body is still arriving. It has a connection of its own, because a server allows only so many requests on one. */
  stream(request: ApiRequest): Promise<HttpResponse> {
    return this.retrying(request, (message) => this.sendAlone(message));
  }

  /** The server's time in milliseconds, up to a second early. It can be compared with the times in objects. */
  serverTime(): number {
    return this.clockOffset === undefined ? Date.now() : this.clockOffset + performance.now();
  }

  async close(): Promise<void> {
    this.shared?.connection.close(true);
    (await this.agent)?.destroy();
  }

  /** An outage uses up a request's attempts. Under a lock it then waits for the server, and starts afresh. */
  private async retrying<T extends Answer>(request: ApiRequest, sendOnce: Sender<T>): Promise<T> {
    for (;;) {
      const start = performance.now();
      try {
        return await this.attempting(request, sendOnce);
      } catch (error) {
        const isNoAnswer =
          error instanceof ApiError
            ? isBusy(error)
            : ['cluster-unreachable', 'program-failed'].includes(codeOf(error) ?? '');
        const mayWait = isNoAnswer && request.attempts === undefined;
        if (!mayWait || !(await this.outlastOutage?.(start, request.signal))) throw error;
      }
    }
  }

  private async attempting<T extends Answer>(request: ApiRequest, sendOnce: Sender<T>): Promise<T> {
    const { signal, attempts = ATTEMPTS } = request;
    let rejected: Credential | undefined;
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      const credential = await this.credentials.get(rejected);
      const permitted = (await request.guard?.(signal)) ?? signal;
      let pause = backoff(attempt - 1);
      try {
        const message = this.messageOf(request, credential, permitted);
        const describe = () => `${message.method} ${message.url.pathname}${message.url.search}`;
        const response = await traceRequest(this.context, describe, sendOnce(message, credential));
        this.observe(response);
        this.passWarningsOn(response, request);
        if (response.status < 300) return response;
        pause = retryAfter(response.headers) ?? pause;
        const { status, body } = response;
        throw new ApiError(status, (Buffer.isBuffer(body) ? body : await readBody(body)).toString());
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof ApiError)) {
          const allowed = this.answered ? attempts : attemptsAtFirstContact(error, attempts);
          if (!permitted.aborted && (!isRetryable(error) || attempt >= allowed)) throw this.unreachable(error);
        } else if (error.status === 401) {
          if (rejected || !this.credentials.renewable) throw this.unauthorized();
          rejected = credential;
        } else if (!isBusy(error) || attempt >= attempts) throw error;
      }
      await sleep(pause, signal);
    }
  }

  private async sendWhole(message: Message, credential: Credential, isFirstTry: boolean) {
    const answer = await this.sharedFor(credential)?.send(message);
    if (answer?.headers['content-encoding'] === 'gzip')
      return { ...answer, body: gunzipSync(answer.body, { maxOutputLength: LIMITS.unpackedBundleBytes }) };
    if (answer) return answer;
    const idleTimeout = isFirstTry ? Math.min(message.idleTimeout, HTTP1_FIRST_TIMEOUT) : message.idleTimeout;
    const response = await this.sendAlone({ ...message, idleTimeout });
    return { ...response, body: await readBody(response.body) };
  }

  private async sendAlone(message: Message): Promise<HttpResponse> {
    return send({ ...message, agent: await (this.agent ??= agentFor(this.server, this.proxy, this.context.env)) });
  }

  private sharedFor(credential: Credential): Http2Connection | undefined {
    if (this.proxy || this.server.protocol !== 'https:') return undefined;
    if (this.shared?.credential !== credential) {
      this.shared?.connection.close();
      this.shared = { credential, connection: new Http2Connection(this.server, credential.tls) };
    }
    return this.shared.connection;
  }

  private messageOf(request: ApiRequest, credential: Credential, signal: AbortSignal): Message {
    const { cluster } = this.connection;
    const url = new URL(this.server.pathname.replace(/\/$/, '') + request.path, this.server.origin);
    for (const [name, value] of Object.entries(request.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    return {
      method: request.method,
      url,
      headers: {
        ...credential.headers,
        accept: request.accept ?? 'application/json',
        'accept-encoding': cluster['disable-compression'] || request.query?.watch ? 'identity' : 'gzip',
        'content-type': request.contentType ?? 'application/json',
        'user-agent': `waybill/${VERSION}`,
      },
      body: request.body,
      tls: credential.tls,
      signal,
      idleTimeout: request.idleTimeout ?? (this.answered ? IDLE_TIMEOUT : 15_000),
    };
  }

  private passWarningsOn({ headers }: Answer, { query, onWarning }: ApiRequest): void {
    if (!onWarning) return;
    for (const [, quoted = ''] of (headers.warning ?? '').matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)) {
      const text = redact(Buffer.from(quoted.replace(/\\(.)/g, '$1'), 'latin1').toString());
      if (query?.dryRun ?? !this.warnings.has(text)) onWarning(text);
      this.warnings.add(text);
    }
  }

  private observe({ status, headers }: Answer): void {
    this.answered = true;
    // The header is cut to the second and takes time to arrive, so the latest reading is the best.
    const offset = Date.parse(headers.date ?? '') - performance.now();
    if (offset > (this.clockOffset ?? -Infinity)) this.clockOffset = offset;
    const { concurrency } = this.queue;
    if (status === 429) this.queue.concurrency = Math.max(LEAST_CONCURRENT, Math.floor(concurrency * 0.75));
    else if (concurrency < MOST_CONCURRENT) this.queue.concurrency = concurrency + 1;
  }

  private unreachable(error: unknown): WaybillError {
    if (error instanceof WaybillError) return error;
    const remedy = isRetryable(error) ? 'the network and any proxy' : 'its certificate authority and tls-server-name';
    return failure(
      'cluster-unreachable',
      `Cannot reach the cluster at ${this.server.origin}: ${messageOf(error).trim()}. Check the kubeconfig's server, ${remedy}.`,
      error,
    );
  }

  private unauthorized(): WaybillError {
    return failure(
      'unauthorized',
      `The cluster at ${this.server.origin} does not accept the kubeconfig's credentials. Renew them.`,
    );
  }
}

function attemptsAtFirstContact(error: unknown, usual: number): number {
  const code = codeOf(error) ?? '';
  if (code === 'ETIMEDOUT') return 2;
  return NO_CONNECTION.includes(code) ? FIRST_CONTACT_ATTEMPTS : usual;
}

/** Whether the server could not answer, as opposed to answering no with a 5xx status. */
export function isBusy(error: ApiError): boolean {
  const isAnswer = error.breaksSchema || error.hasOldVersion || error.webhookIsDown;
  return error.status === 429 || (error.status >= 500 && !isAnswer);
}

/** A `catch` handler that hands back the server's refusal, and throws anything else. */
export function refusalOf(error: unknown): ApiError {
  if (!(error instanceof ApiError) || isBusy(error)) throw error;
  return error;
}
