// What a file in lessons/ holds. docs/contributing/xtetris-puzzles.md says how to write one.
import type { Text } from '../../basics';

export interface DrawnPosition {
  /** The rows, top first, with `.` for an empty cell. In versus the opponent's row follows, after spaces. */
  readonly picture: readonly string[];
  /** A letter for each piece, as in `IIO`. */
  readonly stock: string;
  readonly scores?: readonly number[];
}

export interface SlideFile extends DrawnPosition {
  readonly text: Text;
  /** As in `O 0 7; L 3 9`: the moves that are made already, and those that are then shown one by one. */
  readonly moves?: string;
  readonly play?: string;
  /** Columns and rows from 1, as in `10,1 10,2`. */
  readonly cells?: string;
  /** What the text claims about the position before `play`, and after it. course.test.ts lists the keys, and proves each. */
  readonly start?: object;
  readonly end?: object;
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
