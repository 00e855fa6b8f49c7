import type { Environment, Event } from '../system/context.js';
import { describeProblem, type Problem } from '../system/errors.js';
import { progressFilter } from '../views/text.js';
import { blockText, coloured, inert, oneLine, uncoloured, type Paint } from '../views/text.js';
import { troubleshootingLinks } from '../views/blocks.js';

const LIVE_LINES = 8;

export interface Screen {
  isTTY: boolean;
  columns?: number;
  write: (text: string) => void;
}

export function paintFor(stream: Pick<Screen, 'isTTY'>, env: Environment): Paint {
  return stream.isTTY && !env.NO_COLOR && env.TERM !== 'dumb' ? coloured : uncoloured;
}

/** Progress and problems. On a terminal, what is being waited for is redrawn in place; piped, it is plain lines. */
export class Terminal {
  private readonly paint: Paint;
  private readonly isLive: boolean;
  private readonly waiting = new Map<string, string>();
  private readonly deservesLine = progressFilter();
  private readonly warned = new Set<string>();
  private drawn = 0;
  private hasWritten = false;

  constructor(
    private readonly stream: Screen,
    env: Environment,
  ) {
    this.paint = paintFor(stream, env);
    this.isLive = stream.isTTY && env.TERM !== 'dumb';
  }

  readonly emit = (event: Event): void => {
    if (event.type === 'info') this.draw(inert(event.message));
    else if (event.type === 'debug') this.draw(this.paint('dim', inert(`debug: ${event.message}`)));
    else if (event.type === 'output') this.draw(this.paint('dim', inert(`${event.source} | ${event.line}`)));
    else if (event.type === 'warning') this.warn(describeProblem(event));
    else if (event.type === 'progress') this.progress(event.topic, event.message);
  };

  fail(problems: Problem[]): void {
    for (const problem of problems) this.draw(`${this.paint('red', 'error:')} ${inert(describeProblem(problem))}`);
    for (const link of troubleshootingLinks(problems)) this.draw(blockText(link, this.paint));
  }

  /** Clears what was being waited for, and on a terminal sets the progress apart from what follows. */
  finish(): void {
    this.waiting.clear();
    this.draw(this.isLive && this.hasWritten ? '' : undefined);
  }

  /** Shows the problems of a result, below that result. */
  failBelowResult(problems: Problem[]): void {
    if (this.isLive && problems.length > 0) this.draw('');
    this.fail(problems);
  }

  /** A file that several profiles read gives its warnings once. */
  private warn(text: string): void {
    if (!this.warned.has(text)) this.draw(`${this.paint('yellow', 'warning:')} ${inert(text)}`);
    this.warned.add(text);
  }

  private progress(topic: string, message: string | undefined): void {
    if (!this.isLive) {
      if (this.deservesLine(topic, message)) this.draw(oneLine(`${topic}: ${message ?? ''}`));
    } else if (this.waiting.get(topic) !== message) {
      if (message === undefined) this.waiting.delete(topic);
      else this.waiting.set(topic, message);
      this.draw();
    }
  }

  private draw(lasting?: string): void {
    const all = [...this.waiting].map(([topic, message]) => oneLine(`… ${topic}: ${message}`));
    const live = all.length > LIVE_LINES ? [...all.slice(0, LIVE_LINES), `… and ${all.length - LIVE_LINES} more`] : all;
    const erase = this.drawn > 0 ? `\x1b[${this.drawn}F\x1b[J` : '';
    const lines = live.map((line) => this.paint('cyan', line.slice(0, (this.stream.columns || 80) - 1)));
    this.stream.write(
      erase + [...(lasting === undefined ? [] : [lasting]), ...lines].map((line) => `${line}\n`).join(''),
    );
    this.drawn = lines.length;
    this.hasWritten ||= lasting !== undefined;
  }
}
