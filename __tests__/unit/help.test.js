import { readArguments } from '../../src/cli/arguments.js';
import { commandHelp, generalHelp } from '../../src/cli/help.js';
import { unknownCommand } from '../../src/cli/unknown.js';
import { USAGE } from '../../src/cli/usage.js';
import { COMMAND_NAMES, COMMANDS, flagsOf, optionsOf } from '../../src/commands/table.js';

const listedIn = (help) => [...help.matchAll(/^ {2}(?:-\w, )?--([a-z0-9-]+)/gm)].map(([, option]) => option);

describe.each(COMMAND_NAMES)('the help of %s', (name) => {
  test('lists each of its options once, the common ones first', () => {
    const listed = listedIn(commandHelp(name, true));
    expect(listed.toSorted()).toEqual([...flagsOf(COMMANDS[name]), 'json'].toSorted());
    expect(listed.slice(0, USAGE[name].common.length)).toEqual(USAGE[name].common);
  });

  test('has about ten options, and says how to see any others', () => {
    const [brief, all] = [commandHelp(name), commandHelp(name, true)];
    expect(listedIn(brief).length).toBeLessThanOrEqual(10);
    expect(brief.includes('--help --all')).toBe(brief !== all);
  });

  test('explains only options that it has', () => {
    expect(optionsOf(COMMANDS[name])).toEqual(expect.arrayContaining(Object.keys(USAGE[name].meanings ?? {})));
  });

  test('fits 100 columns, apart from examples to copy', () => {
    const lines = commandHelp(name, true).split('\n');
    expect(lines.filter((line) => line.length > 100 && !line.startsWith('  waybill '))).toEqual([]);
  });
});

test('the general help lists every command', () => {
  const listed = [...generalHelp().matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  expect(listed.toSorted()).toEqual([...COMMAND_NAMES, 'completion'].toSorted());
});

test('the help of deploy begins with the common options, and has SSH near its end', () => {
  const headings = commandHelp('deploy', true).match(/^\S.*(?=:$)/gm);
  expect(headings.slice(0, 3)).toEqual(['Examples', 'Argument', 'Common options']);
  expect(headings.slice(-2)).toEqual(['Machines and k0s, over SSH', 'Output']);
});

test.each([
  ['deploy', '--profil', 'Did you mean "--profile"? '],
  ['deploy', '--timout=5m', 'Did you mean "--timeout"? '],
  ['deploy', '--rollback', 'Did you mean "--rollback-on-failure"? '],
  ['deploy', '--atomic', 'Did you mean "--rollback-on-failure"? '],
  ['status', '--kube-context', 'Did you mean "--context"? '],
  ['render', '--images', 'Did you mean "--image"? '],
  ['list', '--jsno', 'Did you mean "--json"? '],
  ['deploy', '--wait', 'Waybill waits by default. '],
  ['deploy', '--dry-run', '"waybill diff" shows what a deploy would change. '],
  ['deploy', '--to-revision', 'That option is for: rollback. '],
  ['deploy', '--zzzzzz', ''],
  ['deploy', '-x', ''],
])('%s %s is refused with the hint %j and a pointer to the help', (name, option, hint) => {
  expect(() => readArguments(name, [option], {})).toThrow(
    `"${name}" has no option ${option.split('=')[0]}. ${hint}See "waybill ${name} --help".`,
  );
});

test.each([
  ['depoly', 'Did you mean "deploy"? '],
  ['upgrade', 'Did you mean "deploy"? '],
  ['--profile', 'Options go after the command. '],
  ['constructor', ''],
])('the unknown command %s gets the hint %j', (name, hint) => {
  expect(unknownCommand(name).message).toBe(`There is no command "${name}". ${hint}See "waybill --help".`);
});
