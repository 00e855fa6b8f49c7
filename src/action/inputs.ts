import * as core from '@actions/core';
import { OPTION_NAMES, OPTIONS, readOptions, type OptionName, type Options } from '../commands/options.js';
import { COMMAND_NAMES, COMMANDS, isCommand, optionsOf, type Command } from '../commands/table.js';
import { WHY_OUTPUT_IS_EMPTY } from '../stores/reference.js';
import { badInput } from '../system/errors.js';
import { suggest } from '../system/words.js';

const inputName = (option: OptionName) => OPTIONS[option].input ?? option;

/** Inputs that hold a credential, unless they hold a path. */
const CREDENTIALS: OptionName[] = ['kubeconfig', 'token', 'sign-key', 'unseal-key', 'ssh-key'];

/** Reads the Action's inputs into the same options that the CLI makes of its arguments. */
export function readInputs(): { command: Command; options: Options } {
  for (const option of CREDENTIALS) mask(core.getInput(option));
  const mode = core.getInput('mode');
  if (!isCommand(mode)) throw badInput(`The input "mode" cannot be "${mode}". ${suggest(mode, COMMAND_NAMES)}`);
  const command: Command = COMMANDS[mode];

  const given: Partial<Record<OptionName, string[]>> = {};
  for (const option of OPTION_NAMES) {
    const value = core.getInput(inputName(option)) || core.getInput(option);
    if (value && optionsOf(command).includes(option))
      given[option] = OPTIONS[option].repeats === 'literals' ? linesOf(option) : [value];
    else if (value && option !== 'token') core.warning(`Mode "${mode}" does not use the input "${inputName(option)}".`);
  }
  const missing = command.required.find((option) => !given[option]);
  if (missing) {
    const remedy = missing === 'bundle' ? WHY_OUTPUT_IS_EMPTY : 'Add it.';
    throw badInput(`Mode "${mode}" needs the input "${inputName(missing)}", which is empty. ${remedy}`);
  }
  return { command, options: readOptions(given, (option) => `The input "${inputName(option)}"`) };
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
