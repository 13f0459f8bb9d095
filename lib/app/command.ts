import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import type { Arguments, Options } from '../game/options';
import type { Context } from './context';
import { cliText as text } from '../cli/text';
import { LANGUAGES, type Text } from '../basics/text';
import type { App } from './app';
import type { Output } from './output';

/** A refusal of the command line itself, which exits with 2. */
export class UsageError extends Refusal {}

/** What was asked for, or a `UsageError` if it was refused. */
export function usable<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new UsageError(result.text);
  return result;
}

/** Runs an action whose refusals are the command line's fault. */
export const fromFlags = <T>(action: () => T): T => usable(attempt(action));

export const GLOBAL_OPTIONS: Options = {
  help: { description: text.options.help },
  version: { description: text.options.version },
  plain: { description: text.options.plain },
  json: { description: text.options.json },
  lang: { description: text.options.lang, takes: { choices: LANGUAGES } },
  ascii: { description: text.options.ascii },
  'no-color': { description: text.options.noColor },
};

export const SEED_OPTION: Options = {
  seed: {
    description: text.options.seed,
    takes: { low: -Number.MAX_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER },
  },
};

export const FIRST_OPTION: Options = {
  first: { description: text.options.first, takes: { choices: ['1', '2', 'random'] } },
};

const LONGEST_SERIES = 99;

export const SERIES_OPTION: Options = {
  'first-to': { description: text.options.firstTo, takes: { low: 1, high: LONGEST_SERIES } },
};

export interface Invocation<G extends GameTypes> {
  readonly context: Context<G>;
  /** The options and operands that were given, as typed and already checked. */
  readonly args: Arguments;
  /** False if the command is the default one and was not typed. */
  readonly named: boolean;
  readonly output: Output<G>;
  /** Missing in line mode. */
  readonly fullScreen?: (begin: (app: App<G>) => void) => Promise<never>;
}

export interface Command<G extends GameTypes> {
  readonly name: string;
  /** The words after it, as yargs writes them (`<REQUIRED>` or `[OPTIONAL]`), each with what it is. */
  readonly operands: Readonly<Record<string, Text>>;
  readonly description: Text;
  readonly options: Options;
  /** Returns the exit status. */
  run(invocation: Invocation<G>): Promise<number>;
}
