import type { Argv, Options as YargsOption } from 'yargs';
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
  /** Help, the version or completions: all that is left to do is to print it. */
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

function declare(parser: Argv, options: Options, locale: Locale): Argv {
  const translate = ({ description, takes }: Option): YargsOption => ({
    describe: localize(description, locale),
    type: takes ? 'string' : 'boolean',
    requiresArg: takes !== undefined,
    choices: typeof takes === 'object' && 'choices' in takes ? takes.choices : undefined,
  });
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

export async function parseArguments<G extends GameTypes>(
  program: Program<G>,
  words: readonly string[],
  locale: Locale,
): Promise<Parsed<G>> {
  const names = [...program.commands.map(({ name }) => name), 'completion', 'help'];
  let parsed: Parsed<G> | undefined;
  const parser = yargs()
    .scriptName(program.name)
    .locale(locale.language)
    .parserConfiguration(PARSER_CONFIGURATION)
    .usage(localize(text.usage(program.name), locale))
    .help('help', localize(text.options.help, locale))
    .version('version', localize(text.options.version, locale), program.version)
    .alias('help', 'h')
    .wrap(HELP_WIDTH)
    .strict()
    .fail((message, error) => {
      throw error instanceof UsageError ? error : new UsageError(t(oneLine(message), oneLine(message)));
    });
  declare(parser, GLOBAL_OPTIONS, locale);

  program.commands.forEach((command, index) => {
    const usage = [command.name, ...command.files].join(' ');
    const build = (inner: Argv): Argv => {
      for (const file of command.files) inner.positional(fileKey(file), { type: 'string' });
      for (const [example, meaning] of program.examples) {
        if (index === 0 || example.includes(` ${command.name}`))
          inner.example(example, localize(meaning, locale));
      }
      return declare(inner, command.options, locale).middleware((argv) => {
        const named = argv._[0] === command.name;
        if (argv.help || argv.version || words.includes('--get-yargs-completions')) return;
        if (!named) checkFirstWord(argv[fileKey(command.files[0])] as string | undefined, names);
        parsed = { command, named, args: collect(argv, command, program) };
      }, true);
    };
    parser.command(index === 0 ? [usage, '$0'] : usage, localize(command.description, locale), build);
  });
  parser.completion('completion', localize(text.commands.completion, locale));

  const printout = await new Promise<string>((resolve, reject) => {
    parser.parse(words, {}, (error, _, output) => (error ? reject(error) : resolve(output)));
  });
  return printout || !parsed ? { printout } : parsed;
}

const oneLine = (message: string): string => message.replace(/\s+/g, ' ');
