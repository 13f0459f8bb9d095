// Games, challenges and notices in words, for the full screen and for line mode.
import { formatDay, join, present, type Text, type Wording } from '../basics';
import { describeTerms, formatTimeLeft, haveAllMoved, isOver, sessionText } from '../game';
import type { Club } from './club';
import type { ClubGame } from './game';
import type { Challenge } from './store/challenges';
import type { Key } from './store/members';
import type { Ending, Notice } from './store/notices';
import { clubText as text } from './text';

export interface ListedGame {
  readonly id: string;
  /** Which game it is: `forza4` or `xtetris`. */
  readonly game: string;
  readonly players: readonly string[];
}

export interface LobbyGame extends ListedGame {
  readonly yourTurn: boolean;
  readonly inLeague: boolean;
  readonly hasMoves: boolean;
  readonly isLive: boolean;
  readonly isWaiting: boolean;
  /** Set in the member's own games, if the player to move has a limit. */
  readonly timeLeft?: number;
}

const titleOf = (club: Club, game: string): string => club.program(game).game.title;

/** Such as `With bruno, Forza 4`, or for anyone but its players `anna vs bruno, Forza 4`. */
export function describeGame(club: Club, { game, players }: ListedGame, reader: string): Text {
  const others = players.filter((player) => player !== reader);
  const who = others.length === 1 ? text.against(others[0]) : join(players, sessionText.versus);
  return join([who, titleOf(club, game)], ', ');
}

export const describeBeginning = (club: Club, game: LobbyGame, reader: string): Text =>
  join([game.inLeague ? text.leagueGameBegun : text.begun, describeGame(club, game, reader)], '. ');

/** Such as `your turn, 2d 23h`. A live game's time would be out of date at once, so it is left to the board. */
export const describeTurn = ({ yourTurn, isLive, isWaiting, timeLeft }: LobbyGame): Text =>
  join(
    present<Wording>(
      isLive && text.live,
      isWaiting && text.waitsForBoth,
      yourTurn && text.yourTurn,
      !isLive && timeLeft !== undefined && formatTimeLeft(timeLeft),
    ),
    ', ',
  );

/** All the terms, such as `Forza 4, 6x7 grid, 5 min + 3 s, anna starts`. */
export function describeChallenge(club: Club, { from, to, game: id, terms }: Challenge): Text {
  const { game } = club.program(id);
  const starter =
    terms.starter === 'random' ? text.randomStart : text.starts(club.nameOf([from, to][terms.starter]));
  return join(
    present<Wording>(game.title, describeTerms(game, terms), !terms.timeControl && text.noClock, starter),
    ', ',
  );
}

function describeResult(
  { players, winner, aborted, flagged, resigned, unplayed }: Ending,
  reader: string,
): Wording {
  if (aborted) return text.calledOff;
  if (winner === null) return text.drawn;
  const how = unplayed ? text.byForfeit : flagged ? text.onTime : resigned && text.byResignation;
  return join(present(players[winner - 1] === reader ? text.youWon : text.youLost, how), ' ');
}

export function describeNotice(club: Club, notice: Notice, reader: string): Text {
  if ('declined' in notice) return text.declined(notice.by);
  if ('leagueEnded' in notice) return text.leagueEnded(titleOf(club, notice.leagueEnded));
  const { ended } = notice;
  return join([describeResult(ended, reader), describeGame(club, ended, reader)], '. ');
}

/** What a game waits for, if that is more than a move: its players, or a first move that has a limit. */
export function describeWait(game: ClubGame): Text | undefined {
  const { match, stored, standstill } = game;
  if (standstill || isOver(match) || haveAllMoved(match)) return standstill;
  return text.firstMoveWithin(formatTimeLeft(game.timeLeft ?? 0), stored.tournament !== undefined);
}

/** The start of a fingerprint is enough to tell a member's keys apart. */
const FINGERPRINT_SHOWN = 'SHA256:'.length + 12;

export const describeKey = ({ fingerprint, addedAt }: Key, ownKey?: string): Text =>
  join(
    present<Wording>(
      fingerprint.slice(0, FINGERPRINT_SHOWN),
      fingerprint === ownKey ? text.thisComputer : addedAt === null ? text.unasked : formatDay(addedAt),
    ),
    ', ',
  );
