import type { Random, Text } from '../basics';
import type { Explanation } from './coach';
import type { GameTypes } from './rules';

export const PUZZLE_LEVELS = 5;

export interface Goal {
  /** One of the game's own, such as `win` or `clear`. */
  readonly kind: string;
  readonly level: number;
  /** The number that the goal names, if any: the moves to win in, or par. */
  readonly target?: number;
  /** What the puzzle teaches, in the coach's words. */
  readonly theme?: string;
}

export interface Puzzle<G extends GameTypes> {
  readonly setup: G['setup'];
  /** The moves that led to the position, as text. */
  readonly moves: readonly string[];
  readonly goal: Goal;
}

export type PuzzleStatus = 'open' | 'solved' | 'failed';

export interface Verdict<G extends GameTypes> {
  readonly status: PuzzleStatus;
  /** Why the last move fails, or what the solution's theme was. */
  readonly explanation?: Explanation<G>;
  /** If an earlier move than the last was at fault: how many of the tried moves an undo keeps. */
  readonly retryFrom?: number;
}

export interface DailyFacts {
  readonly day: string;
  readonly par: number;
  readonly streak: number;
  readonly helped: boolean;
}

/** How a game writes its puzzles. It searches nothing, so it runs on the main thread. */
export interface PuzzleNotation<G extends GameTypes> {
  formatId(puzzle: Puzzle<G>): string;
  /** Throws a `Refusal` if the ID is mistyped, cut off or the other game's. */
  parseId(id: string): Puzzle<G>;
  /** `tried` is how many moves have been made in it, for a goal that counts them. */
  describeGoal(puzzle: Puzzle<G>, tried?: number): Text;
  /** The key of `target` in line mode's JSON. */
  readonly targetKey: string;
  /** The names of the themes that have an endless supply of puzzles. */
  readonly themes: Readonly<Record<string, Text>>;
  /** The lowest and the highest level that a theme has. The maker gives any level from one to the other. */
  levelsOf(theme: string): readonly [number, number];
  /** The themes of a timed run's first puzzles, which are easier than the usual ones of level 1. */
  readonly easiestThemes?: readonly string[];
  /** For a game that has a daily game: one line to paste to friends, which gives no move away. */
  describeDailyResult?(state: G['state'], facts: DailyFacts): Text;
}

/** Runs in the CPU's thread. `tried` are the moves played since the puzzle's start, by both sides. */
export interface PuzzleMaker<G extends GameTypes> {
  /** `setup` is that of a new game, and gives the grid. */
  makePuzzle(level: number, setup: G['setup'], random: Random): Puzzle<G>;
  /** The same for one of the notation's themes, at the nearest level that the theme has. */
  makeThemedPuzzle(theme: string, level: number, setup: G['setup'], random: Random): Puzzle<G>;
  /** The position after `moves`, in which the player went wrong, as a puzzle with an ID. An old record lacks the `mistake`. */
  puzzleFromMistake(
    setup: G['setup'],
    moves: readonly string[],
    mistake: string | null,
    random: Random,
  ): Puzzle<G> | null;
  /** A whole game to be played for par. */
  makeDailyGame?(random: Random): Puzzle<G>;
  /** Whether the goal is true of the position, since an ID may come from anywhere. */
  isSound(puzzle: Puzzle<G>): boolean;
  judgeTry(puzzle: Puzzle<G>, tried: readonly G['move'][]): Verdict<G>;
  /** The rest of a right answer to an open puzzle, with the best defence. */
  solution(puzzle: Puzzle<G>, tried: readonly G['move'][]): G['move'][];
  /** Hints, from the vaguest to the most direct. None gives the whole move. */
  nudges(puzzle: Puzzle<G>, tried: readonly G['move'][]): Explanation<G>[];
}
