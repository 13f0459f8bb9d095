import { formatTerms, parseTerms, type GameTypes, type Terms } from '../../game';
import type { Database } from './database';
import { WINNER, type GameOf, type Ruling } from './games';

export const FORMATS = ['swiss', 'arena', 'league'] as const;
export type Format = (typeof FORMATS)[number];

/** What an organiser chooses. */
export interface Plan {
  readonly format: Format;
  readonly game: string;
  readonly title: string;
  /** Missing for a league of version 1, which made all its games at once, and makes no more. */
  readonly terms?: Terms<GameTypes>;
  /** A Swiss's rounds, or an arena's minutes. */
  readonly length: number;
}

export interface Stage {
  readonly status: 'open' | 'running' | 'over';
  readonly round: number;
  /** The club's time at which an arena ends, or the pause of a Swiss. Null while a round is played. */
  readonly due: number | null;
  /** The milliseconds that an organiser has added to the coming pause. */
  readonly pause: number;
}

export type StoredTournament = Plan & Stage & { readonly id: number; readonly madeAt: number };

export interface Entrant {
  readonly member: number;
  /** Whoever has `left` may join again. Whoever is `withdrawn` may not. */
  readonly status: 'in' | 'left' | 'withdrawn';
  readonly bye?: number;
  readonly earlierPoints: number;
  readonly earlierPlayed: number;
}

/** A game, as far as a table depends on it. */
export interface TournamentGame {
  readonly id: string;
  readonly round: number;
  readonly players: readonly [number, number];
  readonly isOver: boolean;
  /** 1, 2, or null for a draw. Missing if it has no result: it is unfinished, called off or void. */
  readonly winner?: number | null;
  readonly ruling: Ruling | null;
}

type GameRow = Pick<TournamentGame, 'id' | 'round' | 'ruling'> & {
  player1: number;
  player2: number;
  status: string;
  winner: number | null;
};

export class TournamentStore {
  constructor(
    private readonly db: Database,
    private readonly gameOf: GameOf,
  ) {}

  /** From the newest. */
  list(which: 'all' | 'unfinished' | number): StoredTournament[] {
    const rows = this.db.all<StoredTournament & { flags: string | null }>(
      `SELECT *, made_at AS madeAt FROM tournaments
       WHERE ?1 IN ('all', id) OR (?1 = 'unfinished' AND status <> 'over') ORDER BY id DESC`,
      which,
    );
    return rows.map(({ flags, ...row }) => ({
      ...row,
      terms: flags ? parseTerms(this.gameOf(row.game), JSON.parse(flags), 2) : undefined,
    }));
  }

  /** Returns its ID. */
  add({ format, game, title, terms, length }: Plan): number {
    const flags = terms ? JSON.stringify(formatTerms(this.gameOf(game), terms)) : null;
    const sql =
      'INSERT INTO tournaments (format, game, title, flags, length, made_at) VALUES (?, ?, ?, ?, ?, ?)';
    return this.db.run(sql, [format, game, title, flags, length, Date.now()]);
  }

  set(id: number, stage: Partial<Stage>): void {
    for (const [column, value] of Object.entries(stage))
      this.db.run(`UPDATE tournaments SET ${column} = ? WHERE id = ?`, [value, id]);
  }

  /** By their rating when they entered, the highest first. */
  entrants(id: number): Entrant[] {
    const rows = this.db.all<Entrant>(
      `SELECT member, status, bye, earlier_points AS earlierPoints, earlier_played AS earlierPlayed
       FROM entrants WHERE tournament = ? ORDER BY rating DESC, rowid`,
      id,
    );
    return rows.map((row) => ({ ...row, bye: row.bye ?? undefined }));
  }

  setEntrant(id: number, member: number, status: Entrant['status'], rating = 0): void {
    this.db.run(
      'INSERT INTO entrants (tournament, member, status, rating) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET status = ?3',
      [id, member, status, rating],
    );
  }

  setBye(id: number, member: number, round: number): void {
    this.db.run('UPDATE entrants SET bye = ? WHERE tournament = ? AND member = ?', [round, id, member]);
  }

  dropBye(id: number, round: number): void {
    this.db.run('UPDATE entrants SET bye = NULL WHERE tournament = ? AND bye = ?', [id, round]);
  }

  /** Those of a tournament from the oldest, or the one with this ID. */
  games(by: 'tournament' | 'id', value: number | string): TournamentGame[] {
    const rows = this.db.all<GameRow>(
      `SELECT id, coalesce(round, 1) AS round, player1, player2, status, ruling, ${WINNER} AS winner
       FROM games WHERE ${by} = ? ORDER BY rowid`,
      value,
    );
    return rows.map(({ id, round, player1, player2, status, ruling, winner }) => ({
      id,
      round,
      players: [player1, player2],
      isOver: status === 'over' || status === 'aborted',
      winner: (ruling ? ruling !== 'void' : status === 'over') ? winner : undefined,
      ruling,
    }));
  }
}
