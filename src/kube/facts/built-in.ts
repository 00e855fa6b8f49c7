import { unique } from '../../system/collections.js';
import { addedIn, apisRemovedAfter } from './api-history.js';
import saved from './built-in.json' with { type: 'json' };
import { minorOf, splitApi, type Facts } from './format.js';

/** What `waybill facts` saves of a bare API server. docs/contributing.md says how to renew it. */
export const BUILT_IN_FACTS = saved as Facts;

/** The APIs of a cluster with nothing installed. Without a version, or for a newer one, those of the built-in facts. */
export function bareApis(version = BUILT_IN_FACTS.version): string[] {
  const minor = minorOf(version);
  if (Number.isNaN(minor)) return BUILT_IN_FACTS.apis;
  const kinds = [...BUILT_IN_FACTS.apis.filter((api) => splitApi(api).kind), ...apisRemovedAfter(minor)];
  const served = kinds.filter((api) => addedIn(api) <= minor);
  return unique(served.flatMap((api) => [splitApi(api).apiVersion, api])).sort();
}
