import { insist } from '../../basics';
import { haveAllMoved, isOver, playerNumber, stateOf } from '../../game';
import type { Game, GameTypes, Match, Seat } from '../../game';
import { NEW_RATING, outcomeFor, ratingAfter, resultLine, SCORES, type Rating } from '../../profile';
import { replayDocument, toGameData, type GameData } from '../../saves';
import { parseJsonObject } from '../../storage';
import { clubText as text } from '../text';
import type { Database } from './database';

export type AnyMatch = Match<GameTypes>;

/** Throws a `Refusal` if the club has no such game. */
export type GameOf = (id: string) => Game<GameTypes>;

export interface StoredClubGame {
  readonly match: AnyMatch;
  /** The members' IDs, by seat. */
  readonly players: readonly number[];
  readonly tournament?: number;
  /** Set for a live game that has not begun, since its players are not both here and free. */
  readonly isWaiting?: boolean;
  /** The club's time at the last change. */
  readonly changed: number;
}

export interface Standing extends Rating {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export const NEW_STANDING: Standing = { ...NEW_RATING, won: 0, drawn: 0, lost: 0 };

interface Row {
  id: string;
  game: string;
  player1: number;
  player2: number;
  tournament: number | null;
  status: string;
  data: string;
  changed: number;
}

export const isRated = (match: AnyMatch): boolean =>
  haveAllMoved(match) && match.end?.cause !== 'aborted' && !match.policy.unrated;

const statusOf = ({ match, isWaiting }: StoredClubGame): string =>
  match.end?.cause === 'aborted' ? 'aborted' : isOver(match) ? 'over' : isWaiting ? 'waiting' : 'running';

/** The stored games between members, and the standings that follow from them. */
export class Games {
  constructor(
    private readonly db: Database,
    private readonly gameOf: GameOf,
  ) {}

  get unfinishedIds(): string[] {
    const sql = "SELECT id FROM games WHERE status IN ('waiting', 'running') ORDER BY +rowid";
    return this.db.all<Row>(sql).map(({ id }) => id);
  }

  newId(): string {
    this.db.run('UPDATE club SET last_game = last_game + 1');
    return String(this.db.get<{ id: number }>('SELECT last_game AS id FROM club')?.id);
  }

  has(id: string): boolean {
    return this.db.get('SELECT 1 FROM games WHERE id = ?', id) !== undefined;
  }

  /** Throws a `Refusal` if there is no such game. */
  read(id: string): StoredClubGame {
    const row = this.db.get<Row>('SELECT * FROM games WHERE id = ?', id);
    insist(row, text.noSuchGame(id));
    return {
      match: replayDocument(this.gameOf(row.game), parseJsonObject(row.data) as object as GameData, 'en'),
      players: [row.player1, row.player2],
      tournament: row.tournament ?? undefined,
      isWaiting: row.status === 'waiting',
      changed: row.changed,
    };
  }

  /** Adds or changes a game. If it is over, its result is counted in the same transaction. */
  write(game: StoredClubGame, endedAt = Date.now()): void {
    this.db.transaction(() => {
      this.writeUncounted(game, endedAt, isRated(game.match));
      if (!isOver(game.match) || !isRated(game.match)) return;
      this.rate(game);
      for (const seat of [0, 1] as const) this.addToRecord(game, seat, endedAt);
    });
  }

  writeUncounted(game: StoredClubGame, endedAt: number, rated: boolean): void {
    const { match, players, tournament = null, changed } = game;
    const [status, data] = [statusOf(game), JSON.stringify(toGameData(match))];
    this.db.run(
      `INSERT INTO games (id, game, player1, player2, tournament, status, data, changed)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
       ON CONFLICT DO UPDATE SET tournament = ?5, status = ?6, data = ?7, changed = ?8`,
      [match.id, match.rules.id, ...players, tournament, status, data, changed],
    );
    if (status === 'over')
      this.db.run(
        `UPDATE games SET ended_at = ?, winner = ?, rated = ?,
           ending = (SELECT coalesce(max(ending), 0) + 1 FROM games WHERE ending IS NOT NULL)
         WHERE id = ?`,
        [endedAt, playerNumber(stateOf(match).winner), rated, match.id],
      );
  }

  abortUnfinished(tournament: number): void {
    const sql =
      "UPDATE games SET status = 'aborted' WHERE tournament = ? AND status IN ('waiting', 'running')";
    this.db.run(sql, tournament);
  }

  /** A finished game goes into each player's own record too, for their statistics. */
  addToRecord({ match, players }: StoredClubGame, seat: Seat, endedAt: number): void {
    this.db.run('INSERT INTO lines (member, path, line, game) VALUES (?, ?, ?, ?)', [
      players[seat],
      `${match.rules.id}/results.jsonl`,
      resultLine(match, seat, endedAt),
      match.id,
    ]);
  }

  /** A member's last finished games, from the newest. */
  recent(member: number, count: number): Pick<Row, 'id' | 'game' | 'player1' | 'player2'>[] {
    const as = (player: string): string =>
      `SELECT id, game, player1, player2, ending FROM games WHERE ${player} = ?1 AND ending IS NOT NULL`;
    return this.db.all(`${as('player1')} UNION ALL ${as('player2')} ORDER BY ending DESC LIMIT ?2`, [
      member,
      count,
    ]);
  }

  standingOf(game: string, member: number): Standing {
    return (
      this.db.get('SELECT * FROM standings WHERE game = ? AND member = ?', [game, member]) ?? NEW_STANDING
    );
  }

  /** Of those who have played, by their IDs. */
  standings(game: string): Map<number, Standing> {
    const rows = this.db.all<Standing & { member: number }>('SELECT * FROM standings WHERE game = ?', game);
    return new Map(rows.map((row) => [row.member, row]));
  }

  setStanding(
    game: string,
    member: number,
    { rating, deviation, volatility, won, drawn, lost }: Standing,
  ): void {
    const values = [game, member, rating, deviation, volatility, won, drawn, lost];
    this.db.run('REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)', values);
  }

  private rate({ match, players }: StoredClubGame): void {
    const before = players.map((member) => this.standingOf(match.rules.id, member));
    const winner = playerNumber(stateOf(match).winner);
    before.forEach((own, seat) => {
      const outcome = outcomeFor({ winner }, seat as Seat);
      const rating = ratingAfter(own, before[1 - seat], SCORES[outcome]);
      this.setStanding(match.rules.id, players[seat], { ...own, ...rating, [outcome]: own[outcome] + 1 });
    });
  }
}
