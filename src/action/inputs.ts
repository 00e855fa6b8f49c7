import * as core from '@actions/core';
import {
  CREDENTIALS,
  GUARDS,
  NOT_SET,
  OPTION_NAMES,
  OPTIONS,
  readOptions,
  type OptionName,
  type Options,
} from '../commands/options.js';
import {
  COMMAND_NAMES,
  COMMANDS,
  isCommand,
  missingOption,
  optionsOf,
  type Command,
  type CommandName,
} from '../commands/table.js';
import { WHY_OUTPUT_IS_EMPTY } from '../stores/reference.js';
import type { Environment } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { suggest } from '../system/words.js';

const inputName = (option: OptionName) => OPTIONS[option].input ?? option;

/** What a person may leave blank in the form of a workflow that they start by hand. */
const OPTIONAL_BY_HAND: Partial<Record<CommandName, OptionName[]>> = {
  rollback: ['app', 'to-revision', 'to-digest'],
  resume: ['app'],
  freeze: ['app', 'for'],
  unfreeze: ['app'],
};

/** Reads the Action's inputs into the same options that the CLI makes of its arguments. */
export function readInputs(env: Environment): { command: Command; options: Options } {
  for (const option of CREDENTIALS) mask(core.getInput(option));
  const mode = core.getInput('mode');
  if (!isCommand(mode)) throw badInput(`The input "mode" cannot be "${mode}". ${suggest(mode, COMMAND_NAMES)}`);
  const command: Command = COMMANDS[mode];
  const isAutomatic = env.GITHUB_EVENT_NAME !== undefined && env.GITHUB_EVENT_NAME !== 'workflow_dispatch';
  const mayBeBlank = isAutomatic ? [] : (OPTIONAL_BY_HAND[mode] ?? []);

  const given: Partial<Record<OptionName, string[]>> = {};
  for (const option of OPTION_NAMES) {
    const value = inputOf(option, env);
    const isGuard = GUARDS.includes(option);
    if (value === undefined || (value === '' && (!isGuard || mayBeBlank.includes(option)))) continue;
    if (optionsOf(command).includes(option)) {
      given[option] = OPTIONS[option].repeats === 'literals' ? linesOf(option) : [value];
    } else if (value && option !== 'token') {
      const unused = `Mode "${mode}" does not use the input "${inputName(option)}"`;
      if (isGuard && !command.readsOnly && !/^false$/i.test(value))
        throw badInput(`${unused}, and would go ahead without it. Remove the input, or choose another mode.`);
      core.warning(`${unused}.`);
    }
  }
  assertNoMisspeltGuard(command, given, env);
  const missing = missingOption(command, given);
  if (missing) {
    const remedy = missing === 'bundle' ? WHY_OUTPUT_IS_EMPTY : 'Add it.';
    throw badInput(`Mode "${mode}" needs the input "${inputName(missing)}", which is empty. ${remedy}`);
  }
  return { command, options: readOptions(given, (option) => `The input "${inputName(option)}"`) };
}

/** Undefined if the workflow omits the input. */
function inputOf(option: OptionName, env: Environment): string | undefined {
  const value = env[`INPUT_${inputName(option).toUpperCase()}`]?.trim();
  return value === NOT_SET ? undefined : value;
}

/** A runner only warns of an input that action.yml lacks, so `apps: cart` would mean every app, and `image` the old one. */
function assertNoMisspeltGuard(command: Command, given: Partial<Record<OptionName, string[]>>, env: Environment): void {
  const stem = (name: string) => name.replace(/[-_]|s$/g, '');
  const known = OPTION_NAMES.map(inputName);
  const omitted = optionsOf(command).filter(
    (option) => (GUARDS.includes(option) || option === 'image') && !given[option],
  );
  for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
    const name = variable.slice('INPUT_'.length).toLowerCase();
    const meant = known.includes(name) ? undefined : omitted.find((option) => stem(option) === stem(name));
    if (meant) throw badInput(`There is no input "${name}". Did you mean "${inputName(meant)}"?`);
  }
}

const linesOf = (input: string) =>
  core
    .getInput(input, { trimWhitespace: false })
    .split(/\r?\n/)
    .filter((line) => line.trim());

/** The runner masks line by line. Short lines such as `kind: Config` would be masked wherever they occur. */
function mask(value: string): void {
  const isPath = !value.includes('\n') && /^[/.~]|^[A-Za-z]:\\|\.(ya?ml|json|pem|key|txt|conf)$/.test(value);
  for (const line of isPath ? [] : value.split('\n')) if (line.trim().length >= 32) core.setSecret(line.trim());
}
