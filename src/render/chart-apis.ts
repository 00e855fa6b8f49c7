// The APIs that an app's charts are told of: the cluster's, and those of the CRDs in the app and in what it needs.
import type { App } from '../config/model.js';
import { splitApi } from '../kube/facts/format.js';
import { isBuiltIn } from '../kube/kinds.js';
import { groupOf } from '../kube/object.js';
import { unique } from '../system/collections.js';
import type { ApiAnswer } from '../trust/provenance.js';
import { apisDefinedBy } from '../kube/facts/crds.js';
import type { Piece } from './piece.js';

/** The APIs of the CRDs that a deploy of an app installs. */
export function apisOfPieces({ app: { deployer }, pieces }: { app: App; pieces: Piece[] }): string[] {
  const skipsChartCrds = deployer.name === 'helm' && deployer.options.skipCrds;
  return apisDefinedBy(pieces.filter(({ role }) => !(skipsChartCrds && role === 'crd')).map(({ object }) => object));
}

/**
 * An app's own CRDs are known only once it is rendered. So its first render goes by a guess, and `contradicts` says
 * whether it has to be rendered again.
 */
export class ChartApis {
  /** The objects of the steps so far. */
  earlier: Piece[] = [];
  readonly answers: ApiAnswer[] = [];
  /** The questions that only the app's own CRDs could answer, each with the answer that was given. */
  private readonly guesses = new Map<string, boolean>();

  constructor(
    /** The APIs of the app's own CRDs, if an earlier render has shown them. */
    readonly own?: string[],
    /** A render that only serves for comparison need not find out which answers matter. */
    readonly recordsAnswers = true,
  ) {}

  /** `crdText` gives the text of the chart's `crds/` folders. `needed` gives the APIs of the apps that this one needs. */
  async installedFor(questions: string[], served: string[], crdText: () => string, needed: () => Promise<string[]>) {
    const custom = questions.filter((api) => !isBuiltIn(splitApi(api)));
    if (custom.length === 0) return [];
    const ofNeeded = await needed();
    const shipped = crdText();
    const isShipped = (api: string) => shipped.includes(` group: ${groupOf(splitApi(api).apiVersion)}`);
    const own = this.own ?? [...apisDefinedBy(this.earlier.map(({ object }) => object)), ...custom.filter(isShipped)];
    for (const api of custom)
      if (!served.includes(api) && !ofNeeded.includes(api)) this.guesses.set(api, own.includes(api));
    return unique([...ofNeeded, ...own]);
  }

  /** Whether a chart was told something else than what the app's CRDs turn out to be. */
  contradicts(own: string[]): boolean {
    return [...this.guesses].some(([api, wasServed]) => own.includes(api) !== wasServed);
  }
}
