import { ACCESS_RULES } from './access.js';
import { CONTAINER_RULES } from './containers.js';
import { DATA_RULES } from './data.js';
import { EXTENSION_RULES } from './extensions.js';
import { NETWORK_RULES } from './network.js';
import { POD_RULES } from './pods.js';
import type { Rules } from './rule.js';
import { WORKLOAD_RULES } from './workloads.js';

/** What the server demands of built-in kinds and no schema says. Only what holds in every version belongs here. */
export const RULES: Rules = {
  ...CONTAINER_RULES,
  ...POD_RULES,
  ...WORKLOAD_RULES,
  ...NETWORK_RULES,
  ...DATA_RULES,
  ...ACCESS_RULES,
  ...EXTENSION_RULES,
};
