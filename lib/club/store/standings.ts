import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Seat } from '../../game';
import { NEW_RATING, outcomeFor, ratingAfter, SCORES, type Rating } from '../../profile';
import type { Database } from './database';

export interface Standing extends Rating {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export const NEW_STANDING: Standing = { ...NEW_RATING, won: 0, drawn: 0, lost: 0 };

/** Few enough games to rate in about a millisecond. */
const GAMES_AT_ONCE = 100;

const standingsAfter = (before: readonly Standing[], winner: number | null): Standing[] =>
  before.map((own, seat) => {
    const outcome = outcomeFor({ winner }, seat as Seat);
    return { ...own, ...ratingAfter(own, before[1 - seat], SCORES[outcome]), [outcome]: own[outcome] + 1 };
  });

/** The ratings that the rated games of each season give. */
export class Standings {
  /** The present one. The first is 1. */
  season: number;

  constructor(private readonly db: Database) {
    this.season = db.get<{ season: number }>('SELECT season FROM club')?.season ?? 1;
  }

  of(game: string, member: number): Standing {
    const sql = 'SELECT * FROM standings WHERE season = ? AND game = ? AND member = ?';
    return this.db.get(sql, [this.season, game, member]) ?? NEW_STANDING;
  }

  /** Of those who have played, by their IDs. */
  all(game: string, season = this.season): Map<number, Standing> {
    const sql = 'SELECT * FROM standings WHERE season = ? AND game = ?';
    return new Map(
      this.db.all<Standing & { member: number }>(sql, [season, game]).map((row) => [row.member, row]),
    );
  }

  set(game: string, member: number, standing: Standing, season = this.season): void {
    const { rating, deviation, volatility, won, drawn, lost } = standing;
    const values = [season, game, member, rating, deviation, volatility, won, drawn, lost];
    this.db.run('REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', values);
  }

  count(game: string, players: readonly number[], winner: number | null): void {
    const before = players.map((member) => this.of(game, member));
    standingsAfter(before, winner).forEach((after, seat) => this.set(game, players[seat], after));
  }

  startSeason(): void {
    this.db.run('UPDATE club SET season = season + 1');
    this.db.afterCommit(() => this.season++);
  }

  /**
   * Rates a season's games again, a few at a time, as if those in `changed` did or did not count. Resolves to the function
   * that stores the outcome. That first rates any games that have ended meanwhile, so call it in the ruling's transaction.
   */
  async recount(game: string, season: number, changed: ReadonlyMap<string, boolean>): Promise<() => void> {
    const standings = new Map<number, Standing>();
    let last = 0;
    const rateMore = (): boolean => {
      const rows = this.db.all<
        Record<'ending' | 'player1' | 'player2' | 'counts', number> & { id: string; winner: number | null }
      >(
        `SELECT id, ending, player1, player2, winner, game = ? AND season = ? AND rated AND ruling IS NULL AS counts
         FROM games WHERE ending > ? ORDER BY ending LIMIT ?`,
        [game, season, last, GAMES_AT_ONCE],
      );
      for (const { player1, player2, winner } of rows.filter(({ id, counts }) => changed.get(id) ?? counts)) {
        const before = [player1, player2].map((member) => standings.get(member) ?? NEW_STANDING);
        const [first, second] = standingsAfter(before, winner);
        standings.set(player1, first).set(player2, second);
      }
      last = rows.at(-1)?.ending ?? last;
      return rows.length === GAMES_AT_ONCE;
    };
    while (rateMore()) await nextTurn();
    return () => {
      while (rateMore());
      this.db.run('DELETE FROM standings WHERE season = ? AND game = ?', [season, game]);
      for (const [member, standing] of standings) this.set(game, member, standing, season);
    };
  }
}
