import { range } from '../../core/numbers';

/** The move lists behind the two saves that the original's manual tests with. */
export const SAVE_MOVES = '3333333412561111122224544622654';
export const SAVE_PAR_MOVES = `${SAVE_MOVES}1554466566`;

/** Fills nine columns of four rows, and leaves the tenth for an upright I. */
export const FOUR_ROWS_READY = [
  'J 0 1',
  'I 1 4',
  'J 0 5',
  'Z 0 7',
  'O 0 2',
  'S 1 5',
  'T 3 8',
  'L 2 1',
  'T 2 6',
];

/** A ragged stack that clears nothing. */
export const RAGGED = ['L 0 1', 'S 0 4', 'T 0 7', 'O 0 1', 'J 2 4', 'Z 1 8', 'T 2 3', 'S 1 6', 'L 1 1'];

export const alternate = (first: readonly string[], second: readonly string[]): string[] =>
  range(first.length).flatMap((index) => [first[index], ...second.slice(index, index + 1)]);
