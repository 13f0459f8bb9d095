import type { Text } from '../basics';
import type { Cell } from './coach';
import type { GameTypes } from './rules';

/** A few sentences beside a board, on which some moves are then played. */
export interface Slide<G extends GameTypes> {
  readonly text: Text;
  readonly setup: G['setup'];
  /** The moves that lead to the position, as text. */
  readonly moves: readonly string[];
  /** The moves that are shown one by one. */
  readonly play: readonly string[];
  /** Marked once those have been played. */
  readonly cells: readonly Cell[];
  readonly lines?: readonly (readonly Cell[])[];
}

export interface Lesson<G extends GameTypes> {
  readonly id: string;
  readonly title: Text;
  /** Null if there are no endless puzzles for it. */
  readonly theme: string | null;
  /** The coach's reasons that this lesson teaches to avoid. */
  readonly reasons: readonly string[];
  readonly slides: readonly Slide<G>[];
  /** Puzzle IDs, the easiest first. */
  readonly exercises: readonly string[];
}
