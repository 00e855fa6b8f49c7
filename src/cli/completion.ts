// Completion scripts, made from the tables of commands and options. They never run Waybill, so a Tab answers at once.
import { OPTION_NAMES, OPTIONS, type OptionName } from '../commands/options.js';
import { COMMAND_NAMES, COMMANDS, flagsOf, type Command } from '../commands/table.js';
import { badInput } from '../system/errors.js';
import { meaningOf, withoutMarkup } from './help.js';
import { CLI_FLAGS, COMPLETION } from './usage.js';

/** What a shell offers for a value: files, or else a list of words, which may be empty. */
type Offer = 'files' | readonly string[];

interface Flag {
  name: string;
  about: string;
  repeats?: boolean;
  /** Undefined if it takes no value. */
  offer?: Offer;
}

interface Subcommand {
  name: string;
  about: string;
  argument: Offer;
  flags: Flag[];
}

const PATH_PLACEHOLDERS = ['SOURCE', 'BUNDLE', 'DESTINATION', 'FILE', 'FOLDER', 'DIR', 'KEY'];

function offerFor(option: OptionName): Offer | undefined {
  const { value, choices = [] } = OPTIONS[option];
  if (value === undefined) return undefined;
  return PATH_PLACEHOLDERS.includes(value) ? 'files' : choices;
}

const firstSentence = (text: string) => withoutMarkup(text).replace(/\.( .*)?$/, '');

function subcommands(): Subcommand[] {
  const cliFlags = Object.entries(CLI_FLAGS).map(([name, about]) => ({ name, about: firstSentence(about) }));
  const modes = COMMAND_NAMES.map((name): Subcommand => {
    const command: Command = COMMANDS[name];
    const flags = flagsOf(command).map((option) => ({
      name: option,
      about: firstSentence(meaningOf(name, option)),
      repeats: OPTIONS[option].repeats !== undefined,
      offer: offerFor(option),
    }));
    const argument = (command.argument && offerFor(command.argument)) ?? [];
    return { name, about: firstSentence(command.about), argument, flags: [...flags, ...cliFlags] };
  });
  return [...modes, { name: 'completion', about: firstSentence(COMPLETION.about), argument: SHELLS, flags: [] }];
}

/** For bash 3.2 too, which macOS has. That one lacks `compopt`, and so offers files wherever nothing else fits. */
function bash(commands: Subcommand[]): string {
  const words = (offer: Offer) => (offer === 'files' ? 'return' : `words='${offer.join(' ')}'`);
  const values = OPTION_NAMES.flatMap((option) => {
    const offer = offerFor(option);
    return offer ? `    *' --${option}':*) ${words(offer)} ;;` : [];
  });
  const rest = commands.flatMap(({ name, argument, flags }) => [
    `    '${name} '*:-*) ${words(flags.map((flag) => `--${flag.name}`))} ;;`,
    `    '${name} '*) ${words(argument)} ;;`,
  ]);
  return `_waybill() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} words=
  # bash makes three words of --option=value.
  if [ "$current" = = ]; then current=; fi
  if [ "$previous" = = ]; then previous=\${COMP_WORDS[COMP_CWORD - 2]}; fi
  if [ "$COMP_CWORD" = 1 ]; then
    words='${commands.map(({ name }) => name).join(' ')} --help --version'
  else
    case "\${COMP_WORDS[1]} $previous:$current" in
${[...values, ...rest].join('\n')}
    esac
  fi
  compopt +o default 2>/dev/null
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _waybill waybill
`;
}

function zsh(commands: Subcommand[]): string {
  const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  const action = (offer: Offer) => (offer === 'files' ? '_files' : offer.length > 0 ? `(${offer.join(' ')})` : ' ');
  const spec = ({ name, about, repeats, offer }: Flag) => {
    const description = `[${about.replace(/[[\]\\]/g, '\\$&')}]`;
    return `${repeats ? '*' : ''}--${name}${offer ? `=${description}:value:${action(offer)}` : description}`;
  };
  const cases = commands.map(({ name, argument, flags }) => {
    const specs = [...flags.map(spec), `1::argument:${action(argument)}`];
    return `    ${name}) _arguments \\\n      ${specs.map(quoted).join(' \\\n      ')} ;;`;
  });
  return `#compdef waybill
_waybill() {
  if (( CURRENT == 2 )); then
    local -a subcommands=(
      ${commands.map(({ name, about }) => quoted(`${name}:${about}`)).join('\n      ')}
    )
    _describe command subcommands
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
${cases.join('\n')}
  esac
}
# Saved as _waybill in a folder of fpath, this file is the function's body. Otherwise it registers the function.
if [[ $funcstack[1] == _waybill ]]; then _waybill "$@"; else compdef _waybill waybill; fi
`;
}

function fish(commands: Subcommand[]): string {
  const quoted = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;
  const offered = (offer: Offer) => (offer === 'files' ? '-F' : `-f -a ${quoted(offer.join(' '))}`);
  const rules = commands.flatMap(({ name, about, argument, flags }) => {
    const within = `-n '__waybill_command_is ${name}'`;
    return [
      `-n __fish_use_subcommand -f -a ${name} -d ${quoted(about)}`,
      ...(argument === 'files' ? [] : [`${within} ${offered(argument)}`]),
      ...flags.map(
        ({ name, about, offer }) => `${within} -l ${name}${offer ? ` -r ${offered(offer)}` : ''} -d ${quoted(about)}`,
      ),
    ];
  });
  // fish's own test looks at every word, and would take the folder in "render deploy" for a command.
  return `function __waybill_command_is
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end
${rules.map((rule) => `complete -c waybill ${rule}`).join('\n')}
`;
}

const SCRIPTS = { bash, zsh, fish };
const SHELLS = Object.keys(SCRIPTS);

export function completionScript(args: string[]): string {
  const script = Object.entries(SCRIPTS).find(([shell]) => shell === args.join(' '))?.[1];
  if (!script) throw badInput('"completion" needs one of bash, zsh and fish. See "waybill completion --help".');
  return script(subcommands());
}
