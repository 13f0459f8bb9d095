import fs from 'node:fs';
import { version } from '#package';
import type { Argv, ParserConfigurationOptions } from 'yargs';
import yargs from 'yargs/yargs';
import type { GameTypes } from '../game/rules';
import { accepts, choicesOf, rangeOf, type Arguments, type Options } from '../game/options';
import { cliText as text } from './text';
import { localize, type Locale } from '../basics/locale';
import { excerpt } from '../basics/printable';
import type { Wording } from '../basics/text';
import { GLOBAL_OPTIONS, UsageError, type Command, type Invocation } from '../app/command';
import type { Product } from './product';

const HELP_WIDTH = 80;
const CONFIGURATION: Partial<ParserConfigurationOptions> = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'parse-positional-numbers': false,
};

/** A flag that would overwrite what yargs keeps in its result, or reach that object's prototype. */
const isReserved = (word: string): boolean =>
  /^(--(_|\$0)|-[^-=]*_[^=]*)(=|$)/.test(word) || (/^--([^=]+)/.exec(word)?.[1] ?? '') in Object.prototype;

/** What must be known before the words can be checked: errors need their language. */
export interface Glance {
  readonly words: readonly string[];
  readonly flags: Arguments;
  readonly operands: readonly string[];
}

export type CommandLine<G extends GameTypes> = Pick<Invocation<G>, 'args' | 'named'> & {
  readonly command: Command<G>;
};

/** The current folder is given because it may have been deleted. */
const parserFor = (words: readonly string[]): Argv =>
  yargs([...words], '/')
    .parserConfiguration(CONFIGURATION)
    .detectLocale(false);

const toArguments = (parsed: object): Arguments =>
  Object.fromEntries(
    Object.entries(parsed).flatMap(([name, value]) =>
      value === false || value === undefined ? [] : [[name, String(value)]],
    ),
  );

/** Refuses nothing. */
export function glance<G extends GameTypes>(
  typed: readonly string[],
  commands: readonly Command<G>[],
): Glance {
  // yargs gives no operand a word that follows `--`.
  const end = typed.includes('--') ? typed.indexOf('--') : typed.length;
  const words = [...typed.slice(0, end), ...typed.slice(end + 1).map((word) => word.replace(/^-/, './-'))];
  const options: Options = Object.assign({}, GLOBAL_OPTIONS, ...commands.map((command) => command.options));
  const names = Object.keys(options);
  const { _, ...flags } = parserFor(words.filter((word) => !isReserved(word)))
    .help(false)
    .version(false)
    .string(names.filter((name) => options[name].takes))
    .boolean(names.filter((name) => !options[name].takes))
    .alias('help', 'h')
    .parseSync();
  const operands = _.map(String);
  // yargs takes a last `help` for a request, and here it is the name of a file.
  if (operands.indexOf('help') > 0 && operands.at(-1) === 'help') words[words.lastIndexOf('help')] = './help';
  return { words, flags: toArguments(flags), operands };
}

function declare(cli: Argv, options: Options, say: (wording: Wording) => string): void {
  for (const [name, option] of Object.entries(options)) {
    const { takes } = option;
    const values = [...(choicesOf(option) ?? []), ...(rangeOf(option) ? ['N'] : [])];
    const value = takes === 'text' ? say(text.textValue) : values.join('|');
    const describe = (takes ? `<${value}> ` : '') + say(option.description);
    // yargs wants these two declared through their own methods.
    if (name === 'help') cli.help(name, describe).alias(name, 'h');
    else if (name === 'version') cli.version(name, describe, version);
    else
      cli.option(name, {
        describe,
        type: takes ? 'string' : 'boolean',
        requiresArg: typeof takes === 'object',
      });
  }
}

/** What yargs lets pass: a value given to a switch, which it takes for false; a number out of range; an empty operand. */
function checkValues<G extends GameTypes>(
  words: readonly string[],
  { options, operands }: Command<G>,
  args: Arguments,
): void {
  for (const [name, option] of Object.entries({ ...GLOBAL_OPTIONS, ...options })) {
    const [flag, value] = [`--${name}`, args[name]];
    const given = words.some((word) => word.startsWith(`${flag}=`) && !/=(true|false)$/.test(word));
    if (given && !option.takes) throw new UsageError(text.takesNoValue(flag));
    if (option.takes && value !== undefined && !accepts(option, value))
      throw new UsageError(text.badValue(flag, excerpt(value), option));
  }
  const empty = Object.keys(operands).find((operand) => args[operand.slice(1, -1)] === '');
  if (empty) throw new UsageError(text.emptyOperand(empty.slice(1, -1)));
}

/** Refuses a bad command line in one line. yargs prints the help or the version itself, and exits. */
export function parseCommandLine<G extends GameTypes>(
  { game, examples = [] }: Product<G>,
  commands: readonly Command<G>[],
  { words, flags, operands }: Glance,
  locale: Locale,
): CommandLine<G> {
  const say = (wording: Wording): string => localize(wording, locale);
  const reserved = words.find(isReserved);
  if (reserved) throw new UsageError(text.unknownOption(excerpt(reserved)));
  const wantsHelp = operands[0] === 'help';
  const first = operands[wantsHelp ? 1 : 0];
  const typed = commands.find(({ name }) => name === first);
  // A first word that is no command is a file to play, if it exists or looks like a file name.
  const mistyped = first !== undefined && !typed && !/[./\\]/.test(first) && !fs.existsSync(first);

  const cli = parserFor(mistyped ? [first] : wantsHelp ? [...operands.slice(1), '--help'] : words)
    .scriptName(game.id)
    .usage(say(text.usage(game.id)))
    .usageConfiguration({ 'hide-types': true })
    // Laying out the help, which yargs does for every command that it runs, is slow unless lines are left long.
    .wrap(wantsHelp || flags.help ? HELP_WIDTH : null)
    .updateStrings(yargsStrings(say))
    .strict()
    .strictCommands(mistyped)
    .recommendCommands()
    .fail((message) => {
      const problem = message
        .replace(/\s+/g, ' ')
        .replace(/\S{41,}/g, excerpt)
        .replace(/\.$/, '');
      throw new UsageError(text.seeHelp(problem, [game.id, typed?.name ?? []].flat().join(' ')));
    });
  declare(cli, GLOBAL_OPTIONS, say);
  for (const command of commands) {
    const usage = [command.name, ...Object.keys(command.operands)].join(' ');
    const isDefault = command === commands[0];
    cli.command(isDefault && !mistyped ? [usage, '$0'] : usage, say(command.description), (inner) => {
      for (const [operand, meaning] of Object.entries(command.operands))
        inner.positional(operand.slice(1, -1), { describe: say(meaning), type: 'string' });
      for (const [example, meaning] of examples)
        if (isDefault || example.includes(` ${command.name}`)) inner.example(example, say(meaning));
      declare(inner, command.options, say);
    });
  }
  const line = {
    command: typed ?? commands[0],
    args: toArguments(cli.parseSync()),
    named: typed !== undefined,
  };
  checkValues(words, line.command, line.args);
  return line;
}

function yargsStrings(say: (wording: Wording) => string): Record<string, string> {
  const plain = Object.entries(text.yargs).map(([key, wording]) => [key, say(wording)]);
  const counted = Object.entries(text.yargsCounted).map(([key, wording]) => [
    key,
    { one: say(wording), other: say(wording) },
  ]);
  return Object.fromEntries([...plain, ...counted]);
}
