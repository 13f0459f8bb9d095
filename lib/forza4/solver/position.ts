import { BOARDS, colorOfMove, type Column, type State } from '../rules';

/** The kernel's form of a position: sets of cells, column after column, each with a spare bit on top. */
export interface Position {
  /** The discs of the side to move. */
  readonly own: bigint;
  readonly filled: bigint;
}

const cellBit = ({ board }: State, column: Column, row: number): bigint =>
  1n << BigInt(column * (BOARDS[board].height + 1) + row);

export function positionOf(state: State): Position {
  const mover = colorOfMove(state.moves.length);
  let own = 0n;
  let filled = 0n;
  state.columns.forEach((discs, column) =>
    discs.forEach((color, row) => {
      filled |= cellBit(state, column, row);
      if (color === mover) own |= cellBit(state, column, row);
    }),
  );
  return { own, filled };
}
