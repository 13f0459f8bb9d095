// Games, challenges and notices in words, for the full screen and for line mode.
import { formatDay, join, present, type Text, type Wording } from '../basics';
import { describeTerms, formatTimeLeft, haveAllMoved, isOver, sessionText } from '../game';
import type { Club } from './club';
import type { ClubGame } from './game';
import { ANYONE, type Challenge } from './store/challenges';
import type { Ruling } from './store/games';
import type { Key, Member } from './store/members';
import type { Ending, Notice } from './store/notices';
import { clubText as text } from './text';
import { describePodium, tournamentTitle } from './tournaments/pages';

export interface ListedGame {
  readonly id: string;
  /** Which game it is: `forza4` or `xtetris`. */
  readonly game: string;
  readonly players: readonly string[];
  readonly tournament?: number;
}

export interface LobbyGame extends ListedGame {
  readonly yourTurn: boolean;

  readonly hasMoves: boolean;
  readonly isLive: boolean;
  readonly isWaiting: boolean;
  /** Set in the member's own games, if the player to move has a limit. */
  readonly timeLeft?: number;
}

export const describeMember = ({ name, isProgram }: Pick<Member, 'name' | 'isProgram'>): Wording =>
  isProgram ? join([name, ' (', text.program, ')']) : name;

export const byName = new Intl.Collator().compare;

/** More names than fit in the lobby's box. */
const MOST_NAMES = 100;

/** Those who are here, by what they are doing, such as `Free: anna, bruno`. Programs are apart. */
export const describeHere = (club: Club): { words: Text; isFree: boolean }[] =>
  club.forAll('here in words', () => {
    const here = club.store.members.active.filter(({ id }) => club.present.has(id));
    const groupOf = ({ id, isProgram }: Member): string | undefined =>
      isProgram ? 'programs' : club.activityOf(id);
    return Object.entries(text.groups).flatMap(([group, label]) => {
      const names = here.flatMap((member) => (groupOf(member) === group ? member.name : []));
      const words = join([label, names.slice(0, MOST_NAMES).sort(byName).join(', ')], ': ');
      return names.length > 0 ? { words, isFree: group === 'free' } : [];
    });
  });

/** Such as `With bruno, Forza 4`, or for anyone but its players `anna vs bruno, Forza 4`. */
export function describeGame(club: Club, { game, players, tournament }: ListedGame, reader: string): Text {
  const others = players.filter((player) => player !== reader);
  const who = others.length === 1 ? text.against(others[0]) : join(players, sessionText.versus);
  return join(
    [who, tournament ? tournamentTitle(club.director.get(tournament).stored) : club.titleOf(game)],
    ', ',
  );
}

export const describeBeginning = (club: Club, game: LobbyGame, reader: string): Text =>
  join([text.begun, describeGame(club, game, reader)], '. ');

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

export function describeReceived(club: Club, { from, to }: Challenge): Text {
  const challenger = describeMember(club.store.members.get(from));
  return join([challenger, to === ANYONE ? text.challengesAnyone : text.challengesYou], ' ');
}

export const describeSent = (club: Club, { to }: Challenge): Text =>
  to === ANYONE ? text.waitingForAnyone : text.waitingFor(club.nameOf(to));

/** Such as `anna 1-0 bruno`. */
export const describeScore = ([first, second]: readonly string[], result: Ruling): Text =>
  join([first, result === 'void' ? text.voided : { 1: '1-0', 2: '0-1', draw: '=' }[result], second], ' ');

/** All the terms, such as `Forza 4, 6x7 grid, 5 min + 3 s, anna starts`. */
export function describeChallenge(club: Club, { from, to, game: id, terms }: Challenge): Text {
  const { game } = club.program(id);
  const first = terms.starter === 'random' ? undefined : [from, to][terms.starter];
  const starter =
    first === undefined
      ? text.randomStart
      : first === ANYONE
        ? text.takerStarts
        : text.starts(club.nameOf(first));
  const rest = present(!terms.timeControl && text.noClock, terms.unrated && text.casual, starter);
  return join([game.title, describeTerms(game, terms), ...rest], ', ');
}

export function describeResult<Who>(
  { players, winner, aborted, flagged, resigned, unplayed }: Ending<Who>,
  reader: Who,
): Wording {
  if (aborted) return text.calledOff;
  if (winner === null) return text.drawn;
  const how = unplayed ? text.byForfeit : flagged ? text.onTime : resigned && text.byResignation;
  return join(present(players[winner - 1] === reader ? text.youWon : text.youLost, how), ' ');
}

export function describeNotice(club: Club, notice: Notice, reader: string): Text {
  if ('declined' in notice) return text.declined(notice.by);
  if ('tournamentEnded' in notice) return describePodium(club, club.director.get(notice.tournamentEnded));
  if ('youAre' in notice)
    return notice.youAre === 'renamed' ? text.youAreRenamed(reader) : text.youArePromoted;
  if ('ruled' in notice)
    return join([text.ruled(notice.ruled), describeScore(notice.players, notice.ruling)], ': ');
  const { ended } = notice;
  return join([describeResult(ended, reader), describeGame(club, ended, reader)], '. ');
}

/** What a game waits for, if that is more than a move: its players, or a first move that has a limit. */
export function describeWait(game: ClubGame, reader: number): Text | undefined {
  const { match, stored, standstill } = game;
  if (standstill || isOver(match) || haveAllMoved(match)) return standstill;
  const seat = game.turn ?? 0;
  const other = stored.players[seat] === reader ? undefined : match.players[seat].name;
  return text.firstMoveWithin(formatTimeLeft(game.timeLeft ?? 0), stored.tournament !== undefined, other);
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
