import type { App } from '../config/model.js';
import type { ObjectRef } from '../kube/object.js';
import { isSecret } from '../kube/secrets.js';
import { unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { fitsPattern, suggest } from '../system/words.js';

type Rule = NonNullable<App['ignore']>[number];

const matches = ({ kind, name = '*' }: Rule, ref: ObjectRef) =>
  fitsPattern(ref.kind, kind) && fitsPattern(ref.name, name);

/** The paths of an object that its app's `ignore` names. */
export function ignoredPaths({ ignore = [], prepared }: App, ref: ObjectRef): string[] | undefined {
  const rules = [...ignore, ...(prepared?.ignore ?? [])];
  const named = rules.filter((rule) => matches(rule, ref)).flatMap((rule) => rule.paths);
  // A live Secret has all its keys in data.
  const paths = unique(named.map((path) => (isSecret(ref) ? path.replace(/^\/stringData(?=\/|$)/, '/data') : path)));
  return paths.length > 0 ? paths.sort() : undefined;
}

/** It is no error, because another profile may have the object. */
export function warnOfIdleRules(app: App, refs: ObjectRef[], context: Context): void {
  for (const rule of app.ignore ?? []) {
    if (refs.some((ref) => matches(rule, ref))) continue;
    const wanted = `${rule.kind}/${rule.name ?? '*'}`;
    const known = unique(refs.map(({ kind, name }) => `${kind}/${rule.name === undefined ? '*' : name}`));
    warn(
      context,
      `App "${app.name}" has no ${wanted} for its "ignore" to apply to. ${suggest(wanted, known)}`,
      app.place,
    );
  }
}
