import { insist } from '../../basics';
import { formatTerms, parseTerms, type GameTypes, type Terms } from '../../game';
import { CLUB_LIMITS } from '../limits';
import { clubText as text } from '../text';
import type { Database } from './database';
import type { GameOf } from './games';

/** Stands for the member to whom a challenge goes, if whoever likes may take it. */
export const ANYONE = 0;

export interface Challenge {
  /** Members' IDs. The challenger is player 1. */
  readonly from: number;
  readonly to: number;
  readonly game: string;
  readonly terms: Terms<GameTypes>;
}

/** The open challenges: at most one from each member to each other one. */
export class Challenges {
  constructor(
    private readonly db: Database,
    private readonly gameOf: GameOf,
  ) {}

  /** Those that a member, or `ANYONE`, has sent or received, from the oldest. */
  of(member: number): Challenge[] {
    const rows = this.db.all<{ challenger: number; challenged: number; game: string; flags: string }>(
      'SELECT * FROM challenges WHERE challenger = ?1 OR challenged = ?1 ORDER BY rowid',
      member,
    );
    return rows.map(({ challenger, challenged, game, flags }) => ({
      from: challenger,
      to: challenged,
      game,
      terms: parseTerms(this.gameOf(game), JSON.parse(flags), 2),
    }));
  }

  /** Replaces any earlier challenge from the same challenger to the same member. */
  add({ from, to, game, terms }: Challenge): void {
    const others = this.of(from).filter((other) => other.from === from && other.to !== to);
    insist(
      others.length < CLUB_LIMITS.challengesOfMember,
      text.tooManyChallenges(CLUB_LIMITS.challengesOfMember),
    );
    const flags = JSON.stringify(formatTerms(this.gameOf(game), terms));
    this.db.run('REPLACE INTO challenges VALUES (?, ?, ?, ?)', [from, to, game, flags]);
  }

  remove({ from, to }: Challenge): void {
    this.db.run('DELETE FROM challenges WHERE challenger = ? AND challenged = ?', [from, to]);
  }
}
