import { sum } from '../../basics';
import { countsDays, type Seat } from '../../game';
import { outcomeFor, SCORES } from '../../profile';
import type { Entrant, Format, StoredTournament, TournamentGame } from '../store/tournaments';

/** A game as one of its players sees it. `score` is missing if it has no result. */
export interface Meeting {
  readonly game: TournamentGame;
  readonly opponent: number;
  readonly started: boolean;
  readonly score?: number;
}

/** In a league, a game that was called off is still owed. */
export const isSettled = ({ game, score }: Meeting): boolean =>
  !game.isOver || game.ruling !== null || score !== undefined;

export interface Row extends Entrant {
  readonly meetings: Meeting[];
  /** Those who are equal on points and on every tie-break share one. */
  rank: number;
  points: number;
  played: number;
  tieBreaks: readonly number[];
}

/** What one game with a result adds to each tie-break, by its score and the opponent's points. */
const TIE_BREAKS = {
  opponents: (_: number, points: number): number => points,
  beaten: (score: number, points: number): number => score * points,
  wins: (score: number): number => Math.floor(score),
};

type TieBreak = keyof typeof TIE_BREAKS;

export const tieBreaksOf = (format: Format): TieBreak[] =>
  format === 'swiss' ? ['opponents', 'beaten'] : ['beaten', 'wins'];

const compare = (a: Row, b: Row): number =>
  b.points - a.points || b.tieBreaks[0] - a.tieBreaks[0] || b.tieBreaks[1] - a.tieBreaks[1];

/** A tournament as it stands at one moment. Its table follows from its games. */
export class Tournament {
  private worked: { rows: Map<number, Row>; table: Row[]; unfinished: TournamentGame[] } | undefined;

  constructor(
    readonly stored: StoredTournament,
    readonly entrants: readonly Entrant[],
    /** By their IDs, from the oldest. */
    readonly games: Map<string, TournamentGame>,
  ) {}

  get id(): number {
    return this.stored.id;
  }

  /** Whether its games have a clock of minutes, so that only those who are here can play. */
  get isLive(): boolean {
    const control = this.stored.terms?.timeControl;
    return control !== undefined && !countsDays(control);
  }

  /** Best first. Whoever went before their first game is not in it. */
  get table(): readonly Row[] {
    return this.work().table;
  }

  /** Those who have not left, best first. */
  get players(): Row[] {
    return this.table.filter(({ status }) => status === 'in');
  }

  get unfinished(): readonly TournamentGame[] {
    return this.work().unfinished;
  }

  /** The first three places. */
  get podium(): Row[] {
    return this.table.filter(({ rank, points }) => rank <= 3 && points > 0);
  }

  rowOf(member: number): Row | undefined {
    return this.work().rows.get(member);
  }

  has(member: number): boolean {
    return this.rowOf(member)?.status === 'in';
  }

  private work(): NonNullable<Tournament['worked']> {
    if (this.worked) return this.worked;
    const rows = new Map<number, Row>();
    for (const entrant of this.entrants) {
      const [points, played] = [
        entrant.earlierPoints + (entrant.bye ? SCORES.won : 0),
        entrant.earlierPlayed,
      ];
      rows.set(entrant.member, { ...entrant, meetings: [], rank: 0, points, played, tieBreaks: [] });
    }
    const rowOf = (member: number): Row => rows.get(member) as Row;
    for (const game of this.games.values())
      game.players.forEach((member, seat) => {
        const { winner, players } = game;
        const score = winner === undefined ? undefined : SCORES[outcomeFor({ winner }, seat as Seat)];
        const row = rowOf(member);
        row.meetings.push({ game, opponent: players[1 - seat], started: seat === 0, score });
        row.points += score ?? 0;
        row.played += Number(score !== undefined);
      });
    for (const row of rows.values())
      row.tieBreaks = tieBreaksOf(this.stored.format).map((name) =>
        sum(
          row.meetings.map(({ score, opponent }) =>
            score === undefined ? 0 : TIE_BREAKS[name](score, rowOf(opponent).points),
          ),
        ),
      );
    const table = [...rows.values()]
      .filter(
        ({ status, played, points, meetings }) =>
          status === 'in' || played + points > 0 || meetings.some(({ game }) => !game.isOver),
      )
      .sort((a, b) => compare(a, b) || (this.stored.format === 'league' ? a.played - b.played : 0));
    table.forEach(
      (row, at) => (row.rank = at > 0 && compare(table[at - 1], row) === 0 ? table[at - 1].rank : at + 1),
    );
    return (this.worked = {
      rows,
      table,
      unfinished: [...this.games.values()].filter(({ isOver }) => !isOver),
    });
  }
}
