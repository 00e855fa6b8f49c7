import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { splitApi } from '../../kube/facts/format.js';
import { offlineScopes } from '../../kube/kinds.js';
import { groupOf, type KubeObject } from '../../kube/object.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import { groupBy, unique } from '../../system/collections.js';
import { writeTree } from '../../system/files.js';
import { toJson, without, type JsonObject } from '../../system/json.js';
import type { Output } from './template.js';

/** What a template asked for with `lookup`. */
export interface ChartLookup {
  kind: string;
  name?: string;
}

type Kind = { apiVersion: string; kind: string };

/** Kinds that charts look up, or render only on upgrade, without having rendered them on install. */
const COMMON =
  'v1:Secret v1:ConfigMap v1:Namespace v1:Node v1:Pod v1:Service v1:ServiceAccount v1:PersistentVolumeClaim batch/v1:Job apps/v1:Deployment apps/v1:StatefulSet';

const pluralOf = ({ kind }: Kind) => `${kind.toLowerCase()}s`;

/**
 * Runs `task` while a small API on loopback plays a cluster that holds the objects of a first render. It can only be
 * read, and only below a random path, because it serves that render's Secrets.
 */
export async function withMirrorApi<T>(
  first: Output,
  { namespace, scratch, moreKinds }: { namespace: string; scratch: string; moreKinds: Kind[] },
  task: (kubeconfig: string) => Promise<T>,
): Promise<{ result: T; lookups: ChartLookup[] }> {
  const objects = first.resources.map(({ object }) => asStored(object, namespace));
  const common = COMMON.split(' ').map((each) => ({
    apiVersion: each.split(':')[0] ?? '',
    kind: each.split(':')[1] ?? '',
  }));
  // A version with no kind at all counts as a failed discovery.
  const declared = first.apiVersions
    .map(splitApi)
    .map(({ apiVersion, kind = 'Placeholder' }) => ({ apiVersion, kind }));
  const kinds = groupBy([...objects, ...moreKinds, ...common, ...declared], ({ apiVersion }) => apiVersion);
  const isNamespaced = offlineScopes(objects);
  const lookups: ChartLookup[] = [];

  const answer = (route: string): JsonObject | undefined => {
    if (route === '/version') return versionInfo(first.kubeVersion);
    if (route === '/api') return { kind: 'APIVersions', versions: ['v1'] };
    if (route === '/apis') return groupList([...kinds.keys()]);
    const [, core, grouped, within, plural, name] =
      /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?(?:\/([^/]+))?(?:\/([^/]+))?$/.exec(
        route,
      ) ?? [];
    const apiVersion = core ?? grouped ?? '';
    const served = [...new Map(kinds.get(apiVersion)?.map((each) => [each.kind, each])).values()];
    if (plural === undefined) {
      const resources = served.map((each) => ({
        name: pluralOf(each),
        kind: each.kind,
        namespaced: isNamespaced(each) ?? true,
        verbs: ['get', 'list'],
      }));
      return { kind: 'APIResourceList', groupVersion: apiVersion, resources };
    }
    const kind = served.find((each) => pluralOf(each) === plural)?.kind ?? '';
    lookups.push({ kind, name });
    const items = objects.filter(
      (each) => each.kind === kind && (within ?? each.metadata.namespace) === each.metadata.namespace,
    );
    return name === undefined
      ? { apiVersion, kind: `${kind}List`, items }
      : items.find((each) => each.metadata.name === name);
  };

  const prefix = `/${randomUUID()}`;
  const kubeconfig = `mirror-${randomUUID()}`;
  const server = createServer((request, response) => {
    const route = (request.url ?? '').split('?')[0] ?? '';
    const body = request.method === 'GET' && route.startsWith(prefix) ? answer(route.slice(prefix.length)) : undefined;
    const notFound = { apiVersion: 'v1', kind: 'Status', status: 'Failure', reason: 'NotFound', code: 404 };
    response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end(toJson(body ?? notFound));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const cluster = { server: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}` };
    const contexts = [{ name: 'mirror', context: { cluster: 'mirror' } }];
    writeTree(scratch, [
      [kubeconfig, toJson({ 'current-context': 'mirror', contexts, clusters: [{ name: 'mirror', cluster }] })],
    ]);
    return { result: await task(path.join(scratch, kubeconfig)), lookups };
  } finally {
    server.close().closeAllConnections();
  }
}

function asStored(object: KubeObject, namespace: string): KubeObject {
  const stored = { ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ?? namespace } };
  return isSecret(object) ? { ...without<KubeObject>(stored, 'stringData'), data: secretData(object) } : stored;
}

function versionInfo(gitVersion: string): JsonObject {
  const [major, minor] = gitVersion.replace(/^v/, '').split('.');
  return { major, minor, gitVersion };
}

function groupList(apiVersions: string[]): JsonObject {
  const groups = [...groupBy(unique(apiVersions).filter(groupOf), groupOf)].map(([name, members]) => {
    const versions = members.map((groupVersion) => ({ groupVersion, version: groupVersion.slice(name.length + 1) }));
    return { name, versions, preferredVersion: versions[0] };
  });
  return { kind: 'APIGroupList', groups };
}
