// What a file in lessons/ holds. docs/contributing/xtetris-puzzles.md says how to write one.
import type { Text } from '../../basics/text';
import type { Ending } from '../rules';

export interface DrawnPosition {
  /** The rows, top first, with `.` for an empty cell. In versus the opponent's row follows, after spaces. */
  readonly picture: readonly string[];
  /** A letter for each piece, as in `IIO`. */
  readonly stock: string;
  readonly scores?: readonly number[];
}

/** What a slide's text says about a position. The course's test proves each claim. Pairs start with the player. */
export interface Claims {
  /** Scored since the drawn position. */
  readonly points?: readonly number[];
  readonly ending?: Ending;
  /** How many rows the last move inverted. */
  readonly inverted?: number;
  /** How many cells of the player's field are filled. */
  readonly filled?: number;
  /** All the player's holes, written as a slide's `cells`. */
  readonly holes?: string;
  /** All the pieces that would leave a hole wherever they fell. */
  readonly withoutPlace?: string;
  /** For each field, all the pieces in stock that would complete three rows or more. */
  readonly attackers?: readonly string[];
  /** Solo, by a full search. */
  readonly bestScore?: number;
  readonly canEmpty?: boolean;
  /** Versus, by a full search: whether the player wins against the best defence. */
  readonly wins?: boolean;
  /** All the pieces with which a win, or in solo the best score, can start. */
  readonly firstPieces?: string;
}

export interface SlideFile extends DrawnPosition {
  readonly text: Text;
  /** As in `O 0 7; L 3 9`: the moves that are made already, and those that are then shown one by one. */
  readonly moves?: string;
  readonly play?: string;
  /** Columns and rows from 1, as in `10,1 10,2`. */
  readonly cells?: string;
  /** About the position before `play`, and the one after it. */
  readonly start?: Claims;
  readonly end?: Claims;
}

export interface ExerciseFile extends DrawnPosition {
  readonly goal: string;
  readonly par?: number;
  readonly level: number;
}

export interface LessonFile {
  readonly id: string;
  readonly title: Text;
  readonly theme: string | null;
  readonly reasons: readonly string[];
  readonly slides: readonly SlideFile[];
  readonly exercises: readonly ExerciseFile[];
}
