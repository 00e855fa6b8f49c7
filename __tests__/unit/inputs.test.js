import { parse } from 'yaml';
import { readArguments } from '../../src/cli/arguments.ts';
import { GUARDS, NOT_SET, OPTIONS, readOptions } from '../../src/commands/options.ts';
import { readProjectFile } from '../support/project.js';

const LISTS = GUARDS.filter((name) => OPTIONS[name].repeats === 'words');

test.each(GUARDS)('%s is refused when it is empty, and action.yml can tell that from its absence', (name) => {
  expect(() => readOptions({ [name]: [''] }, String)).toThrow(`${name} is empty`);
  expect(parse(readProjectFile('action.yml')).inputs[OPTIONS[name].input ?? name].default).toBe(NOT_SET);
});

test.each(LISTS.flatMap((name) => [',', ' ,\n, ', '# none'].map((text) => [name, text])))(
  '%s is refused when nothing is left of %j',
  (name, text) => expect(() => readOptions({ [name]: [text] }, String)).toThrow(`${name} is empty`),
);

test('a list with one entry and a stray comma has that entry', () => {
  expect(readArguments('delete', ['shop', '--app', 'cart,'], {}).apps).toEqual(['cart']);
});

test('an empty argument is not the working directory', () => {
  expect(() => readArguments('run', [''], {})).toThrow('SOURCE is empty');
});
