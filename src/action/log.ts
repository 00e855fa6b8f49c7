import * as core from '@actions/core';
import { cached } from '../system/collections.js';
import type { Event } from '../system/context.js';
import { describeProblem, type Problem } from '../system/errors.js';
import { inert, oneLine, progressFilter } from '../views/text.js';

/** An annotation on the offending file and line. The message names them too, because the log shows it alone. */
export function annotate(level: 'error' | 'warning', problem: Problem): void {
  const write = level === 'error' ? core.error : core.warning;
  write(inert(describeProblem(problem)), { file: problem.place?.file, startLine: problem.place?.line });
}

/** An app's lines are held back for at most this long, so that a slow migration can be followed. */
const LONGEST_SILENCE = 30_000;

/** The job's log. Apps deploy side by side and groups cannot overlap, so each app's lines are collected for its group. */
export class JobLog {
  private readonly deservesLine = progressFilter();
  private readonly warned = new Set<string>();
  private readonly held = new Map<string, { lines: string[]; timer: NodeJS.Timeout }>();

  readonly emit = (event: Event): void => {
    switch (event.type) {
      case 'info':
        return this.write(event.message, event.app);
      case 'debug':
        return this.write(`debug: ${event.message}`);
      case 'output':
        return this.write(`${event.source} | ${event.line}`, event.app);
      case 'ended':
        return this.writeGroup(event.app, event.outcome);
      case 'mask':
        return core.setSecret(event.value);
      case 'progress':
        if (this.deservesLine(event)) core.info(oneLine(`${event.topic}: ${event.message ?? ''}`));
        return;
      case 'warning':
        if (!this.warned.has(describeProblem(event))) annotate('warning', event);
        this.warned.add(describeProblem(event));
    }
  };

  /** Writes what is still held back. */
  finish(): void {
    for (const app of this.held.keys()) this.writeGroup(app, 'last lines');
  }

  private write(text: string, app?: string): void {
    if (app === undefined) return core.info(inert(text));
    const start = () => ({
      lines: [],
      timer: setTimeout(() => this.writeGroup(app, 'so far'), LONGEST_SILENCE).unref(),
    });
    cached(this.held, app, start).lines.push(text);
  }

  private writeGroup(app: string, state: string): void {
    const held = this.held.get(app);
    if (!held) return;
    this.held.delete(app);
    clearTimeout(held.timer);
    core.startGroup(oneLine(`${app}: ${state}`));
    for (const line of held.lines) core.info(inert(line));
    core.endGroup();
  }
}
