import { at, isObject, put, type JsonObject } from '../system/json.js';
import type { RenderStep } from './model.js';
import { STEP_OPTIONS, type ValueOptions } from './steps.js';

/** Maps merge, and anything else replaces. A null stays, so that it removes a chart's default too. */
export function mergeValues(lower: JsonObject, upper: JsonObject): JsonObject {
  const merged = { ...lower };
  for (const [key, value] of Object.entries(upper)) {
    const below = at(lower, key);
    put(merged, key, isObject(below) && isObject(value) ? mergeValues(below, value) : value);
  }
  return merged;
}

export const takesValues = ({ name }: RenderStep) => 'values' in STEP_OPTIONS[name].shape;

/** A step with its app's values over its own. */
export function withAppValues(step: RenderStep, values: JsonObject): RenderStep {
  if (!takesValues(step)) return step;
  const own = ((step.options as ValueOptions).values ?? {}) as JsonObject;
  const options = { ...step.options, values: mergeValues(own, values) };
  // Helm lets --set win over all values.
  const set = step.name === 'helm' ? step.options.set?.filter((pair) => !overrides(values, pair)) : undefined;
  return { ...step, options: set ? { ...options, set } : options } as RenderStep;
}

/** Whether values replace what a `--set` pair such as `a.b[0].c=1` sets. */
function overrides(values: JsonObject, pair: string): boolean {
  const [path = ''] = pair.split(/(?<!\\)[=[]/);
  const keys = path.split(/(?<!\\)\./).map((key) => key.replace(/\\(.)/g, '$1'));
  const found = keys.map((_, index) => at(values, ...keys.slice(0, index + 1)));
  return found.at(-1) !== undefined || found.some((value) => value !== undefined && !isObject(value));
}
