// The labels of a canary's pods decide which Services send to them, and whether the stable Deployment's HPA sees them.
import { slug } from '../../bundle/names.js';
import { selects } from '../../kube/labels.js';
import { byText, objectAt, objectsAt, stringAt, type JsonObject } from '../../system/json.js';

/** All are label selectors. */
export interface CanarySelectors {
  /** Of the Services that should send to the canary. */
  staying: JsonObject[];
  /** Of those that must not, because a route's weights decide the canary's share. */
  routed: JsonObject[];
  /** The stable Deployment's, if an HPA counts pods by it. It is left unless that would cost a Service. */
  autoscaled?: JsonObject;
  /** Of NetworkPolicies. A label that none of them looks at is changed first. */
  policies: JsonObject[];
}

const keysOf = (selector: JsonObject) => [
  ...Object.keys(objectAt(selector, 'matchLabels') ?? {}),
  ...objectsAt(selector, 'matchExpressions').flatMap((each) => stringAt(each, 'key') ?? []),
];

/** Changes one label for each selector that has to be left, and no other. */
export function relabelled(labels: JsonObject, { staying, routed, autoscaled, policies }: CanarySelectors): JsonObject {
  const leave = (current: JsonObject, selector: JsonObject) => {
    if (!selects(selector, current)) return current;
    const choices = keysOf(selector)
      .sort(byText)
      .map((key) => ({ ...current, [key]: slug(`${stringAt(current, key) ?? ''}-canary`, 63) }))
      .filter((changed) => !selects(selector, changed))
      .map((changed) => {
        const lost = (some: JsonObject[]) =>
          some.filter((each) => selects(each, current) && !selects(each, changed)).length;
        return { changed, services: lost(staying), policies: lost(policies) };
      });
    const [best] = choices.sort((a, b) => a.services - b.services || a.policies - b.policies);
    return best && (selector !== autoscaled || best.services === 0) ? best.changed : current;
  };
  return [...routed, ...(autoscaled ? [autoscaled] : [])].reduce(leave, labels);
}
