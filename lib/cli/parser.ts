import fs from 'node:fs';
import parseArguments from 'yargs-parser';
import type Yargs from 'yargs/yargs';
import { GLOBAL_OPTIONS, operandName, type Command, type Invocation } from '../app';
import { excerpt, join, t, type Text } from '../basics';
import { accepts, choicesOf, rangeOf } from '../game';
import type { Arguments, GameTypes, Option, Options } from '../game';

export interface CommandLine<G extends GameTypes> extends Pick<Invocation<G>, 'args' | 'named'> {
  readonly command: Command<G>;
  /** What is wrong with it. It is not thrown, because `args` says in which language to print it. */
  readonly problem?: Text;
}

const text = {
  unknownCommand: (word: string, nearest?: string): Text =>
    nearest
      ? t(`Unknown command. Did you mean ${nearest}?`, `Comando sconosciuto. Forse intendevi ${nearest}?`)
      : t(`Unknown command: ${excerpt(word)}`, `Comando sconosciuto: ${excerpt(word)}`),
  unknownOption: (flag: string): Text =>
    t(`Unknown option ${excerpt(flag)}`, `Opzione sconosciuta ${excerpt(flag)}`),
  extraWord: (word: string): Text => t(`Extra word: ${excerpt(word)}`, `Parola di troppo: ${excerpt(word)}`),
  missingOperand: (name: string): Text => t(`${name} is missing`, `Manca ${name}`),
  emptyOperand: (name: string): Text => t(`${name} is empty`, `${name} è vuoto`),
  takesNoValue: (flag: string): Text => t(`${flag} takes no value`, `${flag} non accetta un valore`),
  needsValue: (flag: string): Text => t(`${flag} needs a value`, `${flag} richiede un valore`),
  badValue(flag: string, value: string, option: Option): Text {
    const range = rangeOf(option);
    const numbers =
      range &&
      t(
        `a whole number from ${range.low} to ${range.high}`,
        `un numero intero da ${range.low} a ${range.high}`,
      );
    const { en, it } = join([choicesOf(option)?.join(', ') ?? [], numbers ?? []].flat(), t(' or ', ' o '));
    return t(
      `${flag} takes ${en}, not "${excerpt(value)}"`,
      `${flag} accetta ${it}, non "${excerpt(value)}"`,
    );
  },
};

/** What yargs puts beside the flags in its result. */
const OWN_KEYS = ['_', '--', 'h'];

/** Sorts the words into flags and the rest. A flag that no command has is left in `loose`. */
function splitWords(
  words: readonly string[],
  options: Options,
): { flags: Arguments; loose: string[]; afterDashes: string[] } {
  const names = Object.keys(options);
  // This is yargs' own parser. The rest of yargs is slow to load, and only help and suggestions need it.
  const parsed = parseArguments([...words], {
    string: names.filter((name) => options[name].takes),
    boolean: names.filter((name) => !options[name].takes),
    alias: { help: 'h' },
    configuration: {
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
      'populate--': true,
      'unknown-options-as-args': true,
    },
  });
  const given = Object.entries(parsed).filter(([name, value]) => value !== false && !OWN_KEYS.includes(name));
  return {
    flags: Object.fromEntries(
      given.map(([name, value]) => [name, String(options[name]?.repeats ? value : [value].flat().at(-1))]),
    ),
    loose: parsed._.map(String),
    afterDashes: (parsed['--'] ?? []) as string[],
  };
}

/** yargs offers its measure of likeness only as an error message, so the message is made the bare name. */
function nearestName(word: string, names: readonly string[]): string | undefined {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and seldom needed
  const yargs: typeof Yargs = require('yargs/yargs');
  let nearest: string | undefined;
  // Unless it is given a folder, yargs asks for the current one, which may have been deleted.
  names
    .reduce((cli, name) => cli.command(name, ''), yargs([word], '/'))
    .updateStrings({ 'Did you mean %s?': '%s' })
    .recommendCommands()
    .fail((message) => void (nearest = message))
    .parseSync();
  return nearest;
}

function flagProblem(words: readonly string[], flags: Arguments, options: Options): Text | undefined {
  for (const [name, value = ''] of Object.entries(flags)) {
    if (!Object.hasOwn(options, name)) return text.unknownOption(`--${name}`);
    if (!options[name].takes || accepts(options[name], value)) continue;
    return value ? text.badValue(`--${name}`, value, options[name]) : text.needsValue(`--${name}`);
  }
  // yargs reads `--json=maybe` as false.
  const withValue = words
    .filter((word) => /^--[^=]+=(?!true$|false$)/.test(word))
    .map((word) => word.split('=')[0]);
  const misused = withValue.find(
    (flag) => Object.hasOwn(options, flag.slice(2)) && !options[flag.slice(2)].takes,
  );
  return misused === undefined ? undefined : text.takesNoValue(misused);
}

function operandProblem(wanted: readonly string[], given: readonly string[]): Text | undefined {
  if (given.length > wanted.length) return text.extraWord(given[wanted.length]);
  if (given.includes('')) return text.emptyOperand(operandName(wanted[given.indexOf('')]));
  const next = wanted.at(given.length);
  return next?.startsWith('<') ? text.missingOperand(operandName(next)) : undefined;
}

/** A first word that is no command is a file to play, if it exists or looks like a file name. */
const mayBeFile = (word: string): boolean => word === '' || /[./\\]/.test(word) || fs.existsSync(word);

/** The first of `commands` is the default. `help COMMAND` is read as `COMMAND --help`. */
export function parseCommandLine<G extends GameTypes>(
  commands: readonly Command<G>[],
  words: readonly string[],
): CommandLine<G> {
  const allOptions: Options = Object.assign({}, GLOBAL_OPTIONS, ...commands.map(({ options }) => options));
  const { flags, loose, afterDashes } = splitWords(words, allOptions);
  const help = loose[0] === 'help' ? loose.shift() : flags.help;
  const typed = commands.find(({ name }) => name === loose[0]);
  const command = typed ?? commands[0];
  const wanted = Object.keys(command.operands);
  const given = [...loose.slice(typed ? 1 : 0), ...afterDashes];
  const operands = Object.fromEntries(wanted.map((operand, index) => [operandName(operand), given[index]]));

  const problem = (): Text | undefined => {
    const unknown = loose.find((word) => /^-\D/.test(word));
    if (unknown && !help) return text.unknownOption(unknown);
    if (!unknown && !typed && loose.length > 0 && !mayBeFile(loose[0])) {
      const names = commands.map(({ name }) => name);
      return text.unknownCommand(loose[0], nearestName(loose[0], names));
    }
    if (help || flags.version) return undefined;
    return (
      flagProblem(words, flags, { ...GLOBAL_OPTIONS, ...command.options }) ?? operandProblem(wanted, given)
    );
  };
  return { command, args: { ...flags, ...operands, help }, named: typed !== undefined, problem: problem() };
}
