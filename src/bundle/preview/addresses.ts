// Points the addresses in a preview's objects at the preview's own Services, and notes those that it cannot judge.
import { isUtf8 } from 'node:buffer';
import {
  at,
  describePath,
  putAt,
  stringAt,
  stringsOf,
  walkObjects,
  type JsonObject,
  type JsonPath,
} from '../../system/json.js';
import { some } from '../../system/words.js';
import type { RenderedObject } from '../build.js';
import { isSupplied, nameOfSecret } from '../../secrets/syntax.js';

/** A host name of two labels or more, with what stands before it: nothing, a separator, or an escape such as %40 or \n. */
const HOST = /(^|%[\da-f]{2}|\\[nrt]|[^\w.%\\-])((?:[\w-]+|[)}*])?(?:\.[\w-]+)+)/gi;
/** A Service whose namespace is a variable, as in `db.$(NAMESPACE)`. */
const WITH_VARIABLE = /(?<![\w-])([\w-]+)\.(?:\$[({]?([\w:]+)|\{\{|%s)/g;
const PRIVATE_IP = /(?<![\w.])(?:10\.\d+|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.\d+\.\d+(?![\d.]|\/\d)/;
const BASE64 = /^[A-Za-z\d+/]{6,}={0,2}$/;

/** The commonest endings of public names. Some are common names of namespaces too. */
const PUBLIC_ENDING = /^(com|org|net|app|cloud|dev|shop|store|[a-z]{2}|\d+)$/;

/** Fields whose values name something else than a host. */
const NAMING_FIELDS = new Set([
  'apiVersion',
  'image',
  'name',
  'secretName',
  'claimName',
  'key',
  'fieldPath',
  'labels',
  'matchLabels',
  'selector',
]);
/** Fields whose keys are the user's own, so that one called `name` may hold an address. */
const FREE_FIELDS = new Set(['data', 'stringData', 'binaryData', 'annotations']);
/** Their values arrive in the cluster, and are never in a bundle. */
const OPAQUE_KINDS = ['SealedSecret', 'ExternalSecret', 'SecretProviderClass'];

interface Namespaces {
  /** Those of the environments: the homes of all profiles, and where this profile has its apps and runs its pods. */
  homes: string[];
  /** All that this profile's objects were in. Some may be shared by every environment. */
  former: string[];
}

export class PreviewAddresses {
  private readonly homes: Set<string>;
  private readonly former: Set<string>;
  private readonly services: Set<string>;
  /** Places, and never the addresses, which may be part of a secret. */
  private readonly missing = new Set<string>();
  private readonly unjudged = new Set<string>();

  constructor(
    private readonly namespace: string,
    { homes, former }: Namespaces,
    objects: RenderedObject[],
  ) {
    this.homes = new Set(homes.filter((each) => each !== namespace && each !== 'kube-system'));
    this.former = new Set([...former, ...this.homes]);
    this.services = new Set(objects.flatMap(({ ref }) => (ref.kind === 'Service' ? ref.name : [])));
  }

  /** Changes the object in place. */
  redirectIn({ object, ref, placeholders = [] }: RenderedObject): void {
    const name = `${ref.kind} ${ref.name}`;
    if (OPAQUE_KINDS.includes(ref.kind)) this.unjudged.add(name);
    for (const id of placeholders.filter(isSupplied)) this.unjudged.add(`the secret ${nameOfSecret(id)}`);
    const ownNamespace = new Set<string | undefined>();
    walkObjects(object, (each, path) => {
      if (at(each, 'valueFrom', 'fieldRef', 'fieldPath') === 'metadata.namespace')
        ownNamespace.add(stringAt(each, 'name'));
      this.redirectReference(each, path, name);
    });
    for (const [text, path] of stringsOf(object)) {
      const isFree = FREE_FIELDS.has(String(path.at(-2)));
      if (!isFree && path.slice(-2).some((key) => NAMING_FIELDS.has(String(key)))) continue;
      putAt(object, path, this.redirect(text, `${describePath(path)} of ${name}`, ownNamespace));
    }
  }

  /** A text with its addresses in the preview. `ownNamespace` are the variables that hold a pod's own namespace. */
  redirect(text: string, place: string, ownNamespace = new Set<string | undefined>()): string {
    const compact = text.replace(/\r?\n/g, '');
    if (compact.length % 4 === 0 && BASE64.test(compact)) {
      // One character for each byte, so that what is no text stays as it is.
      const decoded = Buffer.from(compact, 'base64').toString('latin1');
      const changed = isUtf8(Buffer.from(compact, 'base64')) ? this.redirect(decoded, place) : decoded;
      return changed === decoded ? text : Buffer.from(changed, 'latin1').toString('base64');
    }
    const hasVariable = [...text.matchAll(WITH_VARIABLE)].some(
      ([, service = '', variable]) => this.services.has(service) && !ownNamespace.has(variable),
    );
    if (hasVariable || PRIVATE_IP.test(text)) this.unjudged.add(place);
    return text.replace(HOST, (whole, before: string, host: string, index: number) => {
      const isAddress =
        /(\/\/|@|%2f|%40)$/i.test(text.slice(Math.max(0, index - 1), index) + before) ||
        /^(:|%3a)\d/i.test(text.slice(index + whole.length, index + whole.length + 4));
      return before + this.redirectHost(host, isAddress, place);
    });
  }

  warnings(): string[] {
    const { missing, unjudged, namespace } = this;
    return [
      missing.size > 0 &&
        `The preview has no Service for an address of another environment, in ${some([...missing])}. That now points into ${namespace}, where nothing answers unless an operator makes the Service.`,
      unjudged.size > 0 &&
        `Cannot tell whether the preview reaches another environment through ${some([...unjudged])}. Check that, or give the preview its own values.`,
    ].filter((each) => typeof each === 'string');
  }

  /** A host is `[POD.]SERVICE.NAMESPACE`, with or without `.svc` and the cluster's domain. */
  private redirectHost(host: string, isAddress: boolean, place: string): string {
    const labels = host.toLowerCase().split('.');
    const svc = labels.indexOf('svc', 1);
    const position = (svc < 0 ? labels.length : svc) - 1;
    const [service = '', namespace = ''] = [labels[position - 1], labels[position]];
    if (namespace === this.namespace || (service === 'kubernetes' && namespace === 'default')) return host;

    const isOurs = this.services.has(service);
    const isInCluster = svc >= 0 || (isAddress && !PUBLIC_ENDING.test(namespace));
    const moves = isOurs ? this.former.has(namespace) : isInCluster && this.homes.has(namespace);
    // A pod's search domain has no Service in it.
    if (moves && !isOurs && service) this.missing.add(place);
    if (moves) return host.split('.').with(position, this.namespace).join('.');

    const isShort = labels.length === 2 && (isInCluster || this.former.has(namespace) || (isAddress && isOurs));
    if (namespace !== 'kube-system' && (svc >= 0 || isShort)) this.unjudged.add(place);
    return host;
  }

  /** A route's backend, and the like in custom resources, names a Service by two fields. */
  private redirectReference(reference: JsonObject, path: JsonPath, place: string): void {
    const [name, namespace] = [
      stringAt(reference, 'name') ?? stringAt(reference, 'serviceName'),
      stringAt(reference, 'namespace'),
    ];
    const field = String(path.findLast((key) => typeof key === 'string'));
    const isService = reference.kind
      ? reference.kind === 'Service'
      : /backend|service/i.test(field + Object.keys(reference).join()) && !/account/i.test(field);
    if (!name || !namespace || namespace === this.namespace || !isService) return;
    reference.namespace = this.redirectHost(`${name}.${namespace}.svc`, true, place).split('.').at(-2) ?? namespace;
  }
}
