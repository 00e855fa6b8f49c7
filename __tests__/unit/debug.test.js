import { debugError, shownArguments } from '../../src/system/debug.js';
import { failure } from '../../src/system/errors.js';

test.each([
  ['upgrade --namespace=shop --timeout=5s', 'upgrade --namespace=shop --timeout=5s'],
  ['--set word=canary', '--set word=***'],
  ['--set=word=canary', '--set=***'],
  ['--password canary --install', '--password *** --install'],
  ['--password-stdin --install', '--password-stdin ***'],
  ['clone https://user:canary@example.com/a?sig=canary', 'clone https://***@example.com/a?sig=***'],
])('the arguments %s are logged as %s', (given, shown) => {
  expect(shownArguments(given.split(' ')).join(' ')).toBe(shown);
});

test("a library's message is left out of a stack, because it may quote a file", () => {
  const lines = [];
  const cause = new SyntaxError('Unexpected token in\n    at canary');
  debugError({ debug: true, emit: ({ message }) => lines.push(message) }, failure('unexpected', 'It failed.', cause));
  expect(lines.join()).toMatch(/It failed[^]*caused by SyntaxError\n {4}at /);
  expect(lines.join()).not.toContain('canary');
});
