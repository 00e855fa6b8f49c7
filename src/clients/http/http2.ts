import { once } from 'node:events';
import http2 from 'node:http2';
import { connect as connectTcp, type Socket } from 'node:net';
import { connect, type ConnectionOptions } from 'node:tls';
import { orAbort } from '../../system/cancellation.js';
import { LIMITS } from '../../system/limits.js';
import { tooMuchSent } from '../../system/limits.js';
import { noAnswer, type HttpRequest, type HttpResponse } from './http1.js';
import { bareHost } from './proxy.js';

/** The default of 64 KiB would make a large answer cost a round trip for each such part. */
const WINDOW = 8 * 2 ** 20;
/** For TCP and TLS together. client-go allows as much for TLS. */
const CONNECT_TIMEOUT = 10_000;
/** While requests wait, a connection is pinged after each silent second, and is dead after this many. */
const SILENT_SECONDS = 5;

type WholeResponse = Omit<HttpResponse, 'body'> & { body: Buffer };

/** Many requests at once over one connection, which spares both sides a TLS handshake for each. */
export class Http2Connection {
  private session?: Promise<http2.ClientHttp2Session | undefined>;
  private isOpening = false;
  private waiting = 0;

  constructor(
    private readonly server: URL,
    private readonly tls: ConnectionOptions,
    private readonly sizeLimit: number = LIMITS.unpackedBundleBytes,
  ) {}

  /** Sends one request, with no retry, and gives its whole answer, still zipped. Undefined if the server does not speak HTTP/2. */
  async send(request: Omit<HttpRequest, 'agent'>): Promise<WholeResponse | undefined> {
    const { signal, idleTimeout } = request;
    const opening = (this.session ??= this.open(Math.min(idleTimeout, CONNECT_TIMEOUT)));
    const session = await (this.isOpening ? orAbort(opening, signal) : opening);
    if (!session) return undefined;
    signal.throwIfAborted();
    this.waiting++;
    // A balancer may answer pings and pass nothing on. Later requests then get another connection.
    const retire = () => {
      if (this.session === opening) this.session = undefined;
      session.close();
    };
    return this.exchange(session, request, retire).finally(() => this.waiting--);
  }

  /** Lets the requests under way end, or with `now` cuts them off. */
  close(now = false): void {
    this.session?.then((session) => (now ? session?.destroy() : session?.close())).catch(() => undefined);
  }

  private exchange(
    session: http2.ClientHttp2Session,
    { method, url, headers, body, signal, idleTimeout }: Omit<HttpRequest, 'agent'>,
    onTimeout: () => void,
  ): Promise<WholeResponse> {
    return new Promise((resolve, reject) => {
      const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
      const target = { ':method': method, ':path': url.pathname + url.search };
      const stream = session.request({ ...headers, ...length, ...target }, { endStream: body === undefined });
      // On a dead connection the stream would not close, so nobody waits for that.
      const giveUp = (reason: Error) => {
        reject(reason);
        stream.close(http2.constants.NGHTTP2_CANCEL);
      };
      const cancel = () => giveUp(signal.reason as Error);
      const chunks: Buffer[] = [];
      let size = 0;
      let answer: (http2.IncomingHttpHeaders & http2.IncomingHttpStatusHeader) | undefined;
      signal.addEventListener('abort', cancel);
      stream.setTimeout(idleTimeout, () => {
        giveUp(noAnswer());
        onTimeout();
      });
      stream.on('error', reject).on('response', (given) => (answer = given));
      stream.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= this.sizeLimit) chunks.push(chunk);
        else giveUp(tooMuchSent(this.sizeLimit));
      });
      stream.on('close', () => {
        signal.removeEventListener('abort', cancel);
        // A stream that was cut off ends like a complete one, and only its code tells.
        if (!answer || stream.rstCode) return reject(new Error('the connection was closed'));
        resolve({ status: answer[':status'] ?? 0, headers: answer, body: Buffer.concat(chunks) });
      });
      if (body !== undefined) stream.end(body);
    });
  }

  private async open(timeout: number): Promise<http2.ClientHttp2Session | undefined> {
    const address = { host: bareHost(this.server), port: Number(this.server.port || 443) };
    const tcp = connectTcp({ ...address, noDelay: true });
    const socket = connect({ ...this.tls, ...address, socket: tcp, ALPNProtocols: ['h2', 'http/1.1'] });
    const timer = setTimeout(() => socket.destroy(noAnswer()), timeout);
    this.isOpening = true;
    try {
      await once(socket, 'secureConnect');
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
    this.pingWhileWaiting(session, socket, tcp);
    return session
      .on('connect', () => session.setLocalWindowSize(WINDOW))
      .on('goaway', forget)
      .on('error', forget)
      .on('close', forget);
  }

  /** Ticks are counted and not time, so that our own busy moments are not taken for the server's silence. */
  private pingWhileWaiting(session: http2.ClientHttp2Session, socket: Socket, tcp: Socket): void {
    let [received, silentTicks] = [0, 0];
    const timer = setInterval(() => {
      silentTicks = this.waiting === 0 || socket.bytesRead !== received ? 0 : silentTicks + 1;
      received = socket.bytesRead;
      if (silentTicks === 0 || session.destroyed) return;
      if (silentTicks < SILENT_SECONDS) return void session.ping(() => undefined);
      // After a plain close the kernel would still deliver our unsent writes, whenever the network is back.
      tcp.resetAndDestroy();
      session.destroy(noAnswer());
    }, 1000).unref();
    socket.on('close', () => clearInterval(timer));
  }
}
