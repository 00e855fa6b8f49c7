import { parseArgs } from 'node:util';
import { OPTIONS, readOptions, type OptionName, type Options } from '../commands/options.js';
import { COMMANDS, flagsOf, missingOption, optionsOf, type Command, type CommandName } from '../commands/table.js';
import type { Environment } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { unknownOption } from './unknown.js';
import { USAGE } from './usage.js';

export function tokensOf(name: CommandName, args: string[]) {
  const types = flagsOf(COMMANDS[name]).map((option) => {
    const { value, short } = OPTIONS[option];
    return [option, { type: value ? 'string' : 'boolean', ...(short && { short }) }] as const;
  });
  return parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true }).tokens;
}

/** Reads the arguments that follow a command's name. */
export function readArguments(name: CommandName, args: string[], env: Environment): Options {
  const command: Command = COMMANDS[name];
  const { argument } = command;
  const given: Partial<Record<OptionName, string[]>> = {};
  const seeHelp = `See "waybill ${name} --help".`;
  for (const token of tokensOf(name, args)) {
    if (token.kind === 'option-terminator' || (token.kind === 'option' && token.name === 'json')) continue;
    if (token.kind === 'positional') {
      if (!argument || given[argument]) throw badInput(`"${token.value}" is one argument too many. ${seeHelp}`);
      given[argument] = [token.value];
      continue;
    }
    const option = flagsOf(command).find((each) => each === token.name);
    if (!option) throw unknownOption(name, token.rawName);
    const { value: placeholder } = OPTIONS[option];
    // An unset shell variable must not turn `--app "$APP"` into a deploy of every app.
    if (placeholder && (!token.value?.trim() || (!token.inlineValue && /^--\w/.test(token.value)))) {
      throw badInput(`${token.rawName} needs a value: ${token.rawName} ${placeholder}.`);
    }
    // kubectl takes `-n=shop` too.
    const value = token.rawName.startsWith('--') ? token.value : token.value?.replace(/^=/, '');
    (given[option] ??= []).push(value ?? 'true');
  }
  for (const option of optionsOf(command)) {
    const fallback = env[OPTIONS[option].variable ?? ''];
    if (fallback) given[option] ??= [fallback];
  }
  const spell = (option: OptionName) => (option === argument ? (OPTIONS[option].value ?? option) : `--${option}`);
  const missing = missingOption(command, given);
  if (missing) throw badInput(`"${name}" needs ${spell(missing)}. For example: ${USAGE[name].examples[0].line}`);
  return readOptions(given, spell);
}
