import { gunzipSync } from 'node:zlib';
import { deployment, template } from './objects.js';

export const decoded = (text) => Buffer.from(text, 'base64').toString();

/** The options of a command that is given these secrets. */
export const supplying = (secrets) => ({
  env: Object.fromEntries(Object.entries(secrets).map(([name, value]) => [`WAYBILL_SECRET_${name}`, value])),
});

export async function dataOf(stage, name) {
  const { data } = await stage.get(`secrets/${name}`);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, decoded(value)]));
}

/** A Deployment whose pods get one key of a Secret. */
export function reading(name, secret, key, image = 'web:1') {
  const containers = [
    { name: 'main', image, env: [{ name: 'VALUE', valueFrom: { secretKeyRef: { name: secret, key } } }] },
  ];
  return deployment(name, image, { template: template(name, image, { containers }) });
}

/** A Deployment whose pods mount a whole ConfigMap. */
export const mounting = (name, configMap) =>
  deployment(name, 'web:1', {
    template: template(name, 'web:1', { volumes: [{ name: 'config', configMap: { name: configMap } }] }),
  });

/** The names of the workloads whose pods a plan or a deploy replaces. */
export const restartedBy = ({ changes }) =>
  changes
    .filter(({ restarts }) => restarts)
    .map(({ object }) => object.name)
    .sort();

/** Some bytes as text, with all that they hold in gzip or base64. */
export function unpacked(bytes) {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return unpacked(gunzipSync(bytes));
  const text = bytes.toString();
  const runs = text.match(/[A-Za-z0-9+/]{12,}={0,2}/g) ?? [];
  return [text, ...runs.map((run) => unpacked(Buffer.from(run, 'base64')))].join('\n');
}

/** All that Waybill keeps in the cluster for itself. */
export async function ledgerText(stage) {
  const [secrets, configMaps] = await Promise.all([stage.get('secrets'), stage.get('configmaps')]);
  const isOurs = ({ metadata }) => metadata.name.startsWith('waybill.');
  const stored = secrets.items.filter(isOurs).flatMap(({ data }) => Object.values(data));
  return [
    ...stored.map((each) => unpacked(Buffer.from(each, 'base64'))),
    JSON.stringify(configMaps.items.filter(isOurs)),
  ].join('\n');
}
