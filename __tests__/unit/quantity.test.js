import { exceeds, formatQuantity, parseQuantity } from '../../src/kube/quantity.js';

test.each([
  ['1Gi', 2 ** 30],
  ['1.5Ki', 1536],
  ['500M', 5e8],
  ['2e9', 2e9],
  ['1E', 1e18],
  ['1024', 1024],
  [0.5, 0.5],
  ['250m', 0.25],
  ['-1k', -1000],
  ['0.1n', 1e-9],
])('the quantity "%s" is %d', (text, value) => expect(Number(parseQuantity(text).nanos) / 1e9).toBe(value));

test.each(['1GB', '', '1 Gi', 'one', '1gi', true, null])('%j is no quantity', (value) => {
  expect(parseQuantity(value)).toBeUndefined();
});

test('quantities are compared exactly', () => {
  expect(exceeds('9007199254740993', '9007199254740992')).toBe(true);
  expect([exceeds('0.1', '100m'), exceeds('100m', '0.1'), exceeds('1Gi', '1G')]).toEqual([false, false, true]);
});

test.each([
  [0.5, '500m'],
  ['1000m', '1'],
  ['1.5Gi', '1536Mi'],
  ['2048Mi', '2Gi'],
  ['0.5Ki', '512'],
  ['5000M', '5G'],
  [1000, '1k'],
  ['12e6', '12e6'],
  ['0Gi', '0'],
])('the server writes %j as %s', (given, written) => expect(formatQuantity(parseQuantity(given))).toBe(written));
