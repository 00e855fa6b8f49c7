import { writeFileSync } from 'node:fs';
import { readConfig } from '../../src/config/waybill-yaml.js';
import { describeProblem } from '../../src/system/errors.js';
import { Workspace } from '../support/workspace.js';

const space = new Workspace();
const HEAD = 'apiVersion: waybill/v1\nkind: Config\nname: shop\n';
const CHART = 'apps: {web: {render: [{helm: {chart: c}}]}}\n';

function read(text, head = HEAD) {
  writeFileSync(space.path('waybill.yaml'), head + text);
  const context = { cwd: space.dir, env: {}, emit() {} };
  return readConfig(space.path('waybill.yaml'), { profiles: [], images: {}, command: 'render' }, context);
}
const profileOf = async (name, text) => (await read(text)).profiles.find((each) => each.name === name);
const optionsOf = async (name, text) => (await profileOf(name, text)).apps[0].steps[0].options;
const problemsOf = (...args) =>
  read(...args).then(
    () => [],
    ({ problems }) => problems.map(describeProblem),
  );

describe("an app's values", () => {
  const config = `apps:
  web:
    render: [{helm: {chart: c, values: {a: {step: 1, both: step}, list: [1]}, set: {a.set: 1, 'list[0]': 5, b.c: 1, d: 1}}}]
    values: {a: {both: app, set: 2}, list: [2], b: text}
profiles:
  base: {}
  eu: {apps: {web: {values: {a: {step: null, region: eu}}}}}`;

  test("lie over a step's values and its set", async () => {
    expect(await optionsOf('base', config)).toEqual({
      chart: 'c',
      values: { a: { step: 1, both: 'app', set: 2 }, list: [2], b: 'text' },
      set: ['d=1'],
    });
  });

  test("take a profile's, and pass its null on to the chart", async () => {
    expect((await optionsOf('eu', config)).values.a).toEqual({ step: null, both: 'app', set: 2, region: 'eu' });
  });
});

describe('extends', () => {
  const config = `${CHART}vars: {domain: staging.test, size: 1}
namespace: shop-\${profile}
secrets: {supplied: [A], sealTo: [age1abc]}
profiles:
  eu: {extends: production, vars: {domain: eu.test}}
  production: {after: [staging], vars: {size: 6}, apps: {web: {values: {host: 'www.\${var:domain}', replicas: '\${var:size}'}}}}
  staging: {secrets: plaintext}`;

  test('lays a profile over another, whose references take the later vars', async () => {
    expect((await optionsOf('eu', config)).values).toEqual({ host: 'www.eu.test', replicas: 6 });
    expect((await profileOf('eu', config)).namespace).toBe('shop-eu');
  });

  test('inherits the place in the order of promotion', async () => {
    expect((await read(config)).promotionOrder).toEqual(['staging', 'eu', 'production']);
  });

  test('"secrets: plaintext" in a profile ends the sealing, and keeps the supplied names', async () => {
    expect((await profileOf('staging', config)).secrets).toEqual({ plaintext: true, supplied: ['A'] });
  });
});

test.each([
  ['in a path', 'vars: {}', '${profile}/chart', 'default/chart'],
  ['through another var', 'vars: {a: "x-${var:b}", b: "${profile}"}', '${var:a}', 'x-default'],
  ['with a number inside text', 'vars: {n: 2}', 'v${var:n}', 'v2'],
  ['in a value with "$&"', 'vars: {a: "$&"}', 'x${var:a}', 'x$&'],
  ['not behind a second $', 'vars: {}', '$${var:a} $${profile}', '${var:a} ${profile}'],
  ['not in the syntax of other tools', 'vars: {}', '${HOME} ${env:A}', '${HOME} ${env:A}'],
  ['not in a config without vars', '', '${var:a} $${profile}', '${var:a} $${profile}'],
])('references are replaced %s', async (_, vars, chart, expected) => {
  const options = await optionsOf('default', `${vars}\napps: {web: {render: [{helm: {chart: '${chart}'}}]}}`);
  expect(options.chart).toBe(expected);
});

test.each([
  [
    `${CHART}vars: {domain: a}\nnamespace: \${var:domian}`,
    'waybill.yaml:6: Profile default has no var "domian". Did you mean "domain"?',
  ],
  [
    `${CHART}profiles:\n  a: {vars: {x: y}}\n  b:\n    namespace: \${var:x}`,
    'waybill.yaml:8: Profile b has no var "x". Add it under "vars".',
  ],
  [
    `${CHART}vars:\n  a: \${var:b}\n  b: \${var:a}\nnamespace: \${var:a}`,
    'waybill.yaml:7: The vars refer to each other in a cycle: a -> b -> a.',
  ],
  [`${CHART}vars: {a: [1]}`, 'waybill.yaml:5: vars.a: Give text, a number or a boolean.'],
  [
    `${CHART}profiles:\n  a: {extends: b}\n  b: {extends: a}`,
    'waybill.yaml:7: The profiles extend each other in a cycle: a -> b -> a.',
  ],
  [`${CHART}profiles:\n  a: {extends: a}`, 'waybill.yaml:6: The profiles extend each other in a cycle: a -> a.'],
  [
    `${CHART}profiles:\n  prod: {}\n  a: {extends: prd}`,
    'waybill.yaml:7: Profile "a" extends "prd", which is not a profile. Did you mean "prod"?',
  ],
  [`${CHART}profiles:\n  a: {namespace: 5}\n  b: {extends: a}`, 'waybill.yaml:6: namespace must be text.'],
  [
    `${CHART}profiles:\n  a: {after: [b]}\n  b: {after: [a]}`,
    'waybill.yaml:6: The profiles come after each other in a cycle: a -> b -> a.',
  ],
  [`${CHART}profiles:\n  a: {after: [c]}`, 'waybill.yaml:6: Profile "a" comes after "c", which is not a profile.'],
  [`${CHART}profiles:\n  a: {after: b}\n  b: {}`, 'waybill.yaml:6: profiles.a.after must be a list.'],
  [
    'apps:\n  web:\n    render: [{manifests: {paths: [a]}}]\n    values: {a: 1}',
    'waybill.yaml:7: No step of app "web" takes values.',
  ],
])('a wrong config is refused at its line (%#)', async (text, message) => {
  expect(await problemsOf(text)).toEqual([expect.stringContaining(message)]);
});

test("the bundle's name cannot depend on the profile", async () => {
  const problems = await problemsOf(
    `${CHART}vars: {}\nprofiles: {a: {}, b: {}}`,
    HEAD.replace('shop', 'shop-${profile}'),
  );
  expect(problems).toEqual([expect.stringContaining('waybill.yaml:3: One bundle holds every profile')]);
});
