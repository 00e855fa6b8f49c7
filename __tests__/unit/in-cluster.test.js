import { jest } from '@jest/globals';

// A test cannot put files where a pod has its service account, so only their presence is stood in for.
const ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
jest.unstable_mockModule('../../src/system/files.ts', () => ({
  statOf: (file) => file.startsWith(ACCOUNT),
  readInput: jest.fn(),
}));
const { loadConnection } = await import('../../src/kube/config/kubeconfig.js');

test("with no kubeconfig, a pod's own service account is used", () => {
  const env = { KUBERNETES_SERVICE_HOST: '::1', KUBERNETES_SERVICE_PORT: '443' };
  expect(loadConnection({}, { env, cwd: '/' })).toEqual({
    cluster: { server: 'https://[::1]:443', 'certificate-authority': `${ACCOUNT}/ca.crt` },
    user: { tokenFile: `${ACCOUNT}/token` },
  });
});
