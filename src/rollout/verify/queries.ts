// What a `prometheus` check asks, and what its answer means.
import { Prometheus, type Sample } from '../../clients/prometheus.js';
import type { Cluster } from '../../cluster/access.js';
import type { KubeObject } from '../../kube/object.js';
import { operationsOf, type Plan } from '../../plan/plan.js';
import { ofType, unique } from '../../system/collections.js';
import { badInput, prefixed } from '../../system/errors.js';
import { stringAt } from '../../system/json.js';
import { some } from '../../system/words.js';
import { describeBounds, describeQuery, type Query } from './schema.js';

export function prometheusOf({ options, context }: Cluster): Prometheus {
  if (options.prometheus) return new Prometheus({ url: options.prometheus, token: options.prometheusToken }, context);
  throw badInput('"verify" has a Prometheus query. Give the address of the server with --prometheus.');
}

/** A wrong address, credential or query shows before anything is changed. */
export async function tryQueries(plan: Plan, cluster: Cluster): Promise<void> {
  const tries = ofType(operationsOf(plan), 'verify').map(async ({ app, check }) => {
    try {
      if (check.prometheus)
        await prometheusOf(cluster).query(withVariables(check.prometheus, cluster.release.namespace, []));
    } catch (error) {
      throw prefixed(app, error);
    }
  });
  await Promise.all(tries);
}

/** `$pods` also matches the pods that have been replaced by ones of the same template. */
export function withVariables({ query }: Query, namespace: string, pods: KubeObject[]): string {
  const patterns = pods.map(({ metadata }) => {
    const prefix = stringAt(metadata, 'generateName');
    // The server cuts a prefix to this length.
    return prefix ? `${prefix.slice(0, 58)}[a-z0-9]+` : metadata.name;
  });
  // No pod has this name, whereas an empty pattern would match every series that has no such label.
  const values = { namespace, pods: unique(patterns).join('|') || '-' };
  return query.trim().replace(/\$(namespace|pods)\b/g, (_, name: keyof typeof values) => values[name]);
}

/** NaN is what a ratio gives when nothing has happened. */
export const hasData = (samples: Sample[]) => samples.some(({ value }) => !Number.isNaN(value));

/** Why an answer fails its check. Every series has to be within the bounds. */
export function breachOf(check: Query, samples: Sample[], mayBeEmpty: boolean): string | undefined {
  const { min = -Infinity, max = Infinity, allowNoData } = check;
  if (!hasData(samples) && !allowNoData && !mayBeEmpty)
    return `The query ${describeQuery(check)} has no data. If no data means that all is well, give the query "allowNoData: true".`;
  const outside = samples
    .filter(({ value }) => value < min || value > max)
    .map(({ labels, value }) => `${Number(value.toPrecision(6))}${labels && ` for ${labels}`}`);
  if (outside.length === 0) return undefined;
  return `The query ${describeQuery(check)} has to be ${describeBounds(check)}, and is ${some(outside, 3)}.`;
}
