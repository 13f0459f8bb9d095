// What a file in lessons/ holds. docs/contributing/forza4-coach.md says how to write one.
import type { Text } from '../../basics';
import type { Lesson } from '../../game';
import type { BoardName } from '../rules';
import type { Forza4 } from '../types';

/** What a slide's text says about a position. The course's test proves each claim. Lists are separated by spaces. */
export interface Claims {
  /** With perfect play. */
  readonly winner?: 'green' | 'yellow' | 'nobody';
  /** The moves that the side to move needs to win, or a number that is too few. */
  readonly winsIn?: number;
  readonly cannotWinIn?: number;
  /** All of a colour's threats, from the left and from the bottom, as in `b1 f1`. */
  readonly greenThreats?: string;
  readonly yellowThreats?: string;
  /** All the columns of a kind, as in `2 5`. A safe column does not let the opponent make four at once. */
  readonly winningColumns?: string;
  readonly drawingColumns?: string;
  readonly losingColumns?: string;
  readonly bestColumns?: string;
  readonly safeColumns?: string;
  readonly unsafeColumns?: string;
  /** Those with an odd number of empty cells. */
  readonly oddColumns?: string;
  /** How many cells can be filled before someone has to play under a threat. */
  readonly safeCells?: number;
  /** Whose rows the slide's marked cells are on. */
  readonly ownedBy?: 'green' | 'yellow';
  /** Whether answering in the same column is sure to get the slide's fours. */
  readonly followUpWins?: boolean;
}

export interface SlideFile {
  /** Without it, the slide is shown on every grid of its lesson. */
  readonly board?: BoardName;
  readonly text: Text;
  /** Column digits, as in `4453`: the position, and then the moves that are shown one by one. */
  readonly moves: string;
  readonly play?: string;
  /** As in `b1 f1`. */
  readonly cells?: string;
  /** Each by its two ends, as in `b1-e1 c4-f1`. */
  readonly fours?: string;
  /** About the position before `play`, and the one after it. */
  readonly start?: Claims;
  readonly end?: Claims;
}

export interface LessonFile extends Omit<Lesson<Forza4>, 'slides' | 'exercises'> {
  readonly slides: readonly SlideFile[];
  /** Puzzle IDs. The lesson belongs to the grids that are named here. */
  readonly exercises: Partial<Record<BoardName, readonly string[]>>;
}
