import { attempt, LANGUAGES, Refusal, t, type Text } from '../basics';
import type { Arguments, GameTypes, Options } from '../game';
import type { App } from './app';
import type { Context } from './context';
import type { Output } from './output';

type Lines = AsyncIterator<string | Refusal>;

/** The lines that a person or a script types outside the full screen. Several games in a row may read from it. */
export class LineInput {
  private lines: Lines | undefined;
  private next: ReturnType<Lines['next']> | undefined;

  constructor(
    /** Called when the first line is wanted, so that a command that reads none leaves the stream alone. */
    private readonly open: () => Lines,
    readonly isTerminal: boolean,
  ) {}

  /** Resolves when a line or the end has come, and leaves it to be taken. */
  wait(): ReturnType<Lines['next']> {
    return (this.next ??= (this.lines ??= this.open()).next());
  }

  /** Undefined at the end of input. Throws a `Refusal` for a line that is too long. */
  async take(): Promise<string | undefined> {
    const { done, value } = await this.wait();
    this.next = undefined;
    if (value instanceof Refusal) throw value;
    return done ? undefined : value;
  }
}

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
  help: { description: t('Show this help', 'Mostra questo aiuto') },
  version: { description: t('Show the version', 'Mostra la versione') },
  plain: {
    description: t('Text lines instead of the full screen', 'Righe di testo invece dello schermo intero'),
  },
  json: { description: t('One JSON object per line', 'Un oggetto JSON per riga') },
  lang: { description: t('Language', 'Lingua'), takes: { choices: LANGUAGES } },
  profile: {
    description: t('Whose games and settings to use', 'Di chi usare partite e impostazioni'),
    takes: 'text',
  },
  ascii: { description: t('Use only ASCII characters', 'Usa solo caratteri ASCII') },
  'no-color': { description: t('Use no colours', 'Non usare colori') },
};

export interface Invocation<G extends GameTypes> {
  readonly context: Context<G>;
  /** The options and operands that were given, as typed and already checked. */
  readonly args: Arguments;
  /** False if the command is the default one and was not typed. */
  readonly named: boolean;
  readonly input: LineInput;
  readonly output: Output<G>;
  /** Missing in line mode. */
  readonly fullScreen?: (begin: (app: App<G>) => void) => Promise<never>;
}

export interface Command<G extends GameTypes> {
  readonly name: string;
  /** The words after it, as yargs writes them (`<REQUIRED>` or `[OPTIONAL]`), each with what it is. */
  readonly operands: Readonly<Record<string, Text>>;
  /** What a shell offers for an operand. Without any, it offers file names. */
  readonly suggestions?: readonly string[];
  readonly description: Text;
  readonly options: Options;
  /** Returns the exit status. */
  run(invocation: Invocation<G>): Promise<number>;
}

/** `FILE`, for `[FILE]` or `<FILE>`. */
export const operandName = (operand: string): string => operand.slice(1, -1);
