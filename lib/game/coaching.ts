import type { Text, Wording } from '../basics';
import type { Explanation, LineStep, Remark } from './coach';
import type { Match } from './match';
import type { GameTypes } from './rules';

/** What a move leads to with best play. `moves` counts the winner's own. */
export type Prospect =
  { readonly result: 'draw' } | { readonly result: 'win' | 'loss'; readonly moves: number };

/** What the explorer needs of a game whose coach is exact. The brain gives the `likelyMoves`, which are compared with `===`. */
export interface Exploring<G extends GameTypes> {
  mostMoves(setup: G['setup']): number;
  prospect(state: G['state'], advice: G['advice'], move: G['move']): Prospect;
  /**
   * How a game went on from this position, if it came there by any order of moves or in a mirror. That is two moves
   * if the position is its own mirror image. It is asked of every game in a record, so it must be quick.
   */
  movesFrom(state: G['state'], setup: G['setup'], written: readonly string[]): G['move'][];
}

/** How the coach's remarks are put into words and pictures. */
export interface Coaching<G extends GameTypes> {
  /** Paragraphs on the review's marks, for its help screen. */
  readonly legend: readonly Text[];
  /** A short name for each reason that the coach gives. */
  readonly reasons: Readonly<Record<string, Text>>;
  /** For a coach that estimates: a loss in words, and the warning that goes with it. */
  readonly estimate?: { loss(amount: number): Text; readonly caveat: Text };
  /** The game's own columns of `analyze`. */
  readonly headings: readonly Wording[];
  cells(remark: Remark<G>, played: number): Wording[];
  /** A move as the coach's sentences call it. */
  nameMove(state: G['state'], move: G['move']): string;
  /** The same beside a board, where a game has easier words that are less exact. */
  describeMove?(move: G['move']): Text;
  /** What those sentences call the side to move, if that is not the player's name. */
  nameMover?(state: G['state']): Text;
  /** Tells some moves that start from the position of `match`. */
  narrate(match: Match<G>, moves: readonly G['move'][]): LineStep<G>[];
  /** What the final position shows about how the game was won, with the reason that has a lesson on it. */
  howWon(match: Match<G>): { readonly explanation: Explanation<G>; readonly reason?: string } | null;
  /** How much praise a move without a grade deserves; 0 for none. */
  merit(remark: Remark<G>, before: G['state'], after: G['state']): number;
  /** What a player can see without looking ahead, which a hint shows first. */
  threats?(state: G['state']): Explanation<G> | null;
  readonly explorer?: Exploring<G>;
  /** One character under the graph, for a move that led to `state` and did something of note. */
  mark?(state: G['state']): string | undefined;
}
