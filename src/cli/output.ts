import { codeOf, failure } from '../system/errors.js';
import { fileReason } from '../system/files.js';

/** GitHub's libraries log to stdout, which here holds the result alone. Their lines are dropped. */
export function claimStdout(): (text: string) => Promise<void> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return async (text) => {
    const error = await new Promise<Error | null | undefined>((resolve) => write(text, resolve));
    // A reader such as `head` may close the pipe early.
    if (error && codeOf(error) !== 'EPIPE')
      throw failure('output-failed', `Cannot write the result to stdout: ${fileReason(error)}`, error);
  };
}
