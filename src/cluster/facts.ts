// Asks a cluster for its facts. Any user who is signed in may read them, apart from the webhooks.
import { ApiError, ignoring } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { apiPath, MUTATING_WEBHOOKS } from '../kube/discovery.js';
import { apiOfKind, groupsMutatedBy, type Facts, type KindFacts } from '../kube/facts/format.js';
import { isBuiltIn } from '../kube/kinds.js';
import { reduceKind, reduceSchema, typeName, type Schema } from '../kube/openapi.js';
import { unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { failure } from '../system/errors.js';
import { at, objectAt, objectsAt, stringAt, type JsonObject } from '../system/json.js';
import { some } from '../system/words.js';

const KINDS_KEY = 'x-kubernetes-group-version-kind';

export async function readFacts(client: Client, context: Context): Promise<Facts> {
  const [version, groups, index, webhooks] = await Promise.all([
    client.read('/version').then((answer) => stringAt(answer, 'gitVersion')),
    client.read('/apis').then((answer) => objectsAt(answer, 'groups')),
    client.read('/openapi/v3').catch(ignoring(404)),
    client.list({ resource: MUTATING_WEBHOOKS }).catch(ignoring(403, 404)),
  ]);
  if (!version)
    throw failure('cluster-unreachable', "The kubeconfig's server did not answer as Kubernetes does. Check its URL.");
  if (!index) warn(context, `Kubernetes ${version} publishes no OpenAPI 3, so the facts have no schemas.`);

  const grouped = groups.flatMap((group) => objectsAt(group, 'versions'));
  const apiVersions = ['v1', ...grouped.flatMap((each) => stringAt(each, 'groupVersion') ?? [])];
  const types: Facts['types'] = {};
  const described = await Promise.all(
    apiVersions.map((apiVersion) => {
      const hasSchemas = at(index, 'paths', apiPath(apiVersion).slice(1)) !== undefined;
      return describeVersion(apiVersion, hasSchemas, types, client);
    }),
  );
  const silent = apiVersions.filter((_, position) => !described[position]);
  if (silent.length > 0)
    warn(context, `No answer from ${some(silent)}, so the facts lack its kinds. Save them again once it is back.`);
  return {
    version,
    apis: unique([...apiVersions, ...described.flatMap((each) => each?.apis ?? [])]),
    mutatedGroups: webhooks ? groupsMutatedBy(webhooks.items) : ['*'],
    kinds: Object.fromEntries(described.flatMap((each) => each?.kinds ?? [])),
    types,
  };
}

/** Undefined for an aggregated API whose server does not answer. */
async function describeVersion(apiVersion: string, hasSchemas: boolean, types: Facts['types'], client: Client) {
  const path = apiPath(apiVersion);
  const read = (route: string) =>
    client.read(route, isBuiltIn({ apiVersion }) ? undefined : 3).catch((error: unknown) => {
      const isDown = error instanceof ApiError && (error.status === 404 || error.status >= 500);
      if (!isDown || isBuiltIn({ apiVersion })) throw error;
    });
  const listing = await read(path);
  if (!listing) return undefined;
  const definitions = objectAt(hasSchemas && (await read(`/openapi/v3${path}`)), 'components', 'schemas') ?? {};
  const resources = objectsAt(listing, 'resources').map((entry) => ({
    kind: stringAt(entry, 'kind') ?? '',
    resource: stringAt(entry, 'name') ?? '',
    namespaced: entry.namespaced === true,
  }));
  const kinds = resources
    .filter(({ resource }) => !resource.includes('/'))
    .map(({ kind, ...rest }): [string, KindFacts] => {
      const schema = schemaOf(apiVersion, kind, definitions, types);
      return [apiOfKind({ apiVersion, kind }), { ...rest, schema }];
    });
  // Helm lists the kinds of subresources too.
  return { apis: resources.map(({ kind }) => apiOfKind({ apiVersion, kind })), kinds };
}

/** Adds the types that a built-in kind is made of to `types`. */
function schemaOf(
  apiVersion: string,
  kind: string,
  definitions: JsonObject,
  types: Facts['types'],
): Schema | undefined {
  const isOfKind = (each: JsonObject) =>
    each.kind === kind && [stringAt(each, 'group'), stringAt(each, 'version')].filter(Boolean).join('/') === apiVersion;
  const name = Object.keys(definitions).find((key) => objectsAt(definitions, key, KINDS_KEY).some(isOfKind));
  const definition = name === undefined ? undefined : objectAt(definitions, name);
  if (name === undefined || !definition) return undefined;

  const references: string[] = [];
  const note = (reference: string) => void references.push(reference);
  const schema = reduceKind(definition, note);
  // A CRD's schema is all in one piece. An aggregated server's is not, and how strictly it holds to it is unknown.
  if (!isBuiltIn({ apiVersion })) return references.length === 0 ? schema : undefined;
  reduceSchema(at(definition, 'properties', 'metadata'), note);
  for (const reference of references) {
    const source = objectAt(definitions, reference.split('/').at(-1) ?? '') ?? {};
    // A StatefulSet holds a kind of another group, and the result must not depend on which of the two answers first.
    types[typeName(reference)] ??= (source[KINDS_KEY] ? reduceKind : reduceSchema)(source, note);
  }
  types[typeName(name)] = schema;
  return { $ref: typeName(name) };
}
