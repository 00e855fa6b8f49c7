import type { ObjectRef } from '../../kube/object.js';
import { groupBy, unlessEmpty } from '../../system/collections.js';
import { info, warn, type Context } from '../../system/context.js';
import { some } from '../../system/words.js';
import { namedIn, type Desired } from '../desired.js';
import type { Observation } from '../observation.js';
import type { Unsupplied } from '../../secrets/deploy/supplied.js';

/** What a report says of a command beyond its steps. */
export interface Notes extends Pick<Desired, 'skipped' | 'warnings'> {
  /** The apps that it is about, unless that is all. */
  only?: string[];
  /** The cluster-scoped objects that a preview goes without. */
  leftOut?: ObjectRef[];
  /** The secrets that it was not given. A diff cannot compare them, and a rollback keeps their live values. */
  unsupplied?: Unsupplied[];
}

export function notesOf({ scope, preview, skipped = [], warnings = [] }: Desired, observation: Observation): Notes {
  const found = observation.type === 'cluster' ? observation.apps.flatMap(({ leftOut = [] }) => leftOut) : [];
  return {
    only: namedIn(scope),
    leftOut: unlessEmpty([...(preview?.leftOut ?? []), ...found]),
    unsupplied: unlessEmpty(observation.unsupplied ?? []),
    skipped: unlessEmpty(skipped),
    warnings: unlessEmpty(warnings),
  };
}

/** Logs what the user has to know before a plan runs. */
export function announce({ skipped = [], warnings = [] }: Notes, context: Context): void {
  for (const warning of warnings) warn(context, warning);
  for (const [reason, group] of groupBy(skipped, (each) => each.reason))
    (group[0].cause === 'frozen' ? warn : info)(context, `Skipping ${some(group.map(({ app }) => app))}: ${reason}.`);
}
