import { unique } from '../system/collections.js';
import type { ErrorCode } from '../system/error-codes.js';
import type { Problem } from '../system/errors.js';
import { MANUAL } from '../system/links.js';
import type { Block } from './blocks.js';

/** These cover hundreds of messages, each of which names its own remedy, so a link would mostly be noise. */
const GENERAL: ErrorCode[] = ['invalid-input', 'invalid-source'];

/** For each code among the problems, a link to its section in the manual. */
export function troubleshootingLinks(problems: Problem[]): Block[] {
  return unique(problems.flatMap(({ code }) => code ?? []))
    .filter((code) => !GENERAL.includes(code))
    .map((code) => ({
      type: 'link',
      title: `Help for the error "${code}"`,
      url: `${MANUAL}/troubleshooting.md#${code}`,
    }));
}
