import type { Machine } from '../clients/ssh/machine.js';
import type { Target } from '../plan/target.js';

/** One command's access to one release on machines. */
export interface Machines extends Pick<Target, 'release' | 'options' | 'context'> {
  machines: Machine[];
}
