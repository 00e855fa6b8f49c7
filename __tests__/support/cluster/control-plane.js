import { randomUUID } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { daemon, eventually } from '../servers.js';
import { makeCertificates } from './certificates.js';

/** A kubeconfig for a cluster, with other fields for its cluster or another user. */
export function kubeconfigFor({ server, ca, token }, { cluster = {}, user = { token } } = {}) {
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': btoa(ca), ...cluster } }],
    users: [{ name: 'test', user }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'never-used' } }],
  };
}

/** A new folder with the credentials of a cluster whose API server will be on a loopback port. */
export function newCluster(port) {
  const folder = mkdtempSync(path.join(tmpdir(), 'test-cluster-'));
  const cluster = {
    folder,
    server: `https://127.0.0.1:${port}`,
    token: randomUUID(),
    kubeconfig: path.join(folder, 'kubeconfig'),
    ...makeCertificates(folder),
  };
  writeFileSync(path.join(folder, 'tokens'), `${cluster.token},admin,admin,system:masters\n`);
  writeFileSync(cluster.kubeconfig, JSON.stringify(kubeconfigFor(cluster)), { mode: 0o600 });
  return cluster;
}

/** The programs of one cluster. Each has a log in the cluster's folder. */
export class ControlPlane {
  #parts = [];

  constructor(cluster, api) {
    this.cluster = cluster;
    this.api = api;
  }

  file(name) {
    return path.join(this.cluster.folder, name);
  }

  /** Writes a config file, and returns its path. */
  write(name, content) {
    writeFileSync(this.file(name), typeof content === 'string' ? content : JSON.stringify(content));
    return this.file(name);
  }

  start(program, flags, env) {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    this.#parts.push(daemon(program, args, this.file(`${program}.log`), env));
  }

  async startApiServer([etcd, peers], flags) {
    this.start('etcd', {
      'data-dir': this.file('etcd'),
      'listen-client-urls': `http://127.0.0.1:${etcd}`,
      'advertise-client-urls': `http://127.0.0.1:${etcd}`,
      'listen-peer-urls': `http://127.0.0.1:${peers}`,
      'unsafe-no-fsync': true,
    });
    this.start('kube-apiserver', {
      'etcd-servers': `http://127.0.0.1:${etcd}`,
      'secure-port': new URL(this.cluster.server).port,
      'kubelet-preferred-address-types': 'InternalIP',
      'disable-admission-plugins': 'TaintNodesByCondition',
      'authorization-mode': 'RBAC',
      'token-auth-file': this.file('tokens'),
      'client-ca-file': this.file('ca.crt'),
      'tls-cert-file': this.file('server.crt'),
      'tls-private-key-file': this.file('server.key'),
      'service-account-key-file': this.file('server.crt'),
      'service-account-signing-key-file': this.file('server.key'),
      'service-account-issuer': 'https://cluster.test',
      'allow-privileged': true,
      'enable-priority-and-fairness': false,
      'etcd-count-metric-poll-period': 0,
      ...flags,
    });
    await eventually(async () => (await this.api.get('/readyz')) && this.api.get('/api/v1/namespaces/default'), 120);
  }

  async startControllers() {
    const common = {
      kubeconfig: this.cluster.kubeconfig,
      'leader-elect': false,
      'secure-port': 0,
      'kube-api-qps': 500,
      'kube-api-burst': 500,
    };
    // A simulated node sends no heartbeats, and a real one on a busy machine may send them late.
    this.start('kube-controller-manager', {
      ...common,
      controllers: '*,-nodelifecycle',
      'root-ca-file': this.file('ca.crt'),
      'flex-volume-plugin-dir': this.file('plugins'),
    });
    // A pod that waits for its claim would otherwise get no second try for five minutes, if the scheduler misses the binding.
    this.start('kube-scheduler', { ...common, 'pod-max-in-unschedulable-pods-duration': '5s' });
    await eventually(() => this.api.get('/api/v1/namespaces/default/serviceaccounts/default'), 120);
  }

  async stop() {
    await Promise.all(this.#parts.map((part) => part.stop()));
  }
}
