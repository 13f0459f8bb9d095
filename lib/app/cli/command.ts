import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { LANGUAGES, type Text } from '../../text/text';
import type { Context } from '../context';
import type { Thinker } from '../cpu/thinker';
import type { Output } from '../line/output';
import type { Shell } from '../shell/shell';

/** A refusal of the command line itself, which exits with 2. */
export class UsageError extends Refusal {}

export interface Option {
  readonly description: Text;
  /** What it takes: one of some words, a whole number in a range, or any text. A switch takes nothing. */
  readonly takes?:
    { readonly choices: readonly string[] } | { readonly low: number; readonly high: number } | 'text';
}

export type Options = Readonly<Record<string, Option>>;

export const GLOBAL_OPTIONS: Options = {
  help: { description: text.options.help },
  version: { description: text.options.version },
  plain: { description: text.options.plain },
  json: { description: text.options.json },
  lang: { description: text.options.lang, takes: { choices: LANGUAGES } },
  ascii: { description: text.options.ascii },
  'no-color': { description: text.options.noColor },
};

/** The options and file names that were given, as typed and already checked. */
export type Arguments = Readonly<Partial<Record<string, string>>>;

export interface Invocation<G extends GameTypes> {
  readonly context: Context<G>;
  readonly args: Arguments;
  /** False if the command is the default one and was not typed. */
  readonly named: boolean;
  readonly output: Output<G>;
  readonly thinker: Thinker;
  /** Missing in line mode. */
  readonly fullScreen?: (begin: (shell: Shell<G>) => void) => Promise<never>;
}

export interface Command<G extends GameTypes> {
  readonly name: string;
  /** As yargs writes them: `<required>` or `[optional]`. */
  readonly files: readonly string[];
  readonly description: Text;
  readonly options: Options;
  /** Returns the exit status. */
  run(invocation: Invocation<G>): Promise<number>;
}

export const usageOf = <G extends GameTypes>({ name, files }: Command<G>): string =>
  [name, ...files].join(' ');

/** The name under which a file's argument is found. */
export const fileKey = (file: string): string => file.slice(1, -1);
