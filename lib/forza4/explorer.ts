import type { Exploring } from '../game';
import { prospect } from './coach/judge';
import { BOARDS, colorOfMove, type Column, type State } from './rules';
import type { Forza4 } from './types';

/** Whether the first moves of a game put each disc where the position has one. Most games fail at once. */
function reaches(
  { columns, moves }: State,
  written: readonly string[],
  columnOf: (digit: string) => Column,
): boolean {
  const heights = columns.map(() => 0);
  return moves.every((_, index) => {
    const column = columnOf(written[index]);
    return columns[column]?.[heights[column]++] === colorOfMove(index);
  });
}

export const explorer: Exploring<Forza4> = {
  mostMoves: ({ board }) => BOARDS[board].width,
  prospect: ({ moves }, { scores }, column) => prospect(scores[column] ?? 0, moves.length),

  movesFrom(state, { board }, written) {
    const next = written[state.moves.length];
    if (board !== state.board || next === undefined) return [];
    const asPlayed = (digit: string): Column => Number(digit) - 1;
    const mirrored = (digit: string): Column => state.columns.length - Number(digit);
    return [asPlayed, mirrored].filter((way) => reaches(state, written, way)).map((way) => way(next));
  },
};
