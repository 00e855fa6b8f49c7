// Which answers about APIs decide a chart's output. The chart is rendered with the opposite ones to find out.
import { splitApi } from '../../kube/facts/format.js';
import { groupKind } from '../../kube/object.js';
import { groupBy, unique } from '../../system/collections.js';
import { WaybillError } from '../../system/errors.js';
import { byText, differences, sameJson } from '../../system/json.js';
import type { ApiAnswer } from '../../trust/provenance.js';
import { bareApis } from '../../kube/facts/built-in.js';
import type { ChartResource, Difference } from './template.js';
import { counterparts, type RandomSample } from './variance.js';

type Effect = Pick<ApiAnswer, 'otherwise'>;

/** What has been served since this version is taken for granted, which saves most charts a render. */
const OLDEST = '1.23';

export interface Experiment {
  questions: string[];
  /** Those that the chart asks in so many words. The others it only names. */
  likely: string[];
  /** What the chart was told that the cluster serves. */
  apis: string[];
  /** Its objects that differ from one render to the next anyway. */
  samples: () => Promise<RandomSample[]>;
  renderWith: (apis: string[]) => Promise<Difference>;
}

export async function decisiveAnswers(experiment: Experiment): Promise<Omit<ApiAnswer, 'chart'>[]> {
  const { questions, likely, apis, samples, renderWith } = experiment;
  const [oldest, newest] = [bareApis(OLDEST), bareApis()];
  const open = questions.filter((api) => !(apis.includes(api) && oldest.includes(api) && newest.includes(api)));

  const effectOf = async (flipped: string[], served: boolean): Promise<Effect | undefined> => {
    const others = served
      ? apis.filter((api) => !flipped.includes(api) && !flipped.includes(splitApi(api).apiVersion))
      : unique([...apis, ...flipped.flatMap((api) => [splitApi(api).apiVersion, api])]);
    try {
      return compare(await renderWith(others), await samples());
    } catch (error) {
      // The chart refuses the other answer, so what it would render is unknown.
      if (error instanceof WaybillError && error.kind === 'input') return {};
      throw error;
    }
  };
  // Most answers decide nothing, so they are tried together, and halved only if that shows.
  const search = async (flipped: string[], served: boolean): Promise<Omit<ApiAnswer, 'chart'>[]> => {
    const effect = flipped.length > 0 ? await effectOf(flipped, served) : undefined;
    if (!effect) return [];
    const found = (await Promise.all(halvesOf(flipped, likely).map((half) => search(half, served)))).flat();
    return found.length > 0
      ? found.sort((a, b) => byText(a.api, b.api))
      : flipped.map((api) => ({ api, served, ...effect }));
  };
  const searches = [false, true].map((served) =>
    search(
      open.filter((api) => apis.includes(api) === served),
      served,
    ),
  );
  return (await Promise.all(searches)).flat();
}

/** The likely ones apart from the rest, or else two halves. */
function halvesOf(apis: string[], likely: string[]): string[][] {
  const groups = [...groupBy(apis, (api) => String(likely.includes(api))).values()];
  if (groups.length > 1) return groups;
  const middle = Math.ceil(apis.length / 2);
  return apis.length > 1 ? [apis.slice(0, middle), apis.slice(middle)] : [];
}

function compare({ before, after }: Difference, samples: RandomSample[]): Effect | undefined {
  const [earlierOf, laterOf] = [
    counterparts({ resources: after }, { resources: before }),
    counterparts({ resources: before }, { resources: after }),
  ];
  const isRandom = ({ template, object }: ChartResource, path: unknown) =>
    samples.some(
      ({ first, paths }) =>
        first.template === template && first.object.kind === object.kind && paths.some((each) => sameJson(each, path)),
    );
  const hasChanged = (resource: ChartResource) => {
    const later = laterOf(resource);
    return !later || differences(resource.object, later.object).some((path) => !isRandom(resource, path));
  };
  const isNew = (resource: ChartResource) => {
    const earlier = earlierOf(resource);
    return (
      !earlier ||
      (earlier.object.metadata.name !== resource.object.metadata.name && !isRandom(resource, ['metadata', 'name']))
    );
  };
  const added = after.filter(isNew);
  if (added.length === 0 && !before.some(hasChanged)) return undefined;
  return { otherwise: added.map(({ object }) => ({ kind: groupKind(object), name: object.metadata.name })) };
}
