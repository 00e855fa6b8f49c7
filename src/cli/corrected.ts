// The command that the user has typed, for the release that it must have meant.
import path from 'node:path';
import { CREDENTIALS, OPTIONS, shownAddress } from '../commands/options.js';
import { COMMANDS, type Command, type CommandName } from '../commands/table.js';
import { ReleaseElsewhere, WaybillError } from '../system/errors.js';
import { statOf } from '../system/files.js';
import { shellWord } from '../system/words.js';
import { tokensOf } from './arguments.js';

/** A `catch` handler. A credential that was given as text is never shown. */
export const withCorrectedCommand = (name: CommandName, args: string[], cwd: string) => (error: unknown) => {
  // Other commands have a release's namespace inside a `release://` address.
  if (!(error instanceof ReleaseElsewhere) || (COMMANDS[name] as Command).argument !== 'name') throw error;
  const words = tokensOf(name, args).flatMap((token) => {
    if (token.kind === 'positional') return [token.value];
    if (token.kind !== 'option' || token.name === 'namespace') return [];
    const { value = '' } = token;
    const credential = CREDENTIALS.find((each) => each === token.name);
    const isHidden = credential && !statOf(path.resolve(cwd, value))?.isFile();
    if (token.name === 'prometheus') return [token.rawName, shownAddress(value)];
    return [token.rawName, ...(isHidden ? [OPTIONS[credential].value ?? ''] : value ? [value] : [])];
  });
  const line = ['waybill', name, ...words, '--namespace', error.namespace].map(shellWord).join(' ');
  throw new WaybillError(error.code, { message: `${error.message} Run:\n  ${line}` }, error);
};
