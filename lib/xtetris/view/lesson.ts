import type { Explanation, Remark } from '../../game/coach';
import { range } from '../../basics/numbers';
import { EMPTY, HEIGHT, landing, overflows, type Field } from '../field';
import type { Move } from '../move';
import { CELLS_PER_PIECE, type Cell } from '../pieces';
import { play, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import type { Well } from './well';

export function drawMarks(well: Well, field: Field, { cells }: Explanation<XTetris>): void {
  for (const [x, y] of cells)
    well.put([[x, y]], (field[y]?.[x] ?? EMPTY) === EMPTY ? 'marked' : 'markedFull');
}

/** Each piece where it would be if no row went away meanwhile. */
export function drawContinuation(wells: readonly Well[], from: State, moves: readonly Move[]): void {
  // For each field, where each of its rows is on the screen.
  const shownAt = wells.map(() => range(HEIGHT + CELLS_PER_PIECE * moves.length));
  let state = from;
  for (const [index, move] of moves.entries()) {
    state = play(state, move);
    if (!state.last) return;
    const { seat, cells, completed, inverted } = state.last;
    const shown = cells.map(([x, y]): Cell => [x, shownAt[seat][y]]);
    wells[seat].putNumbered(shown, index + 1, move.piece);
    shownAt[seat] = shownAt[seat].filter((_, y) => !completed.includes(y));
    // After an attack the fields on the screen are no longer those that the pieces fall on.
    if (inverted > 0) return;
  }
}

/** On the field as it was before both: the piece that was played, and the ghost of a better one. */
export function drawComparison(
  well: Well,
  before: State,
  played: Drop,
  { best, explanation }: Remark<XTetris>,
): void {
  const field = before.fields[played.seat];
  const ghost = landing(field, best[0]);
  const among = (cells: readonly Cell[], cell: Cell): boolean => cells.map(String).includes(String(cell));
  well.put(ghost, 'advised', best[0].piece);
  // Marks on the whole of either piece would only hide it.
  if (!ghost.every((cell) => among(explanation.cells, cell))) drawMarks(well, field, explanation);
  if (overflows(played.cells)) return well.putOverflow(played.cells);
  for (const cell of played.cells)
    well.put([cell], among(ghost, cell) ? 'shared' : 'latest', played.move.piece);
}
