import type { Script } from 'waybill';

interface Values {
  cacheHost: string;
  /** Replicas by tenant. */
  tenants: Record<string, number>;
}

/** One shared cache, a web server per tenant, and a disruption budget for each that has a replica to spare. */
const render: Script<Values> = ({ values, helm }) => [
  helm('charts/cache', { host: values.cacheHost }, { releaseName: 'cache' }),
  Object.entries(values.tenants).map(([name, replicas]) => [
    helm('charts/web', { replicas, cache: 'cache' }, { releaseName: name }),
    replicas > 1 && {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name },
      spec: { maxUnavailable: 1, selector: { matchLabels: { app: name } } },
    },
  ]),
];

export default render;
