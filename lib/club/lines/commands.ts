import { termOptions, type Command, type Invocation, type Output } from '../../app';
import { insist, join, present, Refusal, type Wording } from '../../basics';
import { commandsOf } from '../../cli/commands';
import { parseCommandLine } from '../../cli/parser';
import { isOver, optionsWith, parseTerms, sessionText } from '../../game';
import type { Arguments, GameTypes, Options, Terms } from '../../game';
import { printAnalysis } from '../../study';
import { alignColumns } from '../../terminal';
import { describeChallenge, describeNotice } from '../describe';
import type { Lobby } from '../lobby';
import { Organiser } from '../organiser';
import { leagueRows, leagueTable, standingsOf, standingsRows } from '../tables';
import { clubText } from '../text';
import { challengeLine, gameJson, gameLine } from './lobby-view';
import { linesText as text } from './text';

/** The game's own commands that a member may run. They reach only the member's own record and the CPU. */
const PRACTICE = ['play', 'puzzle', 'daily', 'learn', 'analyze', 'show', 'replay', 'stats', 'scores'];

/** How many of other members' games `playing` reads out. */
const MOST_TO_WATCH = 10;

/** What the lobby's commands need of the connection. */
export interface LobbySession {
  readonly lobby: Lobby;
  readonly output: Output<GameTypes>;
  /** Made anew for each command, so that it has the member's latest settings. */
  invocationFor(game?: string): Pick<Invocation<GameTypes>, 'context' | 'input' | 'output'>;
  printLobby(): Promise<void>;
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

/** A command of the lobby. It gets the words after its name, and the same as they were typed. */
export type LobbyCommand = (words: string[], rest: string) => unknown;

/** The lobby's commands, by name. */
export function lobbyCommands(session: LobbySession): Map<string, LobbyCommand> {
  const { lobby, output } = session;
  const { club } = lobby;
  const organiser = (): Organiser => new Organiser(club, lobby.id);
  const report = (value: object, ...lines: Wording[]): Promise<void> =>
    output.json ? output.object(value) : output.lines(lines);
  const table = (value: object, rows: () => Wording[][]): Promise<void> =>
    output.json
      ? output.object(value)
      : output.lines(alignColumns(rows(), session.invocationFor().context.locale));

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

  function challenge([member = '', ...words]: string[]): Promise<void> {
    lobby.challenge(member, ...gameAndTerms(words, termOptions('first', 'first-to')));
    return report({ challenged: member }, clubText.challengeSent(member));
  }

  async function accept(member: string): Promise<void> {
    // A program may answer a challenge before the lobby that shows it has been printed.
    if (output.json && !lobby.hasShown(club.store.members.named(member).id)) await session.printLobby();
    session.openNext(lobby.accept(member));
  }

  async function decline(member: string): Promise<void> {
    lobby.decline(member);
    if (!output.json) await output.lines([clubText.done]);
  }

  function challenges(): Promise<void> {
    const { received, sent } = lobby;
    const lines = [
      ...received.map((one) => challengeLine(lobby, one)),
      ...sent.map((one) =>
        join([clubText.waitingFor(club.nameOf(one.to)), describeChallenge(club, one)], ': '),
      ),
    ];
    const names = {
      received: received.map(({ from }) => club.nameOf(from)),
      sent: sent.map(({ to }) => club.nameOf(to)),
    };
    return report(names, ...lines, ...present(lines.length === 0 && text.noChallenges));
  }

  function playing(): Promise<void> {
    const games = [
      ...lobby.ownGames,
      ...lobby.otherGames.filter(({ hasMoves }) => hasMoves).slice(0, MOST_TO_WATCH),
    ];
    const lines = games.map((game) => gameLine(lobby, game));
    return report({ playing: games.map(gameJson) }, ...lines, ...present(games.length === 0 && text.noGames));
  }

  function news(): Promise<void> {
    const lines = lobby.notices.map((notice) => describeNotice(club, notice, lobby.name));
    return output.json
      ? output.objects(lobby.notices)
      : output.lines(lines.length > 0 ? lines : [text.noNotices]);
  }

  function who(): Promise<void> {
    const here = lobby.namesOf('here');
    return report(
      { here },
      join([clubText.hereCount(here.length, lobby.members.length), here.join(', ')], '. '),
    );
  }

  async function resetPassword(member: string): Promise<void> {
    const password = await organiser().resetPassword(member);
    await report({ reset: member, password }, clubText.newPassword(member, password));
  }

  function changeCode(): Promise<void> {
    const code = organiser().changeCode();
    return report({ code }, clubText.newCode(code));
  }

  function league([action, ...words]: string[]): Promise<void> {
    insist([undefined, 'start', 'end'].includes(action), text.leagueUsage);
    if (action === 'start') organiser().startLeague(...gameAndTerms(words));
    if (action === 'end') organiser().endLeague();
    const rows = (): Wording[][] => (club.store.leagues.latest ? leagueRows(club) : [[text.noLeague]]);
    return table({ league: leagueTable(club) }, rows);
  }

  function standings(typed: string): Promise<void> {
    const { id } = club.program(typed).game;
    return table({ standings: standingsOf(club, id) }, () => standingsRows(club, id));
  }

  /** A long record is read first, in slices, so that it holds up nobody else. */
  function away(
    game: string,
    work: (invocation: ReturnType<LobbySession['invocationFor']>) => Promise<unknown>,
  ): Promise<void> {
    const invocation = session.invocationFor(game);
    return session.whileAway(() => invocation.context.profile.load().then(() => work(invocation)));
  }

  function practise(game: string, [typed = 'play', ...words]: string[]): Promise<void> {
    const allowed = commandsOf(club.program(game)).filter((command) => PRACTICE.includes(command.name));
    const command = allowed.find((one) => one.name === typed);
    const names = allowed.map((one) => one.name);
    insist(command, text.whichCommand(game, names));
    const args = parse(command, words);
    return away(game, (invocation) => command.run({ ...invocation, args, named: true }));
  }

  function review(id: string): Promise<void> {
    const { match } = club.games.get(id);
    insist(isOver(match), sessionText.notOverYet);
    return away(match.rules.id, (invocation) => printAnalysis(invocation, match));
  }

  /** The name may be left out if only one member has challenged. */
  const toChallenger =
    (action: (member: string) => unknown): LobbyCommand =>
    (words, rest) => {
      const names = lobby.received.map(({ from }) => club.nameOf(from));
      return withOne('MEMBER', action)(words.length === 0 && names.length === 1 ? names : words, rest);
    };

  const mute =
    (isMuted: boolean): LobbyCommand =>
    (words) => {
      insist(words.length === 0, text.muteTakesNone);
      return output.mute(isMuted);
    };

  /** Reports `{ [key]: member }` once the action is done. */
  const toMember = (key: string, action: (member: string) => void): LobbyCommand =>
    withOne('MEMBER', (member) => {
      action(member);
      return report({ [key]: member }, clubText.done);
    });

  return new Map<string, LobbyCommand>([
    ['challenge', challenge],
    ['accept', toChallenger(accept)],
    ['decline', toChallenger(decline)],
    ['challenges', challenges],
    ['playing', playing],
    ['who', who],
    ['news', news],
    ['mute', mute(true)],
    ['unmute', mute(false)],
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
