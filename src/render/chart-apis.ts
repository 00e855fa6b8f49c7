// The APIs that an app's charts are told of: the cluster's, and those of the CRDs in the app and in what it needs.
import type { App } from '../config/model.js';
import { apisDefinedBy } from '../kube/facts/crds.js';
import { splitApi } from '../kube/facts/format.js';
import { isBuiltIn } from '../kube/kinds.js';
import { groupOf } from '../kube/object.js';
import { unique } from '../system/collections.js';
import type { Resource } from './resource.js';
import type { ApiGuess, StepContext } from './step.js';

/** The APIs of the CRDs that a deploy of an app installs. */
export function apisOfResources({ app: { deployer }, resources }: { app: App; resources: Resource[] }): string[] {
  const skipsChartCrds = deployer.name === 'helm' && deployer.options.skipCrds;
  return apisDefinedBy(resources.filter(({ role }) => !(skipsChartCrds && role === 'crd')).map(({ object }) => object));
}

/** The APIs that a deploy will install, as far as a chart asks. `crdText` gives the text of its `crds/` folders. */
export async function installedApis(
  questions: string[],
  served: string[],
  crdText: () => string,
  context: StepContext,
) {
  const custom = questions.filter((api) => !isBuiltIn(splitApi(api)));
  if (custom.length === 0) return { installed: [], guesses: [] };
  await context.reads.note('neededApis', '');
  const ofNeeded = await context.reads.neededApis();
  const shipped = crdText();
  const isShipped = (api: string) => shipped.includes(` group: ${groupOf(splitApi(api).apiVersion)}`);
  const own = context.ownApis ?? [
    ...apisDefinedBy(context.earlier.resources.map(({ object }) => object)),
    ...custom.filter(isShipped),
  ];
  const guessed = custom.filter((api) => !served.includes(api) && !ofNeeded.includes(api));
  return {
    installed: unique([...ofNeeded, ...own]),
    guesses: guessed.map((api): ApiGuess => ({ api, served: own.includes(api) })),
  };
}

/** Whether a chart was told something else than what the app's CRDs turn out to be. */
export function hasWrongGuess(output: { app: App; resources: Resource[]; guesses?: ApiGuess[] }): boolean {
  const own = apisOfResources(output);
  return output.guesses?.some(({ api, served }) => own.includes(api) !== served) ?? false;
}
