import type { Random, Text } from '../basics';
import type { GameTypes } from './rules';

/** Column and row, from 0 at the bottom left. */
export type Cell = readonly [number, number];

export const isAmong = (cells: readonly Cell[], [x, y]: Cell): boolean =>
  cells.some((cell) => cell[0] === x && cell[1] === y);

/** Cells as players and scripts count them. */
export const countedFromOne = (cells: readonly Cell[] = []): Cell[] => cells.map(([x, y]) => [x + 1, y + 1]);

/** The grades of a bad move, from the costliest. */
export const GRADES = ['blunder', 'mistake', 'slip'] as const;
export type Grade = (typeof GRADES)[number];

export const gradeFor = (cost: number): Grade =>
  cost >= 0.35 ? 'blunder' : cost >= 0.15 ? 'mistake' : 'slip';

/** A sentence about a position, and what to draw on the board to show that it is true. */
export interface Explanation<G extends GameTypes> {
  readonly sentence: Text;
  readonly cells: readonly Cell[];
  /** How play would go on. After a move that is being judged, it starts with the reply. */
  readonly continuation: readonly G['move'][];
  /** Rows of cells to draw, such as the fours on which a win rests. */
  readonly lines?: readonly (readonly Cell[])[];
}

export const explanation = <G extends GameTypes>(
  sentence: Text,
  cells: readonly Cell[] = [],
  continuation: readonly G['move'][] = [],
): Explanation<G> => ({ sentence, cells, continuation });

/** One or more moves of a line, and what to say and mark once they are played. */
export interface LineStep<G extends GameTypes> {
  readonly moves: readonly G['move'][];
  readonly explanation: Explanation<G>;
}

/** The coach's judgement of one move. */
export interface Remark<G extends GameTypes> {
  /** Null for a move that is as good as the best, or nearly. */
  readonly grade: Grade | null;
  /** The name of the fault for scripts, such as `missed-block`; null without a grade. */
  readonly reason: string | null;
  readonly explanation: Explanation<G>;
  readonly best: readonly G['move'][];
  /** What the move gave up, in the game's own unit; 0 or more. */
  readonly loss: number;
  /** The better move and what follows from it, from the position before the move. */
  readonly missed?: Explanation<G>;
  /** Whether the fault is to have passed over that line, rather than what the move allows. */
  readonly isMissedWin?: boolean;
  /** Easier words, for a player who could not have found the better move, or who is rated `below` what the usual ones need. */
  readonly simpler?: Partial<
    Pick<Remark<G>, 'reason' | 'explanation' | 'missed' | 'best' | 'isMissedWin' | 'advice' | 'isMinor'>
  > & {
    readonly below?: number;
  };
  /** What to do next time. */
  readonly advice?: Text;
  /** Whether the mover would have lost against perfect play, whatever the move. */
  readonly wasLost?: boolean;
  /** Not worth a player's time: it costs too little, or the coach has nothing to show for it. */
  readonly isMinor?: boolean;
  /** How much the move lowered the mover's expected result in a game between people, from 0 to 1. */
  readonly cost: number;
  /** The first seat's expected result after the move: 1 is a sure win, and 0 a sure loss. */
  readonly chances: number;
  /** Whether the mover had a win before the move, and has none after it. */
  readonly threwWin: boolean;
  /** The rating from which a player would probably have found a better move. Only a graded move has it. */
  readonly difficulty?: number;
  /** The game's own keys of `analyze --json`. */
  readonly details: object;
}

export interface LikelyMove<G extends GameTypes> {
  readonly move: G['move'];
  readonly chance: number;
}

/** Runs in the CPU's thread. */
export interface Coach<G extends GameTypes> {
  review(state: G['state'], move: G['move'], random: Random): Remark<G>;
  /** Why a hinted move is good. */
  explain(state: G['state'], move: G['move'], random: Random): Explanation<G>;
  /** The best play from here, as far as it is worth showing. */
  bestPlay(state: G['state'], random: Random): G['move'][];
  /** Each legal move, with the chance that a person of this rating plays it. Only a game with an explorer lists them. */
  likelyMoves?(state: G['state'], rating: number): LikelyMove<G>[];
}
