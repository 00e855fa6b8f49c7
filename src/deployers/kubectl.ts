import { appliesServerSide } from '../bundle/deployers.js';
import { inWaves } from '../kube/kinds.js';
import { fitsAnnotation, type KubeObject } from '../kube/object.js';
import { desiredOf } from '../release/plan/item.js';
import { toJson } from '../system/json.js';
import type { Deployer } from './deployer.js';
import { awaitKinds, runTool, withToolsNotes } from './tool.js';

const managerOf = (serverSide: boolean) => (serverSide ? 'kubectl' : 'kubectl-client-side-apply');

export const kubectl: Deployer<'kubectl'> = {
  hasTool: true,
  isIndirect: true,

  writer: ({ deployer }) => ({
    manager: managerOf(appliesServerSide(deployer)),
    serverSide: appliesServerSide(deployer),
    adapt: (desired, live) =>
      withToolsNotes(desired, appliesServerSide(deployer) ? undefined : live, /last-applied-configuration$/),
  }),

  async apply(installation, { items }, work) {
    const { deployer } = installation;
    const flags = (deployer.options.flags ?? []).filter((flag) => !/^--(server-side|force-conflicts)/.test(flag));
    const applyAll = async (objects: KubeObject[], serverSide: boolean) => {
      if (objects.length === 0) return;
      const mode = serverSide ? ['--server-side', '--force-conflicts'] : [];
      const input = toJson({ apiVersion: 'v1', kind: 'List', items: objects });
      await runTool(installation, { args: () => ['apply', '--filename=-', ...mode, ...flags], input }, work);
    };
    const isServerSide = (object: KubeObject) => appliesServerSide(deployer) || !fitsAnnotation(object);

    // kubectl applies in the order given, so one run does for all waves up to one with a kind that is not served yet.
    const waves = inWaves(
      items.filter(({ write }) => write),
      ({ ref }) => ref,
    );
    const late = waves.findIndex((wave) => wave.some(({ ref, resource }) => resource?.apiVersion !== ref.apiVersion));
    for (const batch of late < 0 ? [waves] : [waves.slice(0, late), waves.slice(late)]) {
      await awaitKinds(batch.flat(), work);
      const objects = batch.flat().map(desiredOf);
      await applyAll(objects.filter(isServerSide), true);
      await applyAll(
        objects.filter((object) => !isServerSide(object)),
        false,
      );
    }
  },
};
