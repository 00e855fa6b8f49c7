import * as core from '@actions/core';
import type { Event } from '../system/context.js';
import { describeProblem, type Problem } from '../system/errors.js';
import { progressFilter } from '../views/text.js';
import { inert, oneLine } from '../views/text.js';

/** An annotation on the offending file and line. The message names them too, because the log shows it alone. */
export function annotate(level: 'error' | 'warning', problem: Problem): void {
  const write = level === 'error' ? core.error : core.warning;
  write(inert(describeProblem(problem)), { file: problem.place?.file, startLine: problem.place?.line });
}

/** Turns events into the job's log. */
export function logger(): (event: Event) => void {
  const deservesLine = progressFilter();
  const warned = new Set<string>();
  return (event) => {
    switch (event.type) {
      case 'info':
        return core.info(inert(event.message));
      case 'debug':
        return core.info(inert(`debug: ${event.message}`));
      case 'output':
        return core.info(inert(`${event.source} | ${event.line}`));
      case 'mask':
        return core.setSecret(event.value);
      case 'progress':
        if (deservesLine(event.topic, event.message)) core.info(oneLine(`${event.topic}: ${event.message ?? ''}`));
        return;
      case 'warning':
        if (!warned.has(describeProblem(event))) annotate('warning', event);
        warned.add(describeProblem(event));
    }
  };
}
