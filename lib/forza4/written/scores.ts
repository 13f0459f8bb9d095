// What `solve` prints after a game: one score, or one for each column. A remark may stand in their place.
import { BOARDS } from '../rules';
import { isClosingRemark } from './remarks';

const HIGHEST_SCORE = 21;
const COUNTS: readonly number[] = [1, ...Object.values(BOARDS).map(({ width }) => width)];

const isScore = (word: string): boolean =>
  /^[-+]?\d\d?$/.test(word) && Math.abs(Number(word)) <= HIGHEST_SCORE;

/** Among the scores of the columns, `x` stands for a full one. */
export const mayBeScores = (words: readonly string[]): boolean =>
  COUNTS.includes(words.length) && words.every((word) => isScore(word) || (word === 'x' && words.length > 1));

export interface ScoredGame {
  readonly digits: string;
  /** Null stands for a full column, or for a remark. */
  readonly scores: readonly (number | null)[];
  /** Whether the scores could as well be columns of a grid that is `width` wide. */
  mayBeMoves(width: number): boolean;
}

/** Splits a line that has the form of `solve`'s output. */
export function splitOutput(line: string): ScoredGame | undefined {
  const words = line.trim().split(/[^\S\n]+/);
  // Only for the empty grid does a line of output begin with a space.
  const isEmptyGrid = /^ \S/.test(line) && mayBeScores(words);
  const [digits, ...rest] = isEmptyGrid ? ['', ...words] : words;
  if (!/^[1-9]*$/.test(digits) || !mayBeScores(rest)) return undefined;
  return {
    digits,
    scores: rest.map((word) => (word === 'x' ? null : Number(word))),
    mayBeMoves: (width) => new RegExp(`^[1-${width}]+$`).test(rest.join('')),
  };
}

/** Splits a line of `solve`'s input. Every such line is meant as a game, so even one move may have a remark. */
export function splitScores(line: string): ScoredGame | undefined {
  const [, digits, remark] = /^\s*([1-9]+)(\s.*)$/.exec(line) ?? [];
  const hasRemark = digits !== undefined && /\p{L}/u.test(remark) && isClosingRemark(remark);
  return hasRemark ? { digits, scores: [null], mayBeMoves: () => false } : splitOutput(line);
}
