import { haveAllMoved, playerNumber, stateOf } from '../../game';
import { endKeys, type EndKeys } from '../../saves';
import type { Database } from './database';
import type { Ruling, StoredClubGame } from './games';
import type { Members } from './members';

export interface Ending<Who = string> extends EndKeys {
  readonly id: string;
  readonly game: string;
  readonly players: readonly Who[];
  readonly winner: number | null;
  /** Set if it ended before both had moved. */
  readonly unplayed?: true;
}

/** Something that has ended for a member, as line mode prints it. It is stored with members' IDs in the place of names. */
export type Notice<Who = string> =
  | { readonly ended: Ending<Who> }
  | { readonly declined: 'challenge'; readonly by: Who }
  | { readonly ruled: string; readonly ruling: Ruling; readonly players: readonly Who[] }
  | { readonly tournamentEnded: string }
  | { readonly youAre: 'renamed' | 'promoted' };

export const endingOf = ({ match, players }: StoredClubGame): Ending<number> => ({
  id: match.id,
  game: match.rules.id,
  players,
  winner: playerNumber(stateOf(match).winner),
  ...endKeys(match.end),
  unplayed: haveAllMoved(match) ? undefined : true,
});

/** Notices are stored with the action that causes them, and kept until they have reached their member. */
export class Notices {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
  ) {}

  add(member: number, notice: Notice<number>): void {
    this.db.run('INSERT INTO notices (member, notice) VALUES (?, ?)', [member, JSON.stringify(notice)]);
  }

  /** Tells both players how their game has ended. */
  addEnding(game: StoredClubGame): void {
    for (const member of game.players) this.add(member, { ended: endingOf(game) });
  }

  /** Those after the one with the ID `after`, from the oldest. */
  of(member: number, after = 0): { id: number; notice: Notice }[] {
    const nameOf = (id: number): string => this.members.get(id).name;
    const named = (key: string, value: number & number[]): unknown =>
      key === 'by' ? nameOf(value) : key === 'players' ? value.map(nameOf) : value;
    return this.db
      .all<{ id: number; notice: string }>('SELECT * FROM notices WHERE member = ? AND id > ? ORDER BY id', [
        member,
        after,
      ])
      .map(({ id, notice }) => ({ id, notice: JSON.parse(notice, named) }));
  }

  remove(ids: readonly number[]): void {
    this.db.run('DELETE FROM notices WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
  }
}
