// Rewrites the files that are made from the definitions in src/ and from examples/. With --check it only compares.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { z } from 'zod';
import { ROOT } from './programs.js';
import { run } from './setup.js';

if (!run(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'])) process.exit(1);
const load = (name) => import(pathToFileURL(path.join(ROOT, '.build', name)));
const { GUARDS, NOT_SET, OPTIONS, OPTION_GROUPS, OPTION_NAMES } = await load('commands/options.js');
const { COMMANDS, optionsOf } = await load('commands/table.js');
const { OUTPUTS } = await load('action/outputs.js');
const { usageOf } = await load('cli/help.js');
const { documentSchema, appSchema, profileSchema, secretSettingsSchema } = await load('config/schema.js');
const { IMPORT_OPTIONS } = await load('import/schema.js');
const { FETCH_OPTIONS } = await load('config/fetch.js');
const { STEP_OPTIONS, LIMIT_OPTIONS, VALUE_OPTIONS, INPUT_OPTIONS } = await load('config/steps.js');
const { DEPLOYER_OPTIONS } = await load('bundle/deployers.js');

const read = (name) => readFileSync(path.join(ROOT, name), 'utf8');
const commandsWith = (option) => Object.keys(COMMANDS).filter((name) => optionsOf(COMMANDS[name]).includes(option));
const jsonSchema = (schema) => z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
const code = (text) => `\`${text}\``;
const item = (term, text) => `- **${term}**: ${text.replace(/:\n- /, ': ').replaceAll('\n- ', ', ')}`;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

function actionYaml() {
  const inputs = OPTION_NAMES.map((name) => {
    const { about, input = name, repeats } = OPTIONS[name];
    const description = `${about}${repeats ? ' One per line.' : ''} For: ${commandsWith(name).join(', ')}.`;
    const fallback = name === 'token' ? '${{ github.token }}' : GUARDS.includes(name) ? NOT_SET : undefined;
    return [input, { description, default: fallback }];
  });
  const action = {
    name: 'Waybill',
    description: 'Render once, deploy exactly that. Turns sources into a bundle that later jobs deploy or roll back.',
    branding: { icon: 'package', color: 'blue' },
    inputs: {
      mode: { description: `One of: ${Object.keys(COMMANDS).join(', ')}.`, required: true },
      ...Object.fromEntries(inputs),
    },
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, { about }]) => [name, { description: about }])),
    runs: { using: 'node24', main: 'dist/index.js' },
  };
  return `# Made by "npm run generate" from src/commands/options.ts and src/action/outputs.ts.\n${stringify(action)}`;
}

const SHARED = { limits: LIMIT_OPTIONS, values: VALUE_OPTIONS, inputs: INPUT_OPTIONS };

function keyList(schema, omitted = []) {
  const { properties = {}, required = [] } = jsonSchema(schema);
  const items = Object.entries(properties)
    .filter(([key, { description }]) => description && !omitted.includes(key))
    .map(([key, { description }]) => item(code(key) + (required.includes(key) ? ' (required)' : ''), description));
  return items.join('\n') || 'There are no options.';
}

function optionItem(name) {
  const { about, value, input, repeats, variable } = OPTIONS[name];
  const term = code([name, value && value + (repeats ? '…' : '')].filter(Boolean).join(' '));
  const notes = [
    about,
    input && `The Action's input is ${code(input)}.`,
    variable && `The CLI also reads ${code(variable)}.`,
  ];
  return item(term, notes.filter(Boolean).join(' '));
}

/** The page itself describes the keys that most sources share. */
function sourceItem([name, schema]) {
  const keys = keyList(schema, name === 'folder' ? ['into'] : ['path', 'into']);
  return `- **${code(name)}**\n${keys.replaceAll('**', '').replace(/^/gm, '  ')}`;
}

/** A file of the project, as a page shows it. */
const quoted = (name) => `\`\`\`yaml\n${read(name).replace(/^# yaml-language-server.*\n/, '')}\`\`\``;
const SHOWN_WORKFLOWS = ['deploy', 'canary', 'preview'];

const sections = (prefix, schemas, omitted) =>
  Object.entries(schemas).map(([name, schema]) => [`${prefix}-${name}`, keyList(schema, omitted)]);

/** Each replaces what stands between `<!-- generated: NAME -->` and `<!-- end -->` in a page. */
const SECTIONS = {
  commands: table(
    ['Command', 'Does'],
    Object.entries(COMMANDS).map(([name, command]) => [code(usageOf(name, command)), command.about]),
  ),
  options: Object.entries(OPTION_GROUPS)
    .map(([heading, group]) => `### ${heading}\n\n${Object.keys(group).map(optionItem).join('\n')}`)
    .join('\n\n'),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(OUTPUTS).map(([name, { about }]) => [code(name), about]),
  ),
  config: keyList(documentSchema),
  app: keyList(appSchema),
  profile: keyList(profileSchema),
  secrets: keyList(secretSettingsSchema),
  ...Object.fromEntries([
    ...sections('step', STEP_OPTIONS, [...Object.values(SHARED).flatMap(Object.keys), 'output']),
    ...Object.entries(SHARED).map(([name, shape]) => [`step-${name}`, keyList(z.object(shape))]),
    ['fetch', Object.entries(FETCH_OPTIONS).map(sourceItem).join('\n')],
    ...sections('import', IMPORT_OPTIONS),
    ...sections('deployer', DEPLOYER_OPTIONS, ['version']).filter(([name]) => name !== 'deployer-apply'),
    ...SHOWN_WORKFLOWS.map((name) => [`workflow-${name}`, quoted(`examples/workflows/${name}.yml`)]),
    ['example-shop', quoted('examples/shop/waybill.yaml')],
  ]),
};

const unused = new Set(Object.keys(SECTIONS));
const fill = (_, opening, name) => (unused.delete(name), `${opening}\n\n${SECTIONS[name]}\n\n<!-- end -->`);
const pages = readdirSync(path.join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => path.join('docs', name));
const files = {
  'src/system/version.ts': `// Made by "npm run generate" from package.json.\nexport const VERSION = '${JSON.parse(read('package.json')).version}';\n`,
  'action.yml': actionYaml(),
  'schema/waybill.schema.json': JSON.stringify(jsonSchema(documentSchema)),
  ...Object.fromEntries(
    pages.map((page) => [page, read(page).replace(/(<!-- generated: (\S+) -->)[^]*?<!-- end -->/g, fill)]),
  ),
};

const problems = [...unused].map((name) => `No page has the section "${name}".`);
for (const [name, text] of Object.entries(files)) {
  const filepath = path.join(ROOT, name);
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, formatted);
  else if (!existsSync(filepath) || formatted !== read(name))
    problems.push(`${name} is out of date. Run "npm run generate".`);
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
