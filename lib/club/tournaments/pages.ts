// A tournament in words, tables and JSON, for the full screen and for line mode.
import { join, present, range, sentences, sum, type Language, type Text, type Wording } from '../../basics';
import { describeTerms, formatTimeLeft, MINUTE, shortName } from '../../game';
import type { Club } from '../club';
import { toCsv, type Cell, type ClubFile, type Section, type Table } from '../documents';
import type { StoredTournament } from '../store/tournaments';
import { clubText } from '../text';
import { tournamentText as text } from './text';
import { isSettled, tieBreaksOf, type Meeting, type Row, type Tournament } from './tournament';

/** The most names of those for whom a round waits. */
const MOST_AWAITED = 3;

export const tournamentTitle = ({ title, format, id }: StoredTournament): Wording =>
  title || join([text.formats[format], String(id)], ' ');

/** Such as `Swiss, Forza 4, 5 rounds, 6x7 grid, 3 min + 2 s`. */
export function describePlan(club: Club, { format, game, length, terms }: StoredTournament): Text {
  const size = format !== 'league' && (format === 'swiss' ? text.rounds(length) : text.minutes(length));
  const rest = terms && describeTerms(club.program(game).game, terms);
  return join(
    present<Wording>(text.formats[format], club.titleOf(game), size, rest, terms?.unrated && clubText.casual),
    ', ',
  );
}

/** Such as `round 2 of 5`. */
export function describeStage({ director }: Club, tournament: Tournament): Text {
  const { status, format, round, length } = tournament.stored;
  if (status !== 'running') return status === 'open' ? text.open(tournament.players.length) : text.over;
  if (format === 'swiss') return text.roundOf(Math.max(1, round), length);
  if (format === 'league') return text.gamesPlayed(sum(tournament.table.map(({ played }) => played)) / 2);
  const minutes = Math.ceil(director.timeLeft(tournament) / MINUTE);
  return minutes > 0 ? text.minutesLeft(minutes) : text.lastGames;
}

function nextInSwiss(club: Club, tournament: Tournament, own?: Row): Text {
  const { round, length, due } = tournament.stored;
  const left = club.director.timeLeft(tournament);
  const hasNoGame =
    own &&
    own.meetings.at(-1)?.game.round !== round &&
    (own.bye === round ? text.bye : round < length && text.fromNextRound);
  const isHeld = tournament.unfinished.some(({ id }) => club.games.unfinished.get(id)?.standstill);
  if (due === null)
    return sentences(
      text.roundWaits(round, length, tournament.unfinished.length),
      hasNoGame || (isHeld && text.clocksWait),
    );
  if (left > 0) return text.roundIn(round + 1, formatTimeLeft(left));
  const { missing, left: wait } = club.director.awaited(tournament);
  const names = missing.length <= MOST_AWAITED ? missing.map(({ member }) => club.nameOf(member)) : [];
  return text.roundAwaits(round + 1, names, wait > 0 && wait < Infinity ? formatTimeLeft(wait) : undefined);
}

/** What a member, or else the whole room, is waiting for. Its `code` tells that to a program. */
export function whatNext(club: Club, tournament: Tournament, member = 0): Text {
  const { status, format, round, length } = tournament.stored;
  const own = tournament.has(member) ? tournament.rowOf(member) : undefined;
  if (status !== 'running') return status === 'over' ? text.hasEnded : own ? text.entered : text.notStarted;
  const opponents =
    own?.meetings.flatMap(({ game, opponent }) => (game.isOver ? [] : club.nameOf(opponent))) ?? [];
  if (opponents.length > 1) return text.youHaveGames(opponents.length);
  if (opponents.length > 0)
    return text.youPlay(opponents[0], format === 'swiss' ? text.roundOf(round, length) : undefined);
  if (own && tournament.isLive && club.games.isIdle(member)) return text.idle;
  if (format === 'swiss') return nextInSwiss(club, tournament, own);
  if (format === 'arena' && club.director.timeLeft(tournament) === 0) return text.playedOut;
  if (!own) return text.underWay(tournament.unfinished.length);
  const played = own.meetings.filter((meeting) => isSettled(meeting) && tournament.has(meeting.opponent));
  if (format === 'league' && played.length === 2 * (tournament.players.length - 1)) return text.allPlayed;
  return tournament.isLive ? text.awaitsOpponent : text.othersAreBusy;
}

/** `width` is kept to as far as a mark allows. */
function nameIn(club: Club, { member, status }: Row, width = Infinity): Wording {
  const { name, isProgram } = club.store.members.get(member);
  const mark = status !== 'in' ? text.left : isProgram && clubText.program;
  return mark ? join([shortName({ name }, width / 2), ' (', mark, ')']) : shortName({ name }, width);
}

export const tableSection = (club: Club, tournament: Tournament, nameWidth?: number): Section =>
  club.forAll(`table ${tournament.id} ${nameWidth}`, () => {
    const tieBreaks = tieBreaksOf(tournament.stored.format).map((name) => text.tieBreaks[name]);
    return {
      table: [
        ['', clubText.name, text.points, text.played, ...tieBreaks.map(({ short }) => short)],
        ...tournament.table.map((row) => [
          row.rank,
          nameIn(club, row, nameWidth),
          row.points,
          row.played,
          ...row.tieBreaks,
        ]),
      ],
      paragraphs: [
        '',
        text.tiesGoBy(tieBreaks.map(({ short, meaning }) => join([meaning, ' (', short, ')']))),
      ],
    };
  });

/** A loss, a draw and a win. */
const SIGNS = new Map([
  [0, '-'],
  [0.5, '='],
  [1, '+'],
]);

const signOf = ({ score, game }: Meeting): string => SIGNS.get(score ?? NaN) ?? (game.isOver ? 'x' : '?');

/** A league has a column for each opponent. The others have one for each round or game, with the opponent's row. */
export const crossSection = (club: Club, tournament: Tournament): Section =>
  club.forAll(`cross-table ${tournament.id}`, () => {
    const { table, stored } = tournament;
    const places = new Map(table.map(({ member }, index) => [member, index + 1]));
    const against = (meeting?: Meeting): string =>
      meeting ? `${places.get(meeting.opponent) ?? ''}${signOf(meeting)}` : '';
    const columns = {
      swiss: stored.round,
      league: table.length,
      arena: Math.max(0, ...table.map(({ meetings }) => meetings.length)),
    }[stored.format];
    const cellOf = ({ meetings, bye, member }: Row, column: number): Cell => {
      if (stored.format === 'arena') return against(meetings[column]);
      if (stored.format === 'swiss')
        return bye === column + 1
          ? text.byeCell
          : against(meetings.find(({ game }) => game.round === column + 1));
      const other = table[column].member;
      return other === member
        ? '·'
        : meetings
            .filter(({ opponent }) => opponent === other)
            .map(signOf)
            .join('');
    };
    return {
      table: [
        ['', clubText.name, text.points, ...range(columns).map((column) => column + 1)],
        ...table.map((row, index) => [
          index + 1,
          nameIn(club, row),
          row.points,
          ...range(columns).map((column) => cellOf(row, column)),
        ]),
      ],
      paragraphs: ['', sentences(text.crossColumns[stored.format], text.crossSigns)],
    };
  });

export function tableFile(club: Club, { id, table, stored }: Tournament, language: Language): ClubFile {
  const tieBreaks = tieBreaksOf(stored.format).map((name) => text.tieBreaks[name].meaning);
  const rows: Table = [
    [text.rank, clubText.name, text.pointsInFull, text.playedInFull, ...tieBreaks],
    ...table.map((row) => [row.rank, club.nameOf(row.member), row.points, row.played, ...row.tieBreaks]),
  ];
  return { name: `tournament-${id}.csv`, content: toCsv(rows, language), line: `tournament csv ${id}` };
}

/** Such as `Swiss 3 is over: 1. anna (4), 2. bruno (3.5), 3. carla (3)`. */
export function describePodium(club: Club, { stored, podium }: Tournament): Text {
  const places = podium.map(({ rank, member, points }) => `${rank}. ${club.nameOf(member)} (${points})`);
  return join(present<Wording>(text.ended(tournamentTitle(stored)), places.join(', ')), ': ');
}

export const summaryJson = ({ id, format, game, title, status, round }: StoredTournament): object => ({
  id: String(id),
  format,
  game,
  title: title || undefined,
  status,
  round,
});

export function tournamentJson(club: Club, tournament: Tournament): object {
  const { stored, table, games } = tournament;
  const tieBreaks = tieBreaksOf(stored.format);
  return {
    ...summaryJson(stored),
    ...(stored.format !== 'league' && { [stored.format === 'swiss' ? 'rounds' : 'minutes']: stored.length }),
    table: table.map(({ member, rank, points, played, bye, status, tieBreaks: values }) => ({
      name: club.nameOf(member),
      rank,
      points,
      played,
      bye,
      left: status !== 'in' || undefined,
      tieBreaks: Object.fromEntries(tieBreaks.map((name, index) => [name, values[index]])),
    })),
    games: [...games.values()].map(({ id, round, players, isOver, winner }) => ({
      id,
      round,
      players: players.map((member) => club.nameOf(member)),
      over: isOver,
      winner: winner ?? null,
      void: (isOver && winner === undefined) || undefined,
    })),
  };
}
