import { haveAllMoved, playerNumber, stateOf } from '../../game';
import { endKeys, type EndKeys } from '../../saves';
import type { Database } from './database';
import type { StoredClubGame } from './games';

export interface Ending extends EndKeys {
  readonly id: string;
  readonly game: string;
  readonly players: readonly string[];
  readonly winner: number | null;
  /** Set if it ended before both had moved. */
  readonly unplayed?: true;
}

/** Something that has ended for a member, as line mode prints it. */
export type Notice =
  | { readonly ended: Ending }
  | { readonly declined: 'challenge'; readonly by: string }
  | { readonly leagueEnded: string };

/** Notices are stored with the action that causes them, and kept until they have reached their member. */
export class Notices {
  constructor(private readonly db: Database) {}

  add(member: number, notice: Notice): void {
    this.db.run('INSERT INTO notices (member, notice) VALUES (?, ?)', [member, JSON.stringify(notice)]);
  }

  /** Tells both players how their game has ended. */
  addEnding({ match, players }: StoredClubGame): void {
    const names = match.players.map(({ name }) => name);
    const winner = playerNumber(stateOf(match).winner);
    const ended = {
      id: match.id,
      game: match.rules.id,
      players: names,
      winner,
      ...endKeys(match.end),
      unplayed: haveAllMoved(match) ? undefined : (true as const),
    };
    for (const member of players) this.add(member, { ended });
  }

  /** Those after the one with the ID `after`, from the oldest. */
  of(member: number, after = 0): { id: number; notice: Notice }[] {
    return this.db
      .all<{ id: number; notice: string }>('SELECT * FROM notices WHERE member = ? AND id > ? ORDER BY id', [
        member,
        after,
      ])
      .map(({ id, notice }) => ({ id, notice: JSON.parse(notice) }));
  }

  remove(ids: readonly number[]): void {
    this.db.run('DELETE FROM notices WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
  }
}
