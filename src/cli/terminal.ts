import type { Environment, Event, Progress } from '../system/context.js';
import { describeProblem, type Problem } from '../system/errors.js';
import { formatDuration } from '../system/time.js';
import { troubleshootingLinks } from '../views/blocks.js';
import { blockText, coloured, inert, oneLine, progressFilter, uncoloured, type Paint } from '../views/text.js';

const LIVE_LINES = 8;
/** How often the time that is left is redrawn. */
const TICK = 250;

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
  private readonly waiting = new Map<string, Progress>();
  private ticker?: NodeJS.Timeout;
  private shown = '';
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
    else if (event.type === 'progress') this.progress(event);
  };

  fail(problems: Problem[]): void {
    for (const problem of problems) this.draw(`${this.paint('red', 'error:')} ${inert(describeProblem(problem))}`);
    for (const link of troubleshootingLinks(problems)) this.draw(blockText(link, this.paint));
  }

  /** Clears what was being waited for, and on a terminal sets the progress apart from what follows. */
  finish(): void {
    this.waiting.clear();
    clearInterval(this.ticker);
    this.ticker = undefined;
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

  private progress(progress: Progress): void {
    const { topic, message, isRoutine } = progress;
    if (!this.isLive) {
      if (this.deservesLine(progress)) this.draw(oneLine(`${topic}: ${message ?? ''}`));
      return;
    }
    if (message === undefined) this.waiting.delete(topic);
    else this.waiting.set(topic, progress);
    this.ticker ??= setInterval(() => this.draw(), TICK).unref();
    if (!isRoutine) this.draw();
  }

  private draw(lasting?: string): void {
    // What only waits for its turn has no deadline yet.
    const running = [...this.waiting.values()].sort((a, b) => Number(!a.deadline) - Number(!b.deadline));
    const rest = running.length > LIVE_LINES ? [`… and ${running.length - LIVE_LINES} more`] : [];
    const live = [...running.slice(0, LIVE_LINES).map(lineOf), ...rest];
    if (lasting === undefined && live.join() === this.shown) return;
    const erase = this.drawn > 0 ? `\x1b[${this.drawn}F\x1b[J` : '';
    const lines = live.map((line) => this.paint('cyan', line.slice(0, (this.stream.columns || 80) - 1)));
    this.stream.write(
      erase + [...(lasting === undefined ? [] : [lasting]), ...lines].map((line) => `${line}\n`).join(''),
    );
    this.drawn = lines.length;
    this.shown = live.join();
    this.hasWritten ||= lasting !== undefined;
  }
}

/** The time comes first, because the end of a long line is cut off. */
function lineOf({ topic, message = '', deadline = 0 }: Progress): string {
  const seconds = Math.ceil((deadline - performance.now()) / 1000);
  return oneLine(`… ${topic}${seconds > 0 ? ` (${formatDuration(seconds * 1000)} left)` : ''}: ${message}`);
}
