// The clusters that Argo CD knows, and which of them a profile is for.
import { labelOf } from '../../kube/object.js';
import { secretData } from '../../kube/secrets.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { pick } from '../../system/collections.js';
import { warn, type Context } from '../../system/context.js';
import { isObject, objectAt, stringAt, type JsonObject } from '../../system/json.js';
import { fitsPattern } from '../../system/words.js';
import type { ImportOptions } from '../schema.js';
import type { ApplicationDestination } from './schema.js';

export interface RegisteredCluster {
  name: string;
  server: string;
  project?: string;
  labels?: JsonObject;
  annotations?: JsonObject;
}

export const IN_CLUSTER: RegisteredCluster = { name: 'in-cluster', server: 'https://kubernetes.default.svc' };

const SECRET_TYPE = 'argocd.argoproj.io/secret-type';

/** Those of the config, and those of the cluster Secrets among some documents. Their credentials are not read. */
export function clustersOf(
  configured: RegisteredCluster[],
  documents: YamlDocument[],
  context: Context,
): RegisteredCluster[] {
  const fromSecrets = documents.flatMap(({ value, placeOf }): RegisteredCluster | [] => {
    if (!isObject(value) || value.kind !== 'Secret' || labelOf(value, SECRET_TYPE) !== 'cluster') return [];
    const data = secretData(value);
    const [name = '', server = '', project] = ['name', 'server', 'project'].map((key) => {
      const encoded = stringAt(data, key);
      return encoded && Buffer.from(encoded, 'base64').toString();
    });
    if (!value.sops)
      return {
        ...pick(objectAt(value, 'metadata') ?? {}, (key) => ['labels', 'annotations'].includes(key)),
        name,
        server,
        project,
      };
    if (configured.length > 0) return [];
    warn(context, 'This cluster Secret is encrypted, and is not read. List its cluster under "clusters".', placeOf());
    return [];
  });
  const own = configured.map((cluster) => ({ ...cluster, labels: { [SECRET_TYPE]: 'cluster', ...cluster.labels } }));
  return [...own, ...fromSecrets.filter(({ name }) => !own.some((each) => each.name === name))];
}

/** The cluster that a destination names, under its name and its server as far as those are known. */
export function clusterAt(
  { name, server }: ApplicationDestination,
  clusters: RegisteredCluster[],
): Partial<RegisteredCluster> {
  const isMeant = (each: RegisteredCluster) =>
    server ? each.server === server.replace(/\/$/, '') : each.name === name;
  return [...clusters, IN_CLUSTER].find(isMeant) ?? { name: name || undefined, server: server || undefined };
}

export const describeCluster = ({ name, server }: Partial<RegisteredCluster>) => name ?? server ?? '';

export function isChosen(
  destination: ApplicationDestination,
  clusters: RegisteredCluster[],
  choice: ImportOptions<'argocd'>['destination'],
) {
  const { cluster, namespace } = typeof choice === 'string' ? { cluster: choice } : (choice ?? {});
  const { name, server } = clusterAt(destination, clusters);
  const fits = (pattern: string | undefined, ...texts: (string | undefined)[]) =>
    pattern === undefined || texts.some((each) => each !== undefined && fitsPattern(each, pattern));
  return fits(cluster, name, server) && fits(namespace, destination.namespace);
}
