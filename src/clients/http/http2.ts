import { once } from 'node:events';
import http2 from 'node:http2';
import { connect, type ConnectionOptions } from 'node:tls';
import { orAbort } from '../../system/cancellation.js';
import { noAnswer, type HttpRequest, type HttpResponse } from './http1.js';
import { bareHost } from './proxy.js';

/** The default of 64 KiB would make a large answer cost a round trip for each such part. */
const WINDOW = 8 * 2 ** 20;

/** Many requests at once over one connection, which spares both sides a TLS handshake for each. */
export class Http2Connection {
  private session?: Promise<http2.ClientHttp2Session | undefined>;

  private isOpening = false;

  constructor(
    private readonly server: URL,
    private readonly tls: ConnectionOptions,
  ) {}

  /** Sends one request, with no retry, and gives its whole answer, still zipped. Undefined if the server does not speak HTTP/2. */
  async send({
    method,
    url,
    headers,
    body,
    signal,
    idleTimeout,
  }: Omit<HttpRequest, 'agent'>): Promise<(Omit<HttpResponse, 'body'> & { body: Buffer }) | undefined> {
    const opening = (this.session ??= this.open(idleTimeout));
    const session = await (this.isOpening ? orAbort(opening, signal) : opening);
    if (!session) return undefined;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
      const target = { ':method': method, ':path': url.pathname + url.search };
      const stream = session.request({ ...headers, ...length, ...target }, { endStream: body === undefined });
      const cancel = () => stream.close(http2.constants.NGHTTP2_CANCEL);
      const chunks: Buffer[] = [];
      let answer: (http2.IncomingHttpHeaders & http2.IncomingHttpStatusHeader) | undefined;
      signal.addEventListener('abort', cancel);
      // A connection that has gone silent would swallow every retry too.
      stream.setTimeout(idleTimeout, () => session.destroy(noAnswer()));
      stream
        .on('error', reject)
        .on('response', (given) => (answer = given))
        .on('data', (chunk: Buffer) => chunks.push(chunk));
      stream.on('close', () => {
        signal.removeEventListener('abort', cancel);
        // A stream that was cut off ends like a complete one, and only its code tells.
        if (!answer || stream.rstCode) return reject(new Error('the connection was closed'));
        resolve({ status: answer[':status'] ?? 0, headers: answer, body: Buffer.concat(chunks) });
      });
      if (body !== undefined) stream.end(body);
    });
  }

  /** Lets the requests under way end, or with `now` cuts them off. */
  close(now = false): void {
    this.session?.then((session) => (now ? session?.destroy() : session?.close())).catch(() => undefined);
  }

  private async open(timeout: number): Promise<http2.ClientHttp2Session | undefined> {
    const address = { host: bareHost(this.server), port: Number(this.server.port || 443) };
    const socket = connect({ ...this.tls, ...address, ALPNProtocols: ['h2', 'http/1.1'] });
    const timer = setTimeout(() => socket.destroy(noAnswer()), timeout);
    this.isOpening = true;
    try {
      await once(socket.setNoDelay(), 'secureConnect');
    } catch (error) {
      this.session = undefined;
      throw error;
    } finally {
      this.isOpening = false;
      clearTimeout(timer);
    }
    if (socket.alpnProtocol !== 'h2') return void socket.destroy();

    const opening = this.session;
    const forget = () => void (this.session === opening && (this.session = undefined));
    const settings = { initialWindowSize: WINDOW, enablePush: false };
    const session = http2.connect(this.server.origin, {
      createConnection: () => socket,
      settings,
      maxSessionMemory: 256,
    });
    return session
      .on('connect', () => session.setLocalWindowSize(WINDOW))
      .on('goaway', forget)
      .on('error', forget)
      .on('close', forget);
  }
}
