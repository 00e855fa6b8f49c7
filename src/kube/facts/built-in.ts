import type { Facts } from './format.js';
import saved from './built-in.json' with { type: 'json' };

/** What `waybill facts` saves of a bare API server. docs/contributing.md says how to renew it. */
export const BUILT_IN_FACTS = saved as Facts;
