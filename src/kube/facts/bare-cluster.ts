import { minorOf, splitApi } from './format.js';
import { unique } from '../../system/collections.js';
import { addedIn, apisRemovedAfter } from './api-history.js';
import { BUILT_IN_FACTS } from './built-in.js';

/** The APIs of a cluster with nothing installed. Without a version, or for a newer one, those of the built-in facts. */
export function bareApis(version = BUILT_IN_FACTS.version): string[] {
  const minor = minorOf(version);
  if (Number.isNaN(minor)) return BUILT_IN_FACTS.apis;
  const kinds = [...BUILT_IN_FACTS.apis.filter((api) => splitApi(api).kind), ...apisRemovedAfter(minor)];
  const served = kinds.filter((api) => addedIn(api) <= minor);
  return unique(served.flatMap((api) => [splitApi(api).apiVersion, api])).sort();
}
