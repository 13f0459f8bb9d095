import { termOptions, type Command, type Invocation } from '../../app';
import { insist, Refusal, type Wording } from '../../basics';
import { commandsOf } from '../../cli/commands';
import { parseCommandLine } from '../../cli/parser';
import { isOver, optionsWith, parseTerms, sessionText } from '../../game';
import type { Arguments, GameTypes, Options, Terms } from '../../game';
import { printAnalysis } from '../../study';
import { alignColumns } from '../../terminal';
import { leagueRows, standingsRows, type Lobby } from '../lobby';
import { Organiser } from '../organiser';
import { leagueTable, standingsOf } from '../pairings';
import { clubText as text } from '../text';

/** The game's own commands that a member may run. They reach only the member's own record and the CPU. */
const PRACTICE = ['play', 'puzzle', 'daily', 'learn', 'analyze', 'show', 'replay', 'stats', 'scores'];

/** What the lobby's commands need of the connection. */
export interface LobbySession {
  readonly lobby: Lobby;
  /** Made anew for each command, so that it has the member's latest settings. */
  invocationFor(game?: string): Pick<Invocation<GameTypes>, 'context' | 'input' | 'output'>;
  /** Opens the game as soon as the current command has finished. */
  openNext(id: string): void;
  /** Runs `work` without printing the lobby's news meanwhile. */
  whileAway(work: () => Promise<unknown>): Promise<void>;
}

/** The words of a line. Quotes keep a list of moves together. */
export const wordsOf = (line: string): string[] =>
  [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);

function parse(command: Command<GameTypes>, words: readonly string[]): Arguments {
  const { args, problem } = parseCommandLine([command], [command.name, ...words]);
  if (problem) throw new Refusal(problem);
  insist(args.profile === undefined, sessionText.notHere);
  return args;
}

/** A command of the lobby. It gets the words after its name. */
type LobbyCommand = (words: string[]) => unknown;

/** The lobby's commands, by name. */
export function lobbyCommands(session: LobbySession): Map<string, LobbyCommand> {
  const { lobby } = session;
  const { club, name } = lobby;
  const organiser = (): Organiser => new Organiser(club, name);
  const report = (value: object, ...lines: Wording[]): Promise<void> => {
    const { output } = session.invocationFor();
    return output.json ? output.object(value) : output.lines(lines);
  };
  const table = (value: object, rows: Wording[][]): Promise<void> =>
    report(value, ...alignColumns(rows, session.invocationFor().context.locale));

  /** A command that takes exactly one word, which `what` names. */
  function withOne(what: string, action: (word: string) => unknown): LobbyCommand {
    return (words) => {
      insist(words.length === 1, text.takesOne(what));
      return action(words[0]);
    };
  }

  function gameAndTerms([typed = '', ...words]: string[], more: Options = {}): [string, Terms<GameTypes>] {
    const { game } = club.program(typed);
    const options = { ...optionsWith(game, 'field'), ...termOptions('clock'), ...more };
    const command = { name: game.id, operands: {}, description: game.tagline, options, run: async () => 0 };
    return [game.id, parseTerms(game, parse(command, words), 2)];
  }

  async function challenge([member = '', ...words]: string[]): Promise<void> {
    await lobby.challenge(member, ...gameAndTerms(words, termOptions('first', 'first-to')));
    await report({ challenged: member }, text.challengeSent(member));
  }

  async function resetPassword(member: string): Promise<void> {
    const password = await organiser().resetPassword(member);
    await report({ reset: member, password }, text.newPassword(member, password));
  }

  async function changeCode(): Promise<void> {
    const code = await organiser().changeCode();
    await report({ code }, text.newCode(code));
  }

  async function league([action, ...words]: string[]): Promise<void> {
    if (action === 'start') return organiser().startLeague(...gameAndTerms(words));
    insist(action === undefined || action === 'end', text.leagueUsage);
    if (action === 'end') await organiser().endLeague();
    await club.folder.settled();
    const rows = club.state.league ? leagueRows(club.state) : [[text.noLeague]];
    await table({ league: leagueTable(club.state) }, rows);
  }

  async function standings(typed: string): Promise<void> {
    const { id } = club.program(typed).game;
    await club.folder.settled();
    await table({ standings: standingsOf(club.state, id) }, standingsRows(club.state, id));
  }

  function practise(game: string, [typed = 'play', ...words]: string[]): Promise<void> {
    const allowed = commandsOf(club.program(game)).filter((command) => PRACTICE.includes(command.name));
    const command = allowed.find((one) => one.name === typed);
    const names = allowed.map((one) => one.name);
    insist(command, text.whichCommand(game, names));
    const args = parse(command, words);
    return session.whileAway(() => command.run({ ...session.invocationFor(game), args, named: true }));
  }

  function review(id: string): Promise<void> {
    const { match } = club.games.room(id).runner;
    insist(isOver(match), sessionText.notOverYet);
    return session.whileAway(() => printAnalysis(session.invocationFor(match.rules.id), match));
  }

  /** Reports `{ [key]: member }` once the action is done. */
  const toMember = (key: string, action: (member: string) => Promise<void>): LobbyCommand =>
    withOne('MEMBER', async (member) => {
      await action(member);
      await report({ [key]: member }, text.done);
    });

  return new Map<string, LobbyCommand>([
    ['challenge', challenge],
    ['accept', withOne('MEMBER', async (member) => session.openNext(await lobby.accept(member)))],
    ['decline', withOne('MEMBER', (member) => lobby.decline(member))],
    ['withdraw', toMember('withdrawn', (member) => lobby.withdraw(member))],
    ['open', withOne('ID', (id) => session.openNext(id))],
    ['review', withOne('ID', review)],
    ['standings', withOne('GAME', standings)],
    ['league', league],
    ['remove', toMember('removed', (member) => organiser().remove(member))],
    ['silence', toMember('silenced', (member) => organiser().silence(member, true))],
    ['unsilence', toMember('unsilenced', (member) => organiser().silence(member, false))],
    ['reset', withOne('MEMBER', resetPassword)],
    ['newcode', changeCode],
    ...club.programs.map(({ game }) => [game.id, (words: string[]) => practise(game.id, words)] as const),
  ]);
}
