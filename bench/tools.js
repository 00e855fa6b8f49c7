// How each tool deploys a set of objects, with its readiness waits off. What `prepare` does is not timed.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { asYaml, NAMESPACE, waybillProject, write } from './fleet.js';
import { timed, waybill } from './process.js';

const all = (apps) => Object.values(apps).flat();
const oneFile = (cwd, apps) => write(cwd, { 'objects.yaml': asYaml(all(apps)) });
const kubectl = (...flags) => ({
  program: 'kubectl',
  prepare: oneFile,
  command: ['kubectl', 'apply', '-n', NAMESPACE, '-f', 'objects.yaml', ...flags],
});

/** Waybill, with some settings for every app. */
export const waybillWith = (settings) => ({
  async prepare(cwd, apps) {
    write(path.join(cwd, 'sources'), waybillProject(apps, 'manifests', settings));
    if (!existsSync(path.join(cwd, 'signing.key'))) await timed(waybill('keygen'), { cwd });
    await timed(waybill('render', 'sources', '--sign-key', 'signing.key', '--to', 'fleet.tgz'), { cwd });
  },
  command: waybill('deploy', 'fleet.tgz', '--verify-key', 'signing.pub', '--no-wait'),
});

export const TOOLS = {
  Waybill: waybillWith(),
  kubectl: kubectl(),
  'kubectl server-side': kubectl('--server-side'),
  Helm: {
    program: 'helm',
    prepare(cwd, apps) {
      const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';
      const crds = all(apps)
        .filter(isCrd)
        .map((crd) => [`chart/crds/${crd.metadata.name}.yaml`, asYaml([crd])]);
      write(cwd, {
        ...Object.fromEntries(crds),
        'chart/Chart.yaml': 'apiVersion: v2\nname: fleet\nversion: 1.0.0\n',
        'chart/objects.txt': asYaml(all(apps).filter((object) => !isCrd(object))),
        'chart/templates/all.yaml': '{{ .Files.Get "objects.txt" }}',
      });
    },
    command: ['helm', 'upgrade', '--install', 'fleet', 'chart', '-n', NAMESPACE],
  },
  kpt: {
    program: 'kpt',
    prepare(cwd, apps) {
      const labels = { 'cli-utils.sigs.k8s.io/inventory-id': 'fleet' };
      write(cwd, {
        'package/Kptfile': asYaml([{ apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: 'fleet' } }]),
        'package/resourcegroup.yaml': asYaml([
          {
            apiVersion: 'kpt.dev/v1alpha1',
            kind: 'ResourceGroup',
            metadata: { name: 'fleet', namespace: NAMESPACE, labels },
          },
        ]),
        'package/objects.yaml': asYaml(all(apps)),
      });
    },
    // kpt cannot be told not to wait, only to give up at once, and then exits with 3.
    command: [
      'kpt',
      'live',
      'apply',
      'package',
      '--install-resource-group',
      '--server-side',
      '--reconcile-timeout=1ms',
    ],
    codes: [0, 3],
  },
  kapp: {
    program: 'kapp',
    prepare: oneFile,
    command: ['kapp', 'deploy', '-y', '-a', 'fleet', '-n', NAMESPACE, '-f', 'objects.yaml', '--wait=false'],
  },
};
