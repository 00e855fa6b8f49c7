import { isOlder } from '../../src/storage/ledger/commits.js';

const commit = (id, time, ...ancestors) => ({ id, time, ancestors });

test.each([
  ['an ancestor with the same time', commit('aa11', '1'), commit('bb22', '1', 'aa'), true],
  ['an ancestor with a later time', commit('aa11', '9'), commit('bb22', '1', 'aa'), true],
  ['a descendant with an earlier time', commit('bb22', '1', 'aa'), commit('aa11', '9'), false],
  ['an unrelated commit with an earlier time', commit('aa11', '1'), commit('bb22', '2'), true],
  ['an unrelated commit with the same time', commit('aa11', '1'), commit('bb22', '1'), false],
  ['a commit with no time', { id: 'aa11' }, commit('bb22', '2'), false],
  ['the same commit', commit('aa11', '1'), commit('aa11', '1'), false],
])('the order is known of %s', (_, one, other, expected) => expect(isOlder(one, other)).toBe(expected));
