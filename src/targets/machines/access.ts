import type { Machine } from '../../clients/ssh/machine.js';
import type { Release } from '../../release/release.js';
import type { Target } from '../../release/target.js';

/** One command's access to one release on machines. */
export interface Machines extends Pick<Target, 'release' | 'options' | 'context'> {
  machines: Machine[];
}

/** The folder of `--target-dir` that holds the ledgers. */
export const HOME = '.waybill';

export function homeOn(machine: Machine, { owner }: Release): string {
  return `${machine.folder}/${HOME}/${owner.replaceAll('/', '@')}`;
}
