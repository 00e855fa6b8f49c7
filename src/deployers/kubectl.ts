import { appliesServerSide } from '../bundle/deployers.js';
import type { InstallationOf } from '../bundle/installation.js';
import { objectOf, type Manifest } from '../bundle/manifest.js';
import { inWaves } from '../kube/kinds.js';
import { fitsAnnotation, type KubeObject } from '../kube/object.js';
import { toJson } from '../system/json.js';
import type { AppContext, Deployer, Writer } from './deployer.js';
import { awaitKinds, isServed } from './kinds.js';
import { runAndReadBack } from './read-back.js';
import { runTool, withToolMetadata } from './tool.js';

function writer({ deployer }: InstallationOf<'kubectl'>): Writer {
  const serverSide = appliesServerSide(deployer);
  return {
    manager: serverSide ? 'kubectl' : 'kubectl-client-side-apply',
    serverSide,
    adapt: (desired, live) => withToolMetadata(desired, serverSide ? undefined : live, /last-applied-configuration$/),
  };
}

export const kubectl: Deployer<'kubectl'> = {
  hasTool: true,
  isIndirect: true,
  writer,

  apply(installation, { objects }, app) {
    const written = objects.filter(({ write }) => write);
    return runAndReadBack(written, writer(installation), app, () => runKubectl(installation, written, app));
  },
};

async function runKubectl(installation: InstallationOf<'kubectl'>, manifests: Manifest[], app: AppContext) {
  const { deployer } = installation;
  const flags = (deployer.options.flags ?? []).filter((flag) => !/^--(server-side|force-conflicts)/.test(flag));
  const applyAll = async (objects: KubeObject[], serverSide: boolean) => {
    if (objects.length === 0) return;
    const mode = serverSide ? ['--server-side', '--force-conflicts'] : [];
    const input = toJson({ apiVersion: 'v1', kind: 'List', items: objects });
    await runTool(installation, { args: () => ['apply', '--filename=-', ...mode, ...flags], input }, app);
  };
  const isServerSide = (object: KubeObject) => appliesServerSide(deployer) || !fitsAnnotation(object);

  // kubectl applies in the order given, so one run does for all waves up to one with a kind that is not served yet.
  const waves = inWaves(manifests, ({ ref }) => ref);
  const late = waves.findIndex((wave) => !wave.every(isServed));
  for (const batch of late < 0 ? [waves] : [waves.slice(0, late), waves.slice(late)]) {
    const objects = (await awaitKinds(batch.flat(), app)).map(objectOf);
    await applyAll(objects.filter(isServerSide), true);
    await applyAll(
      objects.filter((object) => !isServerSide(object)),
      false,
    );
  }
}
