// What every command of the lobby works with.
import { termOptions, type Command, type Invocation, type Output } from '../../app';
import { insist, Refusal, t, type Wording } from '../../basics';
import { parseCommandLine } from '../../cli/parser';
import { optionsWith, sessionText } from '../../game';
import type { Arguments, Game, GameTypes, Options } from '../../game';
import { splitLine } from '../../line-mode/line-mode';
import type { ClubFile, Section } from '../documents';
import type { Lobby } from '../lobby';

export type ClubInvocation = Pick<Invocation<GameTypes>, 'context' | 'input' | 'output'>;

export interface LobbySession {
  readonly lobby: Lobby;
  readonly output: Output<GameTypes>;
  /** Made anew for each command, so that it has the member's latest settings. */
  invocationFor(game?: string): ClubInvocation;
  /** Each of these three prints `value` for a program, and the rest for a person. */
  report(value: object, ...lines: Wording[]): Promise<void>;
  page(value: object, sections: () => readonly Section[]): Promise<void>;
  give(value: object, file: ClubFile): Promise<void>;
  /** Throws a `Refusal` with the question, unless this line was also the one before it. A program is not asked. */
  confirm(question: Wording): void;
  printLobby(): Promise<void>;
  /** Opens the game as soon as the current command has finished. */
  openNext(id: string): void;
  /** Runs one of a game's own commands, such as `puzzle`, and comes back to the lobby. */
  practise(game: string, words: readonly string[]): Promise<void>;
  /** Runs `work` with the member's record read, and without printing the lobby's news meanwhile. */
  whileAway(game: string, work: (invocation: ClubInvocation) => Promise<unknown>): Promise<void>;
}

/** A command of the lobby. It gets the words after its name, and the same as they were typed. */
export type LobbyCommand = (words: string[], rest: string) => unknown;

export type LobbyCommands = Record<string, LobbyCommand>;

/** The words of a line. Quotes keep a title or a list of moves together. */
export const wordsOf = (line: string): string[] =>
  [...line.matchAll(/((?:[^\s"'=]+=)?)(?:"([^"]*)"|“([^”]*)”|'([^']*)')|\S+/g)].map(
    ([word, flag, double, curly, single]) => (flag === undefined ? word : flag + (double ?? curly ?? single)),
  );

/** A word of a line, also if it was typed in Italian. */
export const inEnglish = (word = ''): string => splitLine(word)[0];

export const switchIn = (word: string): 'on' | 'off' | undefined =>
  ['on', 'yes'].includes(inEnglish(word))
    ? 'on'
    : ['off', 'no'].includes(inEnglish(word))
      ? 'off'
      : undefined;

const ITALIAN_NAMES: Record<string, string> = {
  MEMBER: 'SOCIO',
  GAME: 'GIOCO',
  NAME: 'NOME',
  NUMBER: 'NUMERO',
  RESULT: 'RISULTATO',
};

/** Throws a `Refusal`. */
export function parseFor(command: Command<GameTypes>, words: readonly string[]): Arguments {
  const { args, problem } = parseCommandLine([command], [command.name, ...words]);
  if (problem)
    throw new Refusal({
      ...problem,
      it: problem.it.replace(/(?<=^Manca )\w+$/, (name) => ITALIAN_NAMES[name] ?? name),
    });
  insist(args.profile === undefined, sessionText.notHere);
  return args;
}

type Flags = Record<string, Omit<Options[string], 'description'>>;

const UNDESCRIBED = t('', '');

/** The words by the names in `usage`, such as `<ID> [MEMBER]`, and the flags by theirs. Throws a `Refusal`. */
export function parseWords(
  words: readonly string[],
  usage: string,
  flags: Flags = {},
): Record<string, string> {
  const operands = Object.fromEntries(wordsOf(usage).map((name) => [name, UNDESCRIBED]));
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, description: UNDESCRIBED }]),
  );
  const command = { name: 'line', operands, options, description: UNDESCRIBED, run: async () => 0 };
  return parseFor(command, words) as Record<string, string>;
}

/** The flags of a game between members, and any `more`. Throws a `Refusal`. */
export const parseTermFlags = (game: Game<GameTypes>, words: readonly string[], more: Flags): Arguments =>
  parseWords(words, '', { ...optionsWith(game, 'field'), ...termOptions('clock'), casual: {}, ...more });

/** A command that takes exactly one word, which `what` names. */
export const withOne =
  (what: string, action: (word: string) => unknown): LobbyCommand =>
  (words) =>
    action(parseWords(words, `<${what}>`)[what]);
