// Watches pods for a soak, and holds the queries until each has measured something.
import type { ClusterApp } from '../../cluster/access.js';
import type { AppRun } from '../../cluster/apply/run.js';
import type { PodWatch } from '../../cluster/health/soak.js';
import { showProgress } from '../../deployers/retry.js';
import type { KubeObject } from '../../kube/object.js';
import type { Measurement } from '../../plan/results.js';
import { info } from '../../system/context.js';
import { asWaybillError, failure, messageOf, type WaybillError } from '../../system/errors.js';
import { formatDuration } from '../../system/time.js';
import { prometheusOf, readingOf, scrapedQuery, unanswered, withVariables, type QueryReading } from './queries.js';
import { describeQuery, type Query } from './schema.js';

/** Between two rounds of queries, in milliseconds. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [500, 15_000];
/** Two scrapes at Prometheus's default interval of a minute, and the time in which it finds a new pod. */
const SCRAPE_TIME = 150_000;

interface Soak {
  /** What is watched, for the log. */
  subject: string;
  length: number;
  queries: Query[];
  pods: PodWatch;
  /** Throws if a pod has had a setback. */
  checkPods: () => Promise<unknown>;
  /** `error` is there if the query has failed, which ends the soak. */
  onMeasured: (query: Query, measurement: Measurement, error?: WaybillError) => void;
}

/**
 * It ends when its time is up and the latest answer to each query is within bounds. The time in which Prometheus gives no
 * whole answer does not count. A query fails if it is out of bounds once, or has nothing to judge by for too long.
 */
export async function soak(soaking: Soak, run: AppRun, app: ClusterApp): Promise<void> {
  const { subject, length, queries, checkPods } = soaking;
  const start = performance.now();
  const patience = Math.max(Math.min(SCRAPE_TIME, app.options.timeout), length / 2);
  const meters = queries.map((query) => ({
    query,
    read: meterOf(query, soaking, run, app),
    lastWithin: start,
    logged: '',
  }));
  let [end, lastRound, nextRound, wasUnanswered] = [start + length, start, start, false];
  if (length > 0) info(app.context, `${app.app}: watching ${subject} for ${formatDuration(length)}.`);

  for (; ; await run.observer.next()) {
    await checkPods();
    const now = performance.now();
    if (now < nextRound) continue;
    if (wasUnanswered) end += now - lastRound;
    const secondsLeft = Math.max(0, Math.ceil((end - now) / 1000));
    const left = `${formatDuration(secondsLeft * 1000)} left`;
    if (queries.length === 0 && length > 0) showProgress(app, `soaking, ${left}`, { deadline: undefined });
    else showProgress(app, `measuring ${subject}`, { deadline: end, isRoutine: true });

    const round = await Promise.all(meters.map(async (meter) => ({ meter, reading: await meter.read() })));
    for (const { meter, reading } of round) {
      const { query } = meter;
      const line = `${app.app}: ${left}. ${describeQuery(query)}: ${reading.value}`;
      if (reading.state === 'within') meter.lastWithin = now;
      const isHopeless = reading.state === 'outside' || now - meter.lastWithin >= patience;
      const error = isHopeless && reading.state !== 'within' ? failure('verify-failed', reading.why) : undefined;
      if (line === meter.logged && !error) continue;
      meter.logged = line;
      info(app.context, line);
      soaking.onMeasured(query, { query: describeQuery(query), secondsLeft, value: reading.value }, error);
      if (error) throw error;
    }

    const states = round.map(({ reading }) => reading.state);
    if (now >= end && states.every((state) => state === 'within')) return;
    const pause = Math.min(Math.max(length / 10, (now - start) / 10, SHORTEST_PAUSE), LONGEST_PAUSE);
    [lastRound, wasUnanswered] = [now, states.includes('unanswered')];
    nextRound = now < end ? Math.min(now + pause, end) : now + pause;
  }
}

function meterOf(
  query: Query,
  { pods: watch }: Soak,
  { planned }: AppRun,
  app: ClusterApp,
): () => Promise<QueryReading> {
  const [prometheus, { namespace }] = [prometheusOf(app), planned.bundled.entry];
  const ask = (text: string) => prometheus.query(text, { isPolled: true });
  // An app that has no pods has none that could go unscraped.
  const areScraped = async (pods: KubeObject[]) =>
    pods.length === 0 || (await ask(scrapedQuery(query, namespace, pods))).samples.length > 0;

  return async () => {
    const pods = query.allowNoData === true || query.query.includes('$pods') ? await watch.running() : [];
    try {
      // In this order, so that an empty answer is from after the scrapes.
      const isScraped = query.allowNoData === true && (await areScraped(pods));
      return readingOf(query, await ask(withVariables(query, namespace, pods)), isScraped);
    } catch (error) {
      if (asWaybillError(error).code !== 'service-failed') throw error;
      return unanswered(query, messageOf(error).replace(/\.$/, ''));
    }
  };
}
