// What goes into a program, and what is shown of its output.
import type { Readable } from 'node:stream';
import type { Context } from '../context.js';
import { readLines } from '../lines.js';
import { redact } from '../redact.js';
import type { Supervised } from './supervisor.js';

export interface PipeOptions {
  input?: string | Uint8Array;
  /** Its stdout is a credential, and only its stderr is shown. That may end in a prompt, with no line break. */
  hasSecretOutput?: boolean;
  /** Gets each line of stdout. What it returns is the next line of stdin. */
  answer?: (line: string) => Promise<string | undefined>;
  /** Its stdin stays open, and gets this line once a second. */
  heartbeat?: () => string;
}

/** An unfinished line is taken for a prompt after this long. */
const PROMPT_AFTER = 500;

type Child = Supervised['child'];

export function showOutput(child: Child, source: string, { hasSecretOutput }: PipeOptions, context: Context): void {
  const show = (line: string) => void (line.trim() && context.emit({ type: 'output', source, line: redact(line) }));
  if (hasSecretOutput) return onLinesAndPrompts(child.stderr, show);
  for (const input of [child.stdout, child.stderr]) onLines(input, show);
}

function onLines(input: Readable, handle: (line: string) => void): void {
  void (async () => {
    for await (const line of readLines(input)) handle(line);
  })();
}

function onLinesAndPrompts(input: Readable, show: (line: string) => void): void {
  let rest = '';
  const flush = () => {
    show(rest);
    rest = '';
  };
  const timer = setTimeout(flush, PROMPT_AFTER).unref();
  input.on('end', flush).on('data', (text: string) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop() ?? '';
    lines.forEach(show);
    timer.refresh();
  });
}

export function feedInput(
  child: Child,
  { input = '', answer, heartbeat }: PipeOptions,
  stop: (reason: Error) => void,
): void {
  const { stdin, stdout } = child;
  // A program may exit without reading its input. Its exit code tells whether that was a failure.
  stdin.on('error', () => undefined).write(input);
  if (answer) {
    const reply = (line: string) => void answer(line).then((text) => text && stdin.write(`${text}\n`), stop);
    onLines(stdout, reply);
  } else if (heartbeat) {
    const beat = () => stdin.write(`${heartbeat()}\n`);
    const timer = setInterval(beat, 1000);
    beat();
    child.on('close', () => clearInterval(timer));
  } else stdin.end();
}
