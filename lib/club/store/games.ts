import { insist } from '../../basics';
import { haveAllMoved, isOver, playerNumber, stateOf } from '../../game';
import type { Game, GameTypes, Match, Seat } from '../../game';
import { resultLine } from '../../profile';
import { replayDocument, toGameData, type GameData } from '../../saves';
import { parseJsonObject } from '../../storage';
import { clubText as text } from '../text';
import type { Database } from './database';
import type { Members } from './members';
import type { Standings } from './standings';

export type AnyMatch = Match<GameTypes>;

/** Throws a `Refusal` if the club has no such game. */
export type GameOf = (id: string) => Game<GameTypes>;

export interface StoredClubGame {
  readonly match: AnyMatch;
  /** The members' IDs, by seat. */
  readonly players: readonly number[];
  readonly tournament?: number;
  /** Missing in a league, which has no rounds. */
  readonly round?: number;
  /** Set for a live game that has not begun, since its players are not both here and free. */
  readonly isWaiting?: boolean;
  /** The club's time at the last change. */
  readonly changed: number;
}

/** What an organiser has put in the place of a game's own result. */
export const RULINGS = ['1', '2', 'draw', 'void'] as const;
export type Ruling = (typeof RULINGS)[number];

export const rulingFor = (winner: number | null): Ruling =>
  winner === null ? 'draw' : winner === 1 ? '1' : '2';

/** SQL for the winner that counts. */
export const WINNER = "CASE coalesce(ruling, '') WHEN '' THEN winner WHEN '1' THEN 1 WHEN '2' THEN 2 END";

/** A game that is over, as the archive lists it. `winner` is that of the board. */
export interface FinishedGame {
  readonly id: string;
  readonly game: string;
  readonly player1: number;
  readonly player2: number;
  readonly tournament: number | null;
  readonly winner: number | null;
  readonly ruling: Ruling | null;
  readonly rated: number;
  readonly season: number;
  readonly endedAt: number;
  readonly moves: number;
}

export interface ArchiveQuery {
  readonly member?: number;
  readonly tournament?: number;
  /** The ID of the last game of the page before. */
  readonly before?: string;
}

const NEXT_ENDING = '(SELECT coalesce(max(ending), 0) + 1 FROM games WHERE ending IS NOT NULL)';
const FINISHED = `id, game, player1, player2, tournament, winner, ruling, rated, season, ending,
  ended_at AS endedAt, json_array_length(data, '$.moves') AS moves`;

interface Row {
  id: string;
  game: string;
  player1: number;
  player2: number;
  tournament: number | null;
  round: number | null;
  status: string;
  data: string;
  changed: number;
}

export const isRated = (match: AnyMatch): boolean =>
  haveAllMoved(match) && match.end?.cause !== 'aborted' && !match.policy.unrated;

const statusOf = ({ match, isWaiting }: StoredClubGame): string =>
  match.end?.cause === 'aborted' ? 'aborted' : isOver(match) ? 'over' : isWaiting ? 'waiting' : 'running';

export const withNames = (match: AnyMatch, names: readonly string[]): AnyMatch => ({
  ...match,
  players: match.players.map((player, seat) => ({ ...player, name: names[seat] })),
});

/** The stored games between members. They hold no names, since a member can be renamed or erased. */
export class Games {
  constructor(
    private readonly db: Database,
    private readonly gameOf: GameOf,
    private readonly members: Members,
    private readonly standings: Standings,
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

  isUnfinished(id: string): boolean {
    return (
      this.db.get("SELECT 1 FROM games WHERE id = ? AND status IN ('waiting', 'running')", id) !== undefined
    );
  }

  /** Throws a `Refusal` if there is no such game. */
  read(id: string): StoredClubGame {
    const row = this.db.get<Row>('SELECT * FROM games WHERE id = ?', id);
    insist(row, text.noSuchGame(id));
    const players = [row.player1, row.player2];
    const match = replayDocument(
      this.gameOf(row.game),
      parseJsonObject(row.data) as object as GameData,
      'en',
    );
    return {
      match: withNames(
        match,
        players.map((member) => this.members.get(member).name),
      ),
      players,
      round: row.round ?? undefined,
      tournament: row.tournament ?? undefined,
      isWaiting: row.status === 'waiting',
      changed: row.changed,
    };
  }

  /** Adds or changes a game. If it is over, its result is counted in the same transaction. */
  write(game: StoredClubGame, endedAt = Date.now()): void {
    this.db.transaction(() => {
      this.writeUncounted(game, endedAt, isRated(game.match));
      const { match, players } = game;
      if (statusOf(game) !== 'over' || !haveAllMoved(match)) return;
      if (isRated(match)) this.standings.count(match.rules.id, players, playerNumber(stateOf(match).winner));
      for (const seat of [0, 1] as const) this.addToRecord(game, seat, endedAt);
    });
  }

  writeUncounted(game: StoredClubGame, endedAt: number, rated: boolean): void {
    const { match, players, tournament = null, round = null, changed } = game;
    const [status, data] = [statusOf(game), JSON.stringify(toGameData(withNames(match, ['1', '2'])))];
    this.db.run(
      `INSERT INTO games (id, game, player1, player2, tournament, status, data, changed, round)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
       ON CONFLICT DO UPDATE SET tournament = ?5, status = ?6, data = ?7, changed = ?8`,
      [match.id, match.rules.id, ...players, tournament, status, data, changed, round],
    );
    if (status === 'over')
      this.db.run(
        `UPDATE games SET ended_at = ?, winner = ?, rated = ?, season = ?,
           ending = ${NEXT_ENDING}
         WHERE id = ?`,
        [endedAt, playerNumber(stateOf(match).winner), rated, this.standings.season, match.id],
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

  /** Missing unless it was played to its end or forfeited. */
  finishedGame(id: string): FinishedGame | undefined {
    return this.db.get(`SELECT ${FINISHED} FROM games WHERE id = ? AND status = 'over'`, id);
  }

  /** From the newest. A `count` of -1 gives all. */
  finished({ member, tournament, before = '' }: ArchiveQuery, count: number): FinishedGame[] {
    const part = (condition: string): string =>
      `SELECT ${FINISHED} FROM games WHERE ${condition} AND ${tournament ? 'tournament = ?2' : '?2 IS NULL'}
       AND ending < coalesce((SELECT ending FROM games WHERE id = ?3), 1e15)`;
    const parts = member ? `${part('player1 = ?1')} UNION ALL ${part('player2 = ?1')}` : part('?1 IS NULL');
    return this.db.all(`${parts} ORDER BY ending DESC LIMIT ?4`, [
      member ?? null,
      tournament ?? null,
      before,
      count,
    ]);
  }

  /** How the games between two members have ended for the first of them. */
  between(game: string, member: number, other: number): Record<'won' | 'drawn' | 'lost', number> {
    const part = (own: number): string =>
      `SELECT ${own} AS own, ${WINNER} AS winner FROM games WHERE player${own} = ?1 AND player${3 - own} = ?2
       AND game = ?3 AND ending IS NOT NULL AND ruling IS NOT 'void'`;
    const sql = `SELECT total(winner = own) AS won, total(winner IS NULL) AS drawn, total(winner <> own) AS lost
      FROM (${part(1)} UNION ALL ${part(2)})`;
    return this.db.get(sql, [member, other, game]) as Record<'won' | 'drawn' | 'lost', number>;
  }

  setRuling(id: string, ruling: Ruling | null): void {
    this.db.run('UPDATE games SET ruling = ? WHERE id = ?', [ruling, id]);
    // A game that was called off and is given a result goes into the archive with it.
    this.db.run(
      `UPDATE games SET status = 'over', winner = ${WINNER}, rated = 0, ended_at = ?, season = ?, ending = ${NEXT_ENDING}
       WHERE id = ? AND status = 'aborted' AND ruling <> 'void'`,
      [Date.now(), this.standings.season, id],
    );
  }

  /** Changes a member's name in the records of both players of each of their games. Returns whose records those are. */
  renameInRecords(member: number, name: string): number[] {
    return [0, 1].flatMap((seat) =>
      this.db
        .all<{ member: number }>(
          `UPDATE lines SET line = json_set(line, '$.players[${seat}].name', ?1)
           WHERE game IN (SELECT id FROM games WHERE player${seat + 1} = ?2 AND ending IS NOT NULL) RETURNING member`,
          [name, member],
        )
        .map((row) => row.member),
    );
  }
}
