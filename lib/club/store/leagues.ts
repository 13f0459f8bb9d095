import type { Seat } from '../../game';
import { outcomeFor, SCORES } from '../../profile';
import type { Database } from './database';

export interface Entrant {
  readonly member: number;
  points: number;
  played: number;
}

export interface League {
  readonly id: number;
  readonly game: string;
  readonly isRunning: boolean;
}

/** The leagues, whose tables follow from their stored games. */
export class Leagues {
  constructor(private readonly db: Database) {}

  get latest(): League | undefined {
    const row = this.db.get<{ id: number; game: string }>(
      'SELECT * FROM tournaments ORDER BY id DESC LIMIT 1',
    );
    return row && { ...row, isRunning: this.isRunning(row.id) };
  }

  isRunning(id: number): boolean {
    const sql = "SELECT 1 FROM games WHERE tournament = ? AND status IN ('waiting', 'running') LIMIT 1";
    return this.db.get(sql, id) !== undefined;
  }

  /** Returns the league's ID. */
  add(game: string, entrants: readonly Entrant[]): number {
    const id = this.db.run('INSERT INTO tournaments (game) VALUES (?)', game);
    for (const { member, points, played } of entrants)
      this.db.run('INSERT INTO entrants VALUES (?, ?, ?, ?)', [id, member, points, played]);
    return id;
  }

  /** Most points first. On equal points, the member with fewer games comes first. */
  table(id: number): Entrant[] {
    const entrants = this.db.all<Entrant>(
      'SELECT member, earlier_points AS points, earlier_played AS played FROM entrants WHERE tournament = ? ORDER BY rowid',
      id,
    );
    const byMember = new Map(entrants.map((entrant) => [entrant.member, entrant]));
    const games = this.db.all<{ player1: number; player2: number; winner: number | null }>(
      "SELECT player1, player2, winner FROM games WHERE tournament = ? AND status = 'over'",
      id,
    );
    for (const game of games)
      [game.player1, game.player2].forEach((member, seat) => {
        const entrant = byMember.get(member) as Entrant;
        entrant.points += SCORES[outcomeFor(game, seat as Seat)];
        entrant.played++;
      });
    return entrants.sort((a, b) => b.points - a.points || a.played - b.played);
  }
}
