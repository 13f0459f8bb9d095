import parseWords from 'yargs-parser';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { checkFirstWord, checkValue, unknownOption } from './check';
import {
  fileKey,
  GLOBAL_OPTIONS,
  UsageError,
  usageOf,
  type Arguments,
  type Command,
  type Options,
} from './command';

export interface CommandLine<G extends GameTypes> {
  readonly command: Command<G>;
  readonly args: Arguments;
  /** False if the command is the default one and was not typed. */
  readonly named: boolean;
}

export const PARSER_CONFIGURATION = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'parse-positional-numbers': false,
};

export interface Words {
  readonly positional: readonly string[];
  readonly flags: Arguments;
}

/** Sorts the words into flags and the rest. It refuses nothing, since errors need the language first. */
export function splitWords<G extends GameTypes>(
  words: readonly string[],
  commands: readonly Command<G>[],
): Words {
  const options: Options = Object.assign({}, GLOBAL_OPTIONS, ...commands.map((command) => command.options));
  const names = Object.keys(options);
  const { _, ...flags } = parseWords([...words], {
    string: names.filter((name) => options[name].takes),
    boolean: names.filter((name) => !options[name].takes),
    alias: { help: 'h' },
    configuration: { ...PARSER_CONFIGURATION, 'strip-aliased': true },
  });
  const given = Object.entries(flags).filter(([, value]) => value !== false);
  return {
    positional: _.map(String),
    flags: Object.fromEntries(given.map(([name, value]) => [name, String(value)])),
  };
}

/** Refuses a bad command line in one line, with a suggestion. The first of `commands` is the default. */
export function parseCommandLine<G extends GameTypes>(
  { positional, flags }: Words,
  commands: readonly Command<G>[],
): CommandLine<G> {
  const typed = commands.find(({ name }) => name === positional[0]);
  if (!typed) checkFirstWord(positional[0], [...commands.map(({ name }) => name), 'completion', 'help']);
  const command = typed ?? commands[0];

  const options = { ...GLOBAL_OPTIONS, ...command.options };
  for (const [name, value = ''] of Object.entries(flags)) {
    if (!Object.hasOwn(options, name)) throw unknownOption(name, options, commands);
    checkValue(name, value, options[name]);
  }

  const files = positional.slice(typed ? 1 : 0);
  if (files.length > command.files.length)
    throw new UsageError(text.extraWord(files[command.files.length], usageOf(command)));
  if (files.includes('') || command.files[files.length]?.startsWith('<'))
    throw new UsageError(text.missingFile(usageOf(command)));
  const named = Object.fromEntries(files.map((file, index) => [fileKey(command.files[index]), file]));
  return { command, args: { ...flags, ...named }, named: typed !== undefined };
}
