import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { parse, parseAllDocuments } from 'yaml';
import { ROOT } from '../../scripts/programs.js';
import { readArguments } from '../../src/cli/arguments.js';
import { commandHelp } from '../../src/cli/help.js';
import { OPTIONS } from '../../src/commands/options.js';
import { COMMANDS, optionsOf } from '../../src/commands/table.js';
import { readConfig } from '../../src/config/waybill-yaml.js';
import { findingsOf } from '../support/findings.js';
import { config, plainApp } from '../support/objects.js';
import { readProjectFile as read } from '../support/project.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const within = (folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((name) => path.extname(name))
    .map((name) => `${folder}/${name}`);
const PAGES = ['README.md', ...within('docs')];
const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text),
  );
const isManifest = (text) => /^apiVersion: (?!waybill)/.test(text);
const workflows = blocks('yaml').filter((text) => !isManifest(text) && parse(text).jobs);
const configs = blocks('yaml').filter((text) => !isManifest(text) && !workflows.includes(text));

function checkCommand(line) {
  const [name, ...args] = line
    .replace(/\s+#.*/, '')
    .match(/'[^']*'|\S+/g)
    .map((word) => word.replaceAll("'", ''));
  expect(args.includes('--help') ? commandHelp(name) : readArguments(name, args, {})).toBeDefined();
}

test.each(blocks('sh').flatMap((text) => text.replaceAll('\\\n', '').trim().split('\n')))(
  '%s is a valid command',
  async (line) => {
    const [, args] = /^(?:waybill|node dist\/index.js) (.*)/.exec(line) ?? [];
    const [, script] = /^npm (?:run )?(?!install)(\w+)/.exec(line) ?? [];
    if (args) checkCommand(args);
    else if (script) expect(JSON.parse(read('package.json')).scripts).toHaveProperty(script);
    // These are other tools' own. The signing tests run cosign's.
    else expect(line).toMatch(/^(gh attestation verify|cosign verify-blob-attestation|npm install) /);
  },
);

test.each(Object.keys(COMMANDS))('the help of %s has two examples, which are valid', (name) => {
  const examples = [...commandHelp(name).matchAll(/^ {2}waybill (.*)/gm)].map(([, line]) => line);
  expect(examples.map((line) => line.split(' ')[0])).toEqual([name, name]);
  examples.forEach(checkCommand);
});

test.each(blocks('yaml').filter(isManifest))('manifest example %# passes validation', async (text) => {
  const objects = parseAllDocuments(text).map((document) => document.toJS());
  expect(await findingsOf(objects)).toEqual({ errors: [], warnings: [] });
});

test.each(configs)('YAML example %# is valid', async (text) => {
  const value = parse(text.replace('age1…', 'age1a'));
  const app = plainApp('a');
  const whole =
    value.apiVersion || value.profiles || value.checks
      ? config({ apps: { app }, ...value })
      : config({ apps: { app: { ...app, ...value } } });
  const space = new Workspace({ 'waybill.yaml': whole });
  const { profiles } = await readConfig(
    space.path('waybill.yaml'),
    { profiles: [] },
    { cwd: space.dir, emit: () => {} },
  );
  expect(profiles).not.toEqual([]);
});

test.each([...workflows, ...within('examples/workflows').map(read)])(
  'workflow %# gives each mode only its own inputs',
  (text) => {
    const steps = Object.values(parse(text).jobs).flatMap((job) =>
      job.steps.filter(({ uses }) => uses === 'org/waybill@v1'),
    );
    expect(steps).not.toEqual([]);
    for (const { mode, ...inputs } of steps.map((step) => step.with)) {
      expect(optionsOf(COMMANDS[mode]).map((name) => OPTIONS[name].input ?? name)).toEqual(
        expect.arrayContaining(Object.keys(inputs)),
      );
    }
  },
);

test.each(within('examples/workflows'))('every job of %s that changes a cluster has a concurrency group', (file) => {
  const { concurrency, jobs } = parse(read(file));
  const changes = ({ steps }) => steps.some((step) => !['render', 'diff', undefined].includes(step.with?.mode));
  const groups = Object.values(jobs)
    .filter(changes)
    .map((job) => job.concurrency ?? concurrency);
  expect(new Set(groups.map((group) => typeof group))).toEqual(new Set(['string']));
});

suite('the workflows in the docs', ['actionlint'], () => {
  test.each(workflows)('%# passes actionlint', async (input) => {
    expect(await new Workspace().exec('actionlint', ['-'], { input })).toBe('');
  });
});

test.each([...PAGES, 'CHANGELOG.md'])('every link of %s leads somewhere', (page) => {
  const anchors = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, target, anchor]) => {
    const file = target ? path.join(path.dirname(page), target) : page;
    return !existsSync(path.join(ROOT, file)) || (anchor && !anchors(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
