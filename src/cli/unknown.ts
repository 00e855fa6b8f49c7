// Errors for a command or an option that does not exist, with the likeliest way on.
import { OPTION_NAMES, OPTIONS, type OptionName } from '../commands/options.js';
import { COMMAND_NAMES, COMMANDS, flagsOf, type CommandName } from '../commands/table.js';
import { badInput, type WaybillError } from '../system/errors.js';
import { nearest } from '../system/words.js';
import { CLI_FLAGS } from './usage.js';

/** What people who know Helm or kubectl type. */
const FAMILIAR_COMMANDS = new Map<string, CommandName>([
  ['apply', 'deploy'],
  ['install', 'deploy'],
  ['upgrade', 'deploy'],
  ['template', 'render'],
  ['build', 'render'],
  ['plan', 'diff'],
  ['uninstall', 'delete'],
  ['ls', 'list'],
]);
const FAMILIAR_OPTIONS = new Map<string, OptionName>([
  ['-f', 'values'],
  ['--atomic', 'rollback-on-failure'],
  ['--kube-context', 'context'],
  ['--revision', 'to-revision'],
]);

const didYouMean = (word: string | undefined) => word && `Did you mean "${word}"?`;
const sentences = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

export function unknownCommand(name: string): WaybillError {
  const meant = FAMILIAR_COMMANDS.get(name) ?? nearest(name, [...COMMAND_NAMES, 'completion']);
  const hint = name.startsWith('-') ? 'Options go after the command.' : didYouMean(meant);
  return badInput(sentences(`There is no command "${name}".`, hint, 'See "waybill --help".'));
}

export function unknownOption(name: CommandName, typed: string): WaybillError {
  return badInput(
    sentences(`"${name}" has no option ${typed}.`, optionHint(name, typed), `See "waybill ${name} --help".`),
  );
}

function optionHint(name: CommandName, typed: string): string | undefined {
  const own = flagsOf(COMMANDS[name]);
  // The nearest option would be the opposite of what was asked for.
  if (typed === '--wait') return own.includes('no-wait') ? 'Waybill waits by default.' : undefined;
  if (typed === '--dry-run' && (name === 'deploy' || name === 'run'))
    return '"waybill diff" shows what a deploy would change.';
  const familiar = FAMILIAR_OPTIONS.get(typed);
  if (familiar && own.includes(familiar)) return didYouMean(`--${familiar}`);

  const elsewhere = OPTION_NAMES.find((option) => [`--${option}`, `-${OPTIONS[option].short ?? '-'}`].includes(typed));
  const takers = COMMAND_NAMES.filter((other) => elsewhere && flagsOf(COMMANDS[other]).includes(elsewhere));
  if (takers.length > 0) return `That option is for: ${takers.join(', ')}.`;

  // Dashes are left out of the comparison, or every short option would be near every other.
  const word = typed.replace(/^-+/, '');
  const known = [...own, ...Object.keys(CLI_FLAGS)];
  const meant = word.length < 3 ? undefined : (known.find((each) => each.startsWith(word)) ?? nearest(word, known));
  return didYouMean(meant && `--${meant}`);
}
