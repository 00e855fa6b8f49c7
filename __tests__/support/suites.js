import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

import { CORPUS, ROOT, which } from '../../scripts/programs.js';

export { CORPUS };

/** Even CI may be without these. Most are in no package registry, and ps has to be the system's own. */
const OPTIONAL = ['kapp', 'ytt', 'ps', 'corpus', 'released commit'];

/** The commit that released bundle format 1 and ledger format 1. A shallow clone lacks it. */
export const RELEASED = '3d2d367';

export function isPresent(need) {
  if (need === 'root on Linux') return process.platform === 'linux' && process.getuid() === 0;
  if (need === 'corpus') return existsSync(CORPUS);
  if (need === 'released commit') return spawnSync('git', ['cat-file', '-e', RELEASED], { cwd: ROOT }).status === 0;
  return Boolean(which(need));
}

/** A suite that needs real programs. Without them it is skipped, and in CI it fails. */
export function suite(name, needs, body) {
  const missing = needs.filter((need) => !isPresent(need));
  if (missing.length === 0) return describe(name, body);
  const title = `Skipped "${name}": ${missing.join(', ')} not found.`;
  const isFailure = process.env.CI && missing.some((need) => !OPTIONAL.includes(need));
  return (isFailure ? test : test.skip)(title, () => expect(missing).toEqual([]));
}

/** Numbers in [0, 1) that are the same for the same seed. */
export function seeded(seed = Number(process.env.SEED ?? 1)) {
  let state = seed * 7919 + 104729;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** For tests of what Waybill does around Helm. The deployers' contract always has both versions. */
export const HELM_VERSIONS = process.env.VARIANTS ? ['helm', 'helm3'] : ['helm'];
