import type { Argv } from 'yargs';
import { GLOBAL_OPTIONS, operandName, type Command } from '../app';
import { localize, t, type Locale, type Text, type Wording } from '../basics';
import { choicesOf, rangeOf, type GameTypes, type Options } from '../game';
import type { Program } from './program';

const WIDTH = 80;
/** A longer list of values needs spaces, at which its line can wrap. */
const MOST_UNSPACED = 7;

const text = {
  usage: (program: string): Text =>
    t(`Usage: ${program} [command] [options]`, `Uso: ${program} [comando] [opzioni]`),
  anyText: t('text', 'testo'),
  /** yargs' own strings, by their keys. */
  headings: {
    'Commands:': t('Commands:', 'Comandi:'),
    'Options:': t('Options:', 'Opzioni:'),
    'Examples:': t('Examples:', 'Esempi:'),
    'Positionals:': t('Arguments:', 'Argomenti:'),
    default: t('default', 'predefinito'),
  },
};

/** The help of `topic`, or else that of the whole program and its default command. */
export async function helpFor<G extends GameTypes>(
  { game, examples = [] }: Program<G>,
  commands: readonly Command<G>[],
  topic: Command<G> | undefined,
  locale: Locale,
): Promise<string> {
  // Loaded late, since it would delay every first frame.
  const { default: yargs } = await import('yargs/yargs');
  const say = (wording: Wording): string => localize(wording, locale);
  const listOptions = (cli: Argv, options: Options): void => {
    for (const [name, option] of Object.entries(options)) {
      const values = [choicesOf(option) ?? [], rangeOf(option) ? 'N' : []].flat();
      const value =
        option.takes === 'text'
          ? say(text.anyText)
          : values.join(values.length > MOST_UNSPACED ? ' | ' : '|');
      cli.describe(name, (value && `<${value}> `) + say(option.description));
    }
  };

  const cli = yargs(topic ? [topic.name] : [], '/')
    .detectLocale(false)
    .help(false)
    .version(false)
    .scriptName(game.id)
    .usage(say(text.usage(game.id)))
    .usageConfiguration({ 'hide-types': true })
    .wrap(WIDTH)
    .updateStrings(
      Object.fromEntries(Object.entries(text.headings).map(([key, words]) => [key, say(words)])),
    );
  listOptions(cli, GLOBAL_OPTIONS);
  cli.alias('help', 'h');
  for (const command of commands) {
    const usage = [command.name, ...Object.keys(command.operands)].join(' ');
    const isDefault = command === commands[0];
    cli.command(isDefault ? [usage, '$0'] : usage, say(command.description), (page) => {
      for (const [operand, meaning] of Object.entries(command.operands))
        page.positional(operandName(operand), { describe: say(meaning) });
      for (const [example, meaning] of examples)
        if (isDefault || example.includes(` ${command.name}`)) page.example(example, say(meaning));
      listOptions(page, command.options);
    });
  }
  return cli.getHelp();
}
