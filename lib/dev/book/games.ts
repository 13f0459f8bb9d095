import { pick, type Random } from '../../basics';
import { formatMove, openColumns, play, start } from '../../forza4/rules';
import type { BoardName, Column, State } from '../../forza4/rules';

export const childrenOf = (state: State): State[] => openColumns(state).map((column) => play(state, column));

export const mirrorColumn = ({ columns }: State, column: Column): Column => columns.length - 1 - column;

export const mirrored = (state: State): State =>
  state.moves.map((column) => mirrorColumn(state, column)).reduce(play, start(state));

export const digitsOf = ({ moves }: State): string => moves.map(formatMove).join('');

/** Not over, and with no win in one. */
export const isQuiet = (state: State): boolean =>
  state.turn !== null && childrenOf(state).every(({ winner }) => winner === null);

/** A position after `length` random moves, none of which wins or gives a win away. */
export function quietPosition(board: BoardName, length: number, random: Random): State {
  let state = start({ board, first: 0 });
  while (state.moves.length < length) {
    const children = childrenOf(state).filter(isQuiet);
    state = children.length > 0 ? pick(random, children) : start(state);
  }
  return state;
}
