import { termOptions } from '../../app';
import { join, present, sentences } from '../../basics';
import { parseTerms, type GameTypes, type Terms } from '../../game';
import { describeChallenge, describeHere, describeNotice, describeSent } from '../describe';
import { ANYONE } from '../store/challenges';
import { clubText } from '../text';
import { challengeLine, gameJson, gameLine } from './lobby-view';
import { parseTermFlags, parseWords, withOne } from './session';
import type { LobbyCommand, LobbyCommands, LobbySession } from './session';
import { linesText as text } from './text';

/** How many of other members' games `playing` reads out. */
const MOST_TO_WATCH = 10;

/** The lines for challenges and unfinished games. */
export function lobbyCommands(session: LobbySession): LobbyCommands {
  const { lobby, output } = session;
  const { club } = lobby;
  const report = session.report.bind(session);

  function gameAndTerms([typed = '', ...words]: string[]): [string, Terms<GameTypes>] {
    const { game } = club.program(typed);
    return [game.id, parseTerms(game, parseTermFlags(game, words, termOptions('first', 'first-to')), 2)];
  }

  function challenge([member = '', ...words]: string[]): Promise<void> {
    lobby.challenge(member, ...gameAndTerms(words));
    return report({ challenged: member }, clubText.challengeSent(member));
  }

  function seek(words: string[]): Promise<void> {
    lobby.seek(...gameAndTerms(words));
    return report({ seeking: true }, clubText.seekSent);
  }

  function withdraw(words: string[]): Promise<void> {
    const { MEMBER } = parseWords(words, '[MEMBER]');
    lobby.withdraw(MEMBER);
    return report(MEMBER ? { withdrawn: MEMBER } : { seeking: false }, clubText.done);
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
    const { received, seeks, sent } = lobby;
    const lines = [
      ...[...received, ...seeks].map((one) => challengeLine(lobby, one)),
      ...sent.map((one) => join([describeSent(club, one), describeChallenge(club, one)], ': ')),
    ];
    const names = {
      received: received.map(({ from }) => club.nameOf(from)),
      sent: sent.flatMap(({ to }) => (to === ANYONE ? [] : club.nameOf(to))),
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
    const { here, members } = lobby;
    const groups = describeHere(club).map(({ words }) => words);
    return report({ here }, sentences(clubText.hereCount(here.length, members.length), ...groups));
  }

  /** The name may be left out if only one member has challenged. */
  const toChallenger =
    (action: (member: string) => unknown): LobbyCommand =>
    (words, rest) => {
      const names = lobby.received.map(({ from }) => club.nameOf(from));
      return withOne('MEMBER', action)(words.length === 0 && names.length === 1 ? names : words, rest);
    };

  return {
    challenge,
    accept: toChallenger(accept),
    decline: toChallenger(decline),
    challenges,
    playing,
    who,
    news,
    seek,
    withdraw,
    open: withOne('ID', (id) => session.openNext(id)),
    ...Object.fromEntries(
      club.programs.map(({ game }) => [game.id, (words: string[]) => session.practise(game.id, words)]),
    ),
  };
}
