import { overlayProfile } from '../../src/import/skaffold/overlay.js';

const releases = [{ name: 'web' }];
const flags = { apply: ['--force'] };

describe("a Skaffold profile's fields", () => {
  test.each([
    ['deploy', 'kubectl', { defaultNamespace: 'dev', flags }, {}],
    ['deploy', 'helm', { releases, flags }, { releases: [{ name: 'other' }] }],
    ['deploy', 'kpt', { name: 'a', namespace: 'dev' }, { name: 'b' }],
    ['manifests', 'helm', { releases, flags }, { releases }],
    ['manifests', 'kustomize', { paths: ['a'], buildArgs: ['--enable-helm'] }, { paths: ['b'] }],
    ['manifests', 'transform', [{ name: 'set-labels' }], []],
    ['deploy', 'statusCheck', true, false],
  ])('replace %s.%s whole, and leave what is beside it', (section, key, base, over) => {
    const config = { apiVersion: 'skaffold/v4beta11', [section]: { [key]: base, other: 1 } };
    expect(overlayProfile(config, { [section]: { [key]: over } })[section]).toEqual({ [key]: over, other: 1 });
  });

  test.each([
    ['manifests', 'rawYaml', ['a.yaml'], []],
    ['deploy', 'kubeContext', 'dev', ''],
    ['deploy', 'statusCheckDeadlineSeconds', 30, 0],
    ['deploy', 'kubectl', { flags }, null],
  ])('do not count where %s.%s is empty', (section, key, base, over) => {
    const config = { apiVersion: 'skaffold/v4beta11', [section]: { [key]: base } };
    expect(overlayProfile(config, { [section]: { [key]: over } })).toEqual(config);
  });

  const [manifests, paths] = [['a.yaml'], ['base']];
  test.each([
    [{ kubectl: {} }, { kubectl: { manifests }, kustomize: { paths } }],
    [{ kubectl: { manifests: ['b.yaml'] } }, { kubectl: { manifests: ['b.yaml'] }, kustomize: { paths } }],
    [{ kustomize: { defaultNamespace: 'live' } }, { kubectl: { manifests }, kustomize: { defaultNamespace: 'live' } }],
  ])('in an old schema, %j replaces the settings of both deployers and keeps the other sources', (over, expected) => {
    const deploy = { kubectl: { manifests, defaultNamespace: 'dev' }, kustomize: { paths, flags } };
    expect(overlayProfile({ apiVersion: 'skaffold/v2beta29', deploy }, { deploy: over }).deploy).toEqual(expected);
  });
});
