import { existsSync } from 'node:fs';
import { filesBundle } from '../support/files-bundle.js';
import { config, configMap, waitingInHelm } from '../support/objects.js';
import { IMAGE, withPodman } from '../support/podman.js';
import { hasWatchdog, stateOf, tracer } from '../support/processes.js';
import { startRelay } from '../support/relay.js';
import { eventually } from '../support/servers.js';
import { SSH_PROGRAMS, startHosts } from '../support/sshd.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

/** A script with children that each get away in another manner. It writes their ids to a file, and waits. */
const brood = (file, { daemon = true, ending = 'wait' } = {}) => [
  'sh',
  '-c',
  `exec >/dev/null 2>&1
  note() { echo "$1" >>${file}.new; }
  sleep 300 & note $!
  (trap '' TERM; exec sleep 300) & note $!
  ${ending === 'wait' ? '(env -i sleep 300 & note $!)' : ''}
  ${daemon ? '(setsid sleep 300 & note $!)' : ''}
  mv ${file}.new ${file}
  ${ending}`,
];

async function childrenIn(space, file) {
  await eventually(() => existsSync(space.path(file)));
  return space.read(file).trim().split('\n');
}

const allAre = (state, pids) => pids.every((pid) => stateOf(pid) === state);

clusterSuite("a command's children", [], () => {
  async function start(options, ...args) {
    const stage = new Stage();
    const bundle = await stage.bundle({
      web: { objects: [configMap('a')], before: [{ run: brood('pids', options) }] },
    });
    const deploy = stage.startProcess(['deploy', bundle, '--allow-commands', ...args]);
    return { stage, deploy, pids: await childrenIn(stage, 'pids') };
  }

  test.concurrent('end when Waybill alone is killed', async () => {
    const { deploy, pids } = await start();
    expect(pids.map(stateOf)).toEqual(Array(4).fill('running'));
    deploy.child.kill('SIGKILL');
    await eventually(() => allAre('gone', pids));
  });

  test.concurrent('have ended by the time a SIGTERM frees the lock', async () => {
    const { stage, deploy, pids } = await start();
    deploy.child.kill('SIGTERM');
    await eventually(async () => (await stage.get('leases')).items.length === 0);
    expect(pids.map(stateOf)).toEqual(Array(4).fill('gone'));
    expect([(await deploy.done).code, await stage.outcomes()]).toEqual([1, ['interrupted']]);
  });

  test.concurrent('end with the lock if the command has left them behind', async () => {
    const { deploy, pids } = await start({ ending: 'exit 0' });
    expect((await deploy.done).code).toBe(0);
    await eventually(() => allAre('gone', pids));
  });

  test.concurrent('are paused while a frozen Waybill cannot renew its lock, and go on with it', async () => {
    const { deploy, pids } = await start({}, '--lock-ttl', '2s');
    deploy.child.kill('SIGSTOP');
    await eventually(() => allAre('paused', pids)).finally(() => deploy.child.kill('SIGCONT'));
    await eventually(() => allAre('running', pids));
    deploy.child.kill('SIGTERM');
    expect((await deploy.done).stderr).toContain('Interrupted by SIGTERM');
  });
});

clusterSuite('a killed deploy', ['helm'], () => {
  test.concurrent('leaves no helm to act on a later one', async () => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    const version = (key) => [configMap('a', { key })];
    await stage.deploy(version('1'));
    const { env, find } = tracer();
    const bundle = await stage.bundle({ web: waitingInHelm(version('2')) });
    const victim = stage.startProcess(['deploy', bundle, '--lock-ttl', '1s'], { env });
    await eventually(() => stage.get('jobs/gate'));
    expect(find().map(({ name }) => name)).toContain('helm');
    victim.child.kill('SIGKILL');
    await stage.deploy(version('3'));
    expect([find(), await stage.value('a')]).toEqual([[], '3']);
  });
});

suite('a killed render', [], () => {
  test.concurrent('takes along a quick question that hangs', async () => {
    const space = new Workspace({ 'a.yaml': configMap('a'), '../bin/git': '#!/bin/sh\nsleep 300\n' });
    const { env, find } = tracer();
    const { child } = space.startProcess('render a.yaml', {
      env: { ...env, PATH: `${space.path('../bin')}:${space.env.PATH}` },
    });
    await eventually(() => hasWatchdog(child.pid) && find().some(({ name }) => name === 'sleep'));
    child.kill('SIGKILL');
    await eventually(() => find().length === 0);
  });

  test.concurrent("takes along a step's program and its children", async () => {
    const space = new Workspace();
    const render = [{ command: { run: brood(space.path('pids')) } }];
    const { child } = space.write({ 'waybill.yaml': config({ apps: { web: { render } } }) }).startProcess('render');
    const pids = await childrenIn(space, 'pids');
    expect(pids.map(stateOf)).toEqual(Array(4).fill('running'));
    child.kill('SIGKILL');
    await eventually(() => allAre('gone', pids));
  });
});

suite('a killed render with a container', ['podman', 'conmon', 'runc', 'busybox'], () => {
  test.concurrent('stops the container', async () => {
    const render = [{ container: { image: IMAGE, args: ['sleep', '300'] } }];
    const space = await withPodman(new Workspace({ 'waybill.yaml': config({ apps: { web: { render } } }) }));
    const running = async () => (await space.exec('podman', ['ps', '--quiet'])).trim();
    const { child } = space.startProcess('render');
    await eventually(running);
    child.kill('SIGKILL');
    await eventually(async () => (await running()) === '');
  });
});

suite('a command on a host', SSH_PROGRAMS, () => {
  const stops = [];
  afterAll(() => Promise.all(stops.map((stop) => stop())));

  async function start(ending) {
    const space = new Workspace();
    const { hosts, login, named, stop } = await startHosts(space);
    const port = named[1].split(':').at(-1);
    const relay = await startRelay(Number(port));
    stops.push(stop, relay.close);
    const known = login[login.indexOf('--known-hosts') + 1];
    space.write({ [known]: space.read(known).replaceAll(`:${port} `, `:${relay.port} `) });
    const after = [{ run: brood(space.path('pids'), { daemon: false, ending }) }];
    const bundle = await filesBundle(space, { web: { files: { a: 'a' }, after } });
    const to = ['--target-dir', hosts[0].remote, '--host', named[1].replace(/\d+$/, relay.port), ...login];
    const deploy = space.startProcess(['deploy', bundle, ...to, '--allow-commands', '--lock-ttl', '4s']);
    return { deploy, relay, pids: await childrenIn(space, 'pids') };
  }

  test.concurrent.each([
    ['Waybill is killed', ({ deploy }) => deploy.child.kill('SIGKILL')],
    ['the network goes silent', ({ relay }) => relay.cut()],
  ])('ends there with its children when %s', async (_, mishap) => {
    const started = await start('wait');
    expect(started.pids.map(stateOf)).toEqual(Array(3).fill('running'));
    mishap(started);
    await eventually(() => allAre('gone', started.pids)).finally(() => started.deploy.child.kill('SIGKILL'));
  });

  test.concurrent('may leave a service running', async () => {
    const { deploy, pids } = await start('exit 0');
    expect((await deploy.done).code).toBe(0);
    expect(pids.map(stateOf)).toEqual(['running', 'running']);
    for (const pid of pids) process.kill(Number(pid), 'SIGKILL');
  });
});
