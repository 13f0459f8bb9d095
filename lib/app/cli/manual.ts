import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { version } from '#package';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { localize, type Locale } from '../../text/locale';
import type { Product } from '../product';
import { fileKey, GLOBAL_OPTIONS, usageOf, type Command, type Options } from './command';
import { PARSER_CONFIGURATION } from './parser';

const WIDTH = 80;

function declare(cli: Argv, options: Options, locale: Locale): void {
  for (const [name, { description, takes }] of Object.entries(options)) {
    const choices = typeof takes === 'object' && 'choices' in takes ? takes.choices : undefined;
    const value = choices?.join('|') ?? (takes === 'text' ? localize(text.textValue, locale) : 'N');
    const describe = (takes ? `<${value}> ` : '') + localize(description, locale);
    // yargs wants these two declared through their own methods.
    if (name === 'help') cli.help(name, describe).alias(name, 'h');
    else if (name === 'version') cli.version(name, describe, version);
    else cli.option(name, { describe, choices, type: takes ? 'string' : 'boolean' });
  }
}

function explain<G extends GameTypes>(
  cli: Argv,
  command: Command<G>,
  product: Product<G>,
  locale: Locale,
): void {
  for (const key of command.files.map(fileKey)) {
    cli.positional(key, { describe: localize(key === 'OUT' ? text.fileToWrite : text.savedGame, locale) });
  }
  for (const [example, meaning] of product.examples) {
    const relevant = command === product.commands[0] || example.includes(` ${command.name}`);
    if (relevant) cli.example(example, localize(meaning, locale));
  }
  declare(cli, command.options, locale);
}

/** Prints the help, the version, the completion script or completions, as `words` ask, and exits. */
export async function printManual<G extends GameTypes>(
  product: Product<G>,
  words: string[],
  locale: Locale,
): Promise<void> {
  const cli = yargs(words)
    .scriptName(product.game.id)
    .locale(locale.language)
    .updateStrings({ 'Positionals:': localize(text.files, locale) })
    .parserConfiguration(PARSER_CONFIGURATION)
    .usageConfiguration({ 'hide-types': true })
    .usage(localize(text.usage(product.game.id), locale))
    .wrap(WIDTH);
  declare(cli, GLOBAL_OPTIONS, locale);
  product.commands.forEach((command, index) => {
    const usage = index === 0 ? [usageOf(command), '$0'] : usageOf(command);
    cli.command(usage, localize(command.description, locale), (inner) =>
      explain(inner, command, product, locale),
    );
  });
  await cli.completion('completion', localize(text.commands.completion, locale)).parseAsync();
}
