import { mkdirSync, readFileSync } from 'node:fs';
import { startK0s } from './k0s.js';
import { startHosts } from './sshd.js';
import { api, Stage } from './stage.js';

const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** Two controllers, of which the first leads. */
export async function k0sStage() {
  const stage = new Stage();
  stage.everyApp = { deploy: { k0s: {} } };
  const { hosts, login, named, stop } = await startHosts(stage);
  const folders = hosts.map(({ folder }) => `${folder}/manifests`);
  for (const folder of folders) mkdirSync(folder);
  const k0s = startK0s(api, folders[0]);
  stops.push(stop, k0s.stop);
  const stacks = (name) => folders.map((folder) => readFileSync(`${folder}/${name}/waybill.yaml`, 'utf8'));
  return { stage, hosts, folders, k0s, stacks, login, to: [...named, ...login, '--data-dir', hosts[0].remote] };
}
