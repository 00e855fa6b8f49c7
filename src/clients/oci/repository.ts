import { badInput, failure, refusal, type WaybillError } from '../../system/errors.js';
import { DIGEST, digestOf } from '../../system/hash.js';
import type { ImageName } from '../../system/image-name.js';
import { isObject, parseJson, stringAt, toJson, type Json, type JsonObject } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import type { WebResponse } from '../http/fetch.js';
import { RegistryClient, type RegistryContext } from './registry.js';

export const OCI_MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
/** With the indexes among them, a multi-platform image resolves to its index and not to one platform. */
const MANIFEST_TYPES = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  OCI_MANIFEST,
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');

/** One repository of a registry, by the OCI distribution specification. Everything read is checked against its digest. */
export class Repository {
  private readonly client: RegistryClient;
  private readonly base: string;

  constructor(
    private readonly image: ImageName,
    private readonly access: 'pull' | 'pull,push',
    context: RegistryContext,
  ) {
    this.client = new RegistryClient(image.registry, `repository:${image.repository}:${access}`, context);
    this.base = `/v2/${image.repository}`;
  }

  /** The manifest of a tag or digest, by default the image's own. */
  async manifest(reference = this.ownReference): Promise<{ digest: string; manifest: JsonObject }> {
    const { body } = this.expect(
      await this.client.request(`${this.base}/manifests/${reference}`, { headers: { accept: MANIFEST_TYPES } }),
      reference,
    );
    const manifest = parseJson(reference.startsWith('sha256:') ? checked(body, reference) : body);
    if (!isObject(manifest))
      throw failure('service-failed', `${this.image.registry} did not answer as a registry does.`);
    return { digest: digestOf(body), manifest };
  }

  /** What the image's tag names now, if anything. */
  async manifestIfAny(): Promise<Json | undefined> {
    const request = { headers: { accept: MANIFEST_TYPES } };
    const response = await this.client.request(`${this.base}/manifests/${this.ownReference}`, request);
    return response.status === 404 ? undefined : parseJson(this.expect(response).body);
  }

  /** Asks with HEAD, which Docker Hub does not count as a pull. The header that answers it is optional. */
  async resolve(): Promise<string> {
    const request = { method: 'HEAD', headers: { accept: MANIFEST_TYPES } };
    const { status, headers } = await this.client.request(`${this.base}/manifests/${this.ownReference}`, request);
    const digest = String(headers['docker-content-digest']);
    return status === 200 && DIGEST.test(digest) ? digest : (await this.manifest()).digest;
  }

  async blob(digest: string): Promise<Buffer> {
    if (!DIGEST.test(digest))
      throw refusal('bundle-damaged', `The manifest of ${this.image.name} names a layer without a SHA-256 digest.`);
    return checked(this.expect(await this.client.request(`${this.base}/blobs/${digest}`), digest).body, digest);
  }

  /** Uploads a blob unless it is there, and returns its descriptor. */
  async putBlob(mediaType: string, body: Buffer): Promise<JsonObject> {
    const digest = digestOf(body);
    if ((await this.client.request(`${this.base}/blobs/${digest}`, { method: 'HEAD' })).status !== 200) {
      const started = this.expect(
        await this.client.request(`${this.base}/blobs/uploads/`, { method: 'POST', body: '' }),
      );
      const upload = new URL(started.headers.location ?? '', started.url).href;
      const headers = { 'content-type': 'application/octet-stream' };
      this.expect(
        await this.client.request(`${upload}${upload.includes('?') ? '&' : '?'}digest=${digest}`, {
          method: 'PUT',
          headers,
          body,
        }),
      );
    }
    return { mediaType, digest, size: body.length };
  }

  /** Returns the manifest's digest. */
  async putManifest(tag: string, manifest: JsonObject): Promise<string> {
    const request = { method: 'PUT', headers: { 'content-type': OCI_MANIFEST }, body: toJson(manifest) };
    this.expect(await this.client.request(`${this.base}/manifests/${tag}`, request));
    return digestOf(request.body);
  }

  private get ownReference(): string {
    return this.image.digest ?? this.image.tag ?? 'latest';
  }

  private expect(response: WebResponse, wanted?: string): WebResponse {
    if (response.status >= 300) throw this.errorFor(response, wanted);
    return response;
  }

  private errorFor({ status, body }: WebResponse, wanted?: string): WaybillError {
    const { name, registry } = this.image;
    if (status === 404 && wanted) return badInput(`${name} has no ${wanted}. Check the name and the tag.`);
    const said = redact(stringAt(parseJson(body), 'errors', 0, 'message') ?? 'no reason given');
    if (status !== 401 && status !== 403)
      return failure('service-failed', `${registry} answered ${status} for ${name}: ${said}`);
    const [verb, level] = this.access === 'pull' ? ['pull', 'read'] : ['push to', 'write'];
    const remedy =
      registry === 'ghcr.io'
        ? `Give the job the permission "packages: ${level}".`
        : `Log in with "docker login ${registry}".`;
    return badInput(`Not allowed to ${verb} ${name}: ${said}. ${remedy}`);
  }
}

function checked(content: Buffer, digest: string): Buffer {
  if (digestOf(content) !== digest)
    throw refusal('bundle-damaged', `The registry sent something other than ${digest}. It is damaged or was altered.`);
  return content;
}
