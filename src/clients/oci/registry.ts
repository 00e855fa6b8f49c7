import { once } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { failure } from '../../system/errors.js';
import { parseJson, stringAt } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { fetchUrl, type WebRequest, type WebResponse } from '../http/fetch.js';
import { isLoopback } from '../http/proxy.js';
import { findLogin, type Login } from './credentials.js';

export interface RegistryContext extends Context {
  /** A GitHub token, for GHCR. */
  token?: string;
  plainHttp?: boolean;
}

const basic = ({ username, password }: { username: string; password: string }) =>
  `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;

/** Requests to one registry, which answer its challenges. Credentials go to it and to its token service alone. */
export class RegistryClient {
  private authorization?: string;
  private readonly login: () => Promise<Login | undefined>;
  readonly origin: () => Promise<string>;

  /** `scope` is the access to ask a token for. */
  constructor(
    private readonly registry: string,
    private readonly scope: string,
    private readonly context: RegistryContext,
  ) {
    this.login = once(() => findLogin(registry, context.token, context));
    this.origin = once(() => this.findOrigin());
  }

  async request(address: string, request: WebRequest = {}): Promise<WebResponse> {
    const origin = await this.origin();
    const url = new URL(address, origin);
    const send = () => {
      const { authorization } = this;
      const headers = { ...request.headers, ...(authorization && url.origin === origin && { authorization }) };
      return fetchUrl(this.context, url, { ...request, headers });
    };
    const response = await send();
    // After a redirect, the challenge is another host's.
    if (response.status !== 401 || response.url.origin !== origin) return response;
    this.authorization = await this.answer(response.headers['www-authenticate'] ?? '');
    return this.authorization ? send() : response;
  }

  private async findOrigin(): Promise<string> {
    const host = this.registry === 'docker.io' ? 'registry-1.docker.io' : this.registry;
    const [secure, plain] = [new URL(`https://${host}`), new URL(`http://${host}`)];
    if (!isLoopback(secure)) return (this.context.plainHttp ? plain : secure).origin;
    const speaksTls = await fetchUrl(this.context, `${secure.origin}/v2/`).then(Boolean, (error: unknown) =>
      /certificate/i.test(String(error)),
    );
    return (speaksTls ? secure : plain).origin;
  }

  private async answer(challenge: string): Promise<string | undefined> {
    const login = await this.login();
    if (!/^bearer /i.test(challenge)) return login && 'password' in login ? basic(login) : undefined;
    const field = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1] ?? '';
    const realm = URL.canParse(field('realm')) ? new URL(field('realm')) : undefined;
    if (!realm || (realm.protocol !== 'https:' && !isLoopback(realm) && !this.context.plainHttp)) {
      throw failure(
        'service-failed',
        `${this.registry} names no token service with HTTPS. Allow plain HTTP if that is intended.`,
      );
    }
    const { status, body } = await this.fetchToken(realm, { service: field('service'), scope: this.scope }, login);
    const token = stringAt(parseJson(body), 'token') ?? stringAt(parseJson(body), 'access_token');
    if (status !== 200 || !token) return undefined;
    registerSecret(token);
    return `Bearer ${token}`;
  }

  private fetchToken(realm: URL, query: Record<string, string>, login: Login | undefined): Promise<WebResponse> {
    if (login && 'refreshToken' in login) {
      const form = new URLSearchParams({
        ...query,
        grant_type: 'refresh_token',
        client_id: 'waybill',
        refresh_token: login.refreshToken,
      });
      const headers = { 'content-type': 'application/x-www-form-urlencoded' };
      return fetchUrl(this.context, realm, { method: 'POST', headers, body: form.toString(), bodyIsSecret: true });
    }
    for (const [name, value] of Object.entries(query)) realm.searchParams.set(name, value);
    return fetchUrl(this.context, realm, { headers: login && { authorization: basic(login) } });
  }
}
