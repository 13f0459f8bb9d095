import type { ArgumentsCamelCase, Argv, Options as YargsOption } from 'yargs';
import yargs from 'yargs/yargs';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { localize, type Locale } from '../../text/locale';
import { LANGUAGES, t, type Text } from '../../text/text';
import { checkFirstWord, checkValue, unknownOption } from './check';
import { UsageError, type Arguments, type Command, type Option, type Options } from './command';

export interface Program<G extends GameTypes> {
  readonly name: string;
  readonly version: string;
  /** The first is the default. */
  readonly commands: readonly Command<G>[];
  readonly examples: readonly (readonly [string, Text])[];
}

export type Parsed<G extends GameTypes> =
  | { readonly command: Command<G>; readonly args: Arguments; readonly named: boolean }
  /** Help, the version or the completion script: all that is left to do is to print it. */
  | { readonly printout: string };

const GLOBAL_OPTIONS: Options = {
  plain: { description: text.options.plain },
  json: { description: text.options.json },
  lang: { description: text.options.lang, takes: { choices: LANGUAGES } },
  ascii: { description: text.options.ascii },
  'no-color': { description: text.options.noColor },
};

/** yargs declares and handles these itself. */
const BUILT_IN_OPTIONS: Options = {
  help: { description: text.options.help },
  version: { description: text.options.version },
};

const PARSER_CONFIGURATION = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'parse-positional-numbers': false,
};

const HELP_WIDTH = 80;
const COMPLETION_REQUEST = '--get-yargs-completions';

function declare(parser: Argv, options: Options, locale: Locale): Argv {
  const translate = ({ description, takes }: Option): YargsOption => {
    const choices = typeof takes === 'object' && 'choices' in takes ? takes.choices : undefined;
    const describe = localize(description, locale) + (choices ? ` (${choices.join(', ')})` : '');
    return { describe, choices, type: takes ? 'string' : 'boolean', requiresArg: takes !== undefined };
  };
  for (const [name, option] of Object.entries(options)) parser.option(name, translate(option));
  return parser;
}

const fileKey = (file: string): string => file.slice(1, -1);

/** Keeps what was given, and refuses in one line, with a suggestion, what yargs would refuse in several. */
function collect<G extends GameTypes>(
  argv: Record<string, unknown>,
  command: Command<G>,
  program: Program<G>,
): Arguments {
  const options = { ...GLOBAL_OPTIONS, ...BUILT_IN_OPTIONS, ...command.options };
  const ignored = ['_', '$0', 'h'];
  const given = Object.entries(argv).filter(
    ([name, value]) => !ignored.includes(name) && value !== undefined && value !== false,
  );
  for (const [name, value] of given) {
    if (Object.hasOwn(options, name)) checkValue(name, String(value), options[name]);
    else if (!command.files.map(fileKey).includes(name)) throw unknownOption(name, options, program.commands);
  }
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function createParser<G extends GameTypes>(
  program: Program<G>,
  words: readonly string[],
  locale: Locale,
): Argv {
  const parser = yargs(words)
    .scriptName(program.name)
    .locale(locale.language)
    .updateStrings({ 'Positionals:': localize(text.files, locale) })
    .parserConfiguration(PARSER_CONFIGURATION)
    .usageConfiguration({ 'hide-types': true })
    .usage(localize(text.usage(program.name), locale))
    .help('help', localize(text.options.help, locale))
    .alias('help', 'h')
    .version('version', localize(text.options.version, locale), program.version)
    .wrap(HELP_WIDTH)
    .fail((message, error) => {
      // yargs has already put its message in the user's language.
      const line = message?.replace(/\s+/g, ' ');
      throw error instanceof UsageError ? error : new UsageError(t(line, line));
    });
  return declare(parser, GLOBAL_OPTIONS, locale);
}

function describeCommand<G extends GameTypes>(
  parser: Argv,
  command: Command<G>,
  program: Program<G>,
  locale: Locale,
): Argv {
  for (const key of command.files.map(fileKey)) {
    parser.positional(key, {
      type: 'string',
      describe: localize(key === 'OUT' ? text.fileToWrite : text.savedGame, locale),
    });
  }
  for (const [example, meaning] of program.examples) {
    const relevant = command === program.commands[0] || example.includes(` ${command.name}`);
    if (relevant) parser.example(example, localize(meaning, locale));
  }
  return declare(parser, command.options, locale);
}

export async function parseArguments<G extends GameTypes>(
  program: Program<G>,
  words: readonly string[],
  locale: Locale,
): Promise<Parsed<G>> {
  const parser = createParser(program, words, locale);
  const names = [...program.commands.map(({ name }) => name), 'completion', 'help'];
  // A default command would take these words for a file to play.
  const completing = words[0] === 'completion' || words[0] === COMPLETION_REQUEST;
  parser.strict(!completing);
  let parsed: Parsed<G> | undefined;

  for (const command of program.commands) {
    const accept = (argv: ArgumentsCamelCase): void => {
      if (argv.help || argv.version || completing) return;
      // yargs lays out the help of every command that it runs, and wrapping it is slow.
      parser.wrap(null);
      const named = argv._[0] === command.name;
      if (!named) checkFirstWord(argv.FILE as string | undefined, names);
      parsed = { command, named, args: collect(argv, command, program) };
    };
    const usage = [command.name, ...command.files].join(' ');
    const isDefault = command === program.commands[0] && !completing;
    parser.command(isDefault ? [usage, '$0'] : usage, localize(command.description, locale), (inner) =>
      describeCommand(inner, command, program, locale).middleware(accept, true),
    );
  }
  parser.completion('completion', localize(text.commands.completion, locale));

  // Asked for completions, yargs prints them and exits.
  if (words[0] === COMPLETION_REQUEST) await parser.parseAsync();
  const printout = await new Promise<string>((resolve, reject) => {
    parser.parse(words, {}, (error, _, output) => (error ? reject(error) : resolve(output)));
  });
  return printout || !parsed ? { printout } : parsed;
}
