// An app with a canary, and ways to see who gets which version of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { configMap, deployment, LISTENS, mounting, service, template } from './objects.js';
import { eventually } from './servers.js';

/**
 * A Deployment with a Service and a ConfigMap. Its pods report a number of `errors`. With `drains`, they serve for a
 * few seconds after they have been told to stop, as those of any app must that is to fail no request.
 */
export function version(n, { image = `web:${n}`, errors = 0, replicas = 2, drains, more = [], ...settings } = {}) {
  const lifecycle = drains && { preStop: { sleep: { seconds: 8 } } };
  const container = { env: [{ name: 'ERRORS', value: String(errors) }], readinessProbe: LISTENS, lifecycle };
  const pods = template('web', image, { ...mounting('settings'), container });
  pods.metadata.labels.scraped = 'true';
  const objects = [
    configMap('settings', { key: `v${n}` }),
    service('web'),
    deployment('web', image, { replicas, template: pods }),
  ];
  return { web: { canary: { steps: [10, 60] }, ...settings, objects: [...objects, ...more] } };
}

export const STABLE = ['configmaps/settings', 'services/web', 'deployments/web'];
export const left = (stage) => stage.marked('configmaps', 'services', 'deployments', 'jobs');

export const stepsIn = ({ operations }) =>
  operations
    .filter(({ type }) => type === 'canary')
    .map(({ description, outcome }) => [description.startsWith('pause') ? 'pause' : parseInt(description), outcome]);

export const canaryIn = async (stage) =>
  (await stage.get('deployments?labelSelector=waybill/canary', 'apps/v1')).items[0];

export const backendsIn = async (stage, route = 'httproutes/web') =>
  (await stage.get(route)).spec.rules[0].backendRefs.map(({ name, weight }) => [name, weight]);

/** The images of the pods with some labels. */
export async function podsOf(stage, labels) {
  const selector = Object.entries(labels).map((pair) => pair.join('='));
  const { items } = await stage.get(`pods?labelSelector=${encodeURIComponent(selector.join())}`);
  return items.flatMap(({ metadata, spec }) => (metadata.deletionTimestamp ? [] : spec.containers[0].image)).sort();
}

export const podsBehind = async (stage, name) => podsOf(stage, (await stage.get(`services/${name}`)).spec.selector);

/** Stops the server in a canary's pod, and waits until `status` fails for it. */
export async function breakCanary(stage) {
  const pod = (await stage.pods()).find(({ metadata }) => metadata.labels['waybill/canary']);
  await stage.inPod(pod, 'killall httpd');
  await eventually(async () => (await stage.run(stage.release('status', '--exit-code'))).code === 3);
}

/** Starts a command, and resolves when its canary is being watched. */
export async function untilSoak(stage, args) {
  const command = stage.startProcess(args);
  await eventually(() => command.seen.stderr.includes('watching the canary') || command.child.exitCode !== null);
  expect(command.seen.stderr).toContain('watching the canary');
  return command;
}

export const soaking = async (stage, apps, ...args) => untilSoak(stage, ['deploy', await stage.bundle(apps), ...args]);

const MOST_REQUESTS = 4000;

/** Users, who send the Gateway one request after the other from when it serves until they are stopped. */
export async function startUsers(stage) {
  await eventually(async () => typeof (await stage.visit()) === 'string');
  const answers = [];
  let isStopped = false;
  const stream = (async () => {
    for (; !isStopped && answers.length < MOST_REQUESTS; await sleep(40))
      answers.push(await stage.visit().catch(({ code }) => ({ code })));
  })();
  return {
    answers,
    failures: () => answers.filter((answer) => typeof answer !== 'string'),
    /** Waits until a version answers a percentage of 50 requests, give or take the 2 that a round of weights may cut. */
    untilShare: (tag, percent) =>
      eventually(async () => {
        const start = answers.length;
        await eventually(() => answers.length >= start + 50);
        const got = answers.slice(start, start + 50).filter((answer) => answer === tag).length;
        if (Math.abs(got - percent / 2) > (percent % 100 ? 2 : 0)) throw new Error(`${got} of 50 went to ${tag}.`);
        return true;
      }, 15),
    async stop() {
      isStopped = true;
      await stream;
    },
  };
}
