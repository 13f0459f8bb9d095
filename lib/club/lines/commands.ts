import { termOptions } from '../../app';
import { insist, join, present, type Wording } from '../../basics';
import { isOver, optionsWith, parseTerms, sessionText } from '../../game';
import type { GameTypes, Options, Terms } from '../../game';
import { printAnalysis } from '../../study';
import { describeChallenge, describeNotice } from '../describe';
import { leagueRows, leagueTable, standingsOf, standingsRows } from '../tables';
import { clubText } from '../text';
import { challengeLine, gameJson, gameLine } from './lobby-view';
import { parseWords, withOne, type LobbyCommand, type LobbyCommands, type LobbySession } from './session';
import { linesText as text } from './text';

/** How many of other members' games `playing` reads out. */
const MOST_TO_WATCH = 10;

/** The lobby's commands, by name. */
export function lobbyCommands(session: LobbySession): LobbyCommands {
  const { lobby, output } = session;
  const { club } = lobby;
  const report = session.report.bind(session);
  const table = (value: object, rows: () => Wording[][]): Promise<void> =>
    session.page(value, () => [{ table: rows() }]);

  function gameAndTerms([typed = '', ...words]: string[], more: Options = {}): [string, Terms<GameTypes>] {
    const { game } = club.program(typed);
    const options = { ...optionsWith(game, 'field'), ...termOptions('clock'), ...more };
    return [game.id, parseTerms(game, parseWords(words, '', options), 2)];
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
    const password = await lobby.organiser.resetPassword(member);
    await report({ reset: member, password }, clubText.newPassword(member, password));
  }

  function changeCode(): Promise<void> {
    const code = lobby.organiser.changeCode();
    return report({ code }, clubText.newCode(code));
  }

  function league([action, ...words]: string[]): Promise<void> {
    insist([undefined, 'start', 'end'].includes(action), text.leagueUsage);
    if (action === 'start') lobby.organiser.startLeague(...gameAndTerms(words));
    if (action === 'end') lobby.organiser.endLeague();
    const rows = (): Wording[][] => (club.store.leagues.latest ? leagueRows(club) : [[text.noLeague]]);
    return table({ league: leagueTable(club) }, rows);
  }

  function standings(typed: string): Promise<void> {
    const { id } = club.program(typed).game;
    return table({ standings: standingsOf(club, id) }, () => standingsRows(club, id));
  }

  function review(id: string): Promise<void> {
    const { match } = club.games.get(id);
    insist(isOver(match), sessionText.notOverYet);
    return session.whileAway(match.rules.id, (invocation) => printAnalysis(invocation, match));
  }

  /** The name may be left out if only one member has challenged. */
  const toChallenger =
    (action: (member: string) => unknown): LobbyCommand =>
    (words, rest) => {
      const names = lobby.received.map(({ from }) => club.nameOf(from));
      return withOne('MEMBER', action)(words.length === 0 && names.length === 1 ? names : words, rest);
    };

  /** Reports `{ [key]: member }` once the action is done. */
  const toMember = (key: string, action: (member: string) => void): LobbyCommand =>
    withOne('MEMBER', (member) => {
      action(member);
      return report({ [key]: member }, clubText.done);
    });

  return {
    challenge,
    accept: toChallenger(accept),
    decline: toChallenger(decline),
    challenges,
    playing,
    who,
    news,
    league,
    withdraw: toMember('withdrawn', (member) => lobby.withdraw(member)),
    open: withOne('ID', (id) => session.openNext(id)),
    review: withOne('ID', review),
    standings: withOne('GAME', standings),
    remove: toMember('removed', (member) => lobby.organiser.remove(member)),
    reset: withOne('MEMBER', resetPassword),
    newcode: changeCode,
    ...Object.fromEntries(
      club.programs.map(({ game }) => [game.id, (words: string[]) => session.practise(game.id, words)]),
    ),
  };
}
