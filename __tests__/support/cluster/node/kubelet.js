// What makes the machine a node: containerd, the kubelet, kube-proxy and DNS.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { PATH, TOOLS, which } from '../../../../scripts/programs.js';
import { eventually } from '../../servers.js';
import { startImageRegistry } from './images.js';

export const NODE_ADDRESS = '10.88.0.1';
const POD_RANGE = '10.88.0.0/16';
/** On the node's own /run, because the path of a socket may not be long. */
const RUNTIME_SOCKET = '/run/containerd.sock';

/** The variables with which the unpacked iptables is found, and finds its libraries. */
function iptablesEnv(plane) {
  mkdirSync(plane.file('bin'));
  for (const name of ['iptables', 'ip6tables'].flatMap((each) => [each, `${each}-save`, `${each}-restore`]))
    symlinkSync(which('xtables-nft-multi'), plane.file(`bin/${name}`));
  const root = path.join(TOOLS, 'debian/usr/lib');
  const libraries = path.join(
    root,
    readdirSync(root).find((name) => name.includes('-linux-')),
  );
  return {
    PATH: [plane.file('bin'), PATH].join(path.delimiter),
    LD_LIBRARY_PATH: libraries,
    XTABLES_LIBDIR: path.join(libraries, 'xtables'),
  };
}

async function startRuntime(plane) {
  const ipam = { type: 'host-local', subnet: POD_RANGE };
  const bridge = { type: 'bridge', bridge: 'cni0', isDefaultGateway: true, hairpinMode: true, ipam };
  mkdirSync(plane.file('cni'));
  plane.write('cni/pods.conflist', { cniVersion: '1.0.0', name: 'pods', plugins: [bridge] });
  mkdirSync(plane.file('registries/_default'), { recursive: true });
  plane.write(
    'registries/_default/hosts.toml',
    `server = "${await startImageRegistry(plane.file('image'))}"\n[host]\n`,
  );
  const config = `
version = 2
root = "/var/lib/containerd"
grpc.address = "${RUNTIME_SOCKET}"
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "pause:1"
restrict_oom_score_adj = true
disable_apparmor = true
cni = { bin_dir = "${path.join(TOOLS, 'node/lib/cni')}", conf_dir = "${plane.file('cni')}" }
registry.config_path = "${plane.file('registries')}"
`;
  plane.start('containerd', { config: plane.write('containerd.toml', config) }, { PATH });
  await eventually(() => existsSync(RUNTIME_SOCKET));
}

export async function startKubelet(plane, cgroup) {
  const { kubeconfig } = plane.cluster;
  const env = iptablesEnv(plane);
  await startRuntime(plane);
  const config = plane.write('kubelet.json', {
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    containerRuntimeEndpoint: `unix://${RUNTIME_SOCKET}`,
    authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
    authorization: { mode: 'AlwaysAllow' },
    // This has it put up with the kernel settings that it cannot change.
    featureGates: { KubeletInUserNamespace: true },
    cgroupRoot: `/${cgroup}`,
    enforceNodeAllocatable: [],
    evictionHard: { 'nodefs.available': '0%' },
    imageGCHighThresholdPercent: 100,
    volumeStatsAggPeriod: '5s',
    failSwapOn: false,
    oomScoreAdj: 0,
    maxPods: 500,
    serializeImagePulls: false,
    registryPullQPS: 0,
    resolvConf: '',
    clusterDNS: [NODE_ADDRESS],
    clusterDomain: 'cluster.local',
    volumePluginDir: plane.file('plugins'),
  });
  const common = { kubeconfig, 'hostname-override': 'node' };
  plane.start('kubelet', { ...common, config, 'node-ip': NODE_ADDRESS }, env);
  // With these zeros it leaves the machine's connection tracking as it is.
  const untuned = ['max-per-core', 'tcp-timeout-established', 'tcp-timeout-close-wait'].map((each) => [
    `conntrack-${each}`,
    0,
  ]);
  plane.start(
    'kube-proxy',
    { ...common, ...Object.fromEntries(untuned), 'cluster-cidr': POD_RANGE, 'oom-score-adj': 0 },
    env,
  );
  const zones = `.:53 {\n  kubernetes cluster.local {\n    kubeconfig ${kubeconfig} test\n  }\n}\n`;
  plane.start('coredns', { conf: plane.write('Corefile', zones) });

  const isReady = ({ type, status }) => type === 'Ready' && status === 'True';
  await eventually(async () => (await plane.api.get('/api/v1/nodes/node')).status.conditions.some(isReady), 120);
}
