import { configMap } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const withConfig = (text) =>
  new Workspace({
    'a.yaml': configMap('a'),
    'b.yaml': configMap('b'),
    'waybill.yaml': `apiVersion: waybill/v1\nkind: Config\nname: shop\n${text}`,
  });
const app = (file, more = '') => `{render: [{manifests: {paths: [${file}]}}], ${more}}`;
const formatOf = (space) => JSON.parse(space.read('out/waybill.json')).format;

test.concurrent('apps and profiles keep names that YAML would take for a boolean or a number', async () => {
  const space = withConfig(`apps:\n  y: ${app('a.yaml')}\n  on: ${app('b.yaml')}\nprofiles: {no: {}, 010: {}}`);
  const { profiles } = await space.ok('render --to out/');
  expect(profiles.map(({ name, apps }) => [name, ...apps.map((each) => each.name).sort()]).sort()).toEqual([
    ['010', 'on', 'y'],
    ['no', 'on', 'y'],
  ]);
  expect(formatOf(space)).toBe(3);
});

const ignoring = (rule) => withConfig(`apps:\n  web: ${app('a.yaml', `ignore: [${rule}]`)}`);

test.concurrent('a bundle with "ignore" declares its paths', async () => {
  const space = ignoring('{kind: ConfigMap, paths: [/data/key]}');
  await space.ok('render --to out/');
  const [file] = JSON.parse(space.read('out/waybill.json')).profiles.default.apps.web.files;
  expect(file.ignore).toEqual(['/data/key']);
});

test.concurrent.each([
  ['{kind: ConfigMap, paths: [data.key]}', 2, /waybill.yaml:5: .*Write a JSON pointer/],
  ['{kind: ConfigMap, paths: [/metadata/labels]}', 2, /waybill.yaml:5: .*name single labels/],
  ['{kind: Configmap, name: a, paths: [/data]}', 0, /waybill.yaml:5: .*no Configmap\/a .* Did you mean "ConfigMap\/a"/],
])('the rule %s is questioned', async (rule, code, said) => {
  expect(await ignoring(rule).run('render')).toMatchObject({ code, stderr: expect.stringMatching(said) });
});
