import { range } from '../../basics';
import { opponent, type Explanation, type Remark } from '../../game';
import { firstAttack, isAmong, lineOf } from '../coach/line';
import { EMPTY, HEIGHT, landing, overflows, type Field } from '../field';
import type { Move } from '../move';
import { CELLS_PER_PIECE } from '../pieces';
import type { Drop, State } from '../rules';
import type { XTetris } from '../types';
import type { Playfield } from './playfield';

export function drawMarks(playfield: Playfield, field: Field, { cells }: Explanation<XTetris>): void {
  for (const [x, y] of cells)
    playfield.put([[x, y]], (field[y]?.[x] ?? EMPTY) === EMPTY ? 'marked' : 'markedFull');
}

/** A cell has room for one digit and a space. */
const MOST_NUMBERED = 9;

/** Each piece where it would be if no row went away meanwhile. The pieces of each field are numbered from 1. */
export function drawContinuation(
  playfields: readonly Playfield[],
  from: State,
  moves: readonly Move[],
): void {
  if (moves.length === 0) return;
  const { own, theirs } = lineOf(from, moves);
  for (const [turns, others] of [
    [own, theirs],
    [theirs, own],
  ]) {
    // After an attack, the field on the screen is no longer the one that the pieces fall on.
    const attack = firstAttack(others);
    if (attack) playfields[opponent(attack.seat)].markChanging(range(attack.inverted), 'bad');
    let shownAt = range(HEIGHT + CELLS_PER_PIECE * moves.length);
    for (const { seat, move, cells, completed, number, wait } of turns.slice(0, MOST_NUMBERED)) {
      if (attack && number > attack.number) break;
      playfields[seat].putNumbered(
        cells.map(([x, y]) => [x, shownAt[y]]),
        wait + 1,
        move.piece,
      );
      shownAt = shownAt.filter((_, y) => !completed.includes(y));
    }
  }
}

/**
 * On the fields as they were before it: the piece that was played, and either the play that shows its fault or
 * the ghost of a better move.
 */
export function drawCriticism(
  playfields: readonly Playfield[],
  before: State,
  played: Drop,
  { best, explanation }: Remark<XTetris>,
): void {
  const playfield = playfields[played.seat];
  const field = before.fields[played.seat];
  const { continuation } = explanation;
  const ghost = continuation.length > 0 ? [] : landing(field, best[0]);
  if (continuation.length > 0) drawContinuation(playfields, before, [played.move, ...continuation]);
  playfield.put(ghost, 'advised', best[0].piece);
  // Marks on the whole of the ghost would only hide it.
  if (!ghost.every((cell) => isAmong(explanation.cells, cell))) drawMarks(playfield, field, explanation);
  if (overflows(played.cells)) return playfield.putOverflow(played.cells);
  for (const cell of played.cells)
    playfield.put([cell], isAmong(ghost, cell) ? 'shared' : 'latest', played.move.piece);
}
