// The faults that need no search. They are shown on every key while the player aims.
import { present, range, type Text } from '../../basics';
import { isAmong, type Seat } from '../../game';
import { columnHeight, filledCells, overflows, WIDTH, type Field } from '../field';
import type { Cell, Move } from '../pieces';
import { ATTACK_ROWS, LARGEST_CLEAR, preview, rowsLeft, type Drop, type State } from '../rules';
import type { Line, Turn } from './line';
import { faultText as text, type Reason } from './text';

/** What is wrong with a move. Its cells are on the field as it was before the move. */
export interface Fault {
  readonly reason: Reason;
  /** Follows "This drop", and has no full stop: "covers 2 cells". */
  readonly phrase: Text;
  readonly cells: readonly Cell[];
  /** How many moves of the line, from the faulty one, must be shown to see the fault. The default is 1. */
  readonly shownBy?: number;
}

/** A column is a well when at least this many rows lack nothing else. */
const SHALLOWEST_WELL = 2;

/** The open cells that end up under the piece, unless the rows that it clears open them again. */
export function coveredCells(field: Field, { cells, completed }: Drop): Cell[] {
  const staying = cells.filter(([, y]) => !completed.includes(y));
  return [...new Set(staying.map(([x]) => x))].flatMap((column) => {
    const underside = Math.min(...cells.filter(([x]) => x === column).map(([, y]) => y));
    const top = columnHeight(field, column);
    return range(underside - top).map((n): Cell => [column, top + n]);
  });
}

function blockedWell(field: Field, covered: readonly Cell[]): Fault | null {
  const cells = covered.filter(([, y]) => filledCells([field[y]]) === WIDTH - 1);
  if (cells.length < SHALLOWEST_WELL) return null;
  return { reason: 'blocks-well', phrase: text.blocksWell(cells[0][0]), cells };
}

/** An I that clears fewer than four rows when none is spare. Solo only: in versus, using it up may be the purpose. */
function wastedI(state: State, { move, cells, completed }: Drop): Fault | null {
  if (state.setup.mode !== 'solo' || move.piece !== 'I' || completed.length === LARGEST_CLEAR) return null;
  const needed = Math.floor(rowsLeft(state) / LARGEST_CLEAR);
  return state.stock.I > needed ? null : { reason: 'wastes-i', phrase: text.wastesI, cells };
}

/**
 * Whether the drop starts a stack above the rows that an attack inverts, and leaves those rows at most half full.
 * Inverting them would then bring them nearer to full, so the cells that it covers are no fault.
 */
export function liftsStack({ setup, fields, stock }: State, drop: Drop): boolean {
  const field = fields[drop.seat];
  const canBeAttacked = setup.mode === 'versus' && stock.I + stock.J + stock.L > 1;
  const covered = coveredCells(field, drop);
  return (
    canBeAttacked &&
    covered.length >= ATTACK_ROWS &&
    covered.every(([, y]) => y < LARGEST_CLEAR) &&
    drop.cells.every(([, y]) => y >= ATTACK_ROWS) &&
    field.slice(0, ATTACK_ROWS).every((row) => filledCells([row]) <= WIDTH / 2)
  );
}

/** The faults of a drop that fits, the worst first. */
export function visibleFaults(state: State, drop: Drop): Fault[] {
  const field = state.fields[drop.seat];
  const cells = coveredCells(field, drop);
  const covers: Fault = { reason: 'covers-holes', phrase: text.covers(cells.length), cells };
  const leavesHoles = cells.length > 0 && !liftsStack(state, drop);
  return present(blockedWell(field, cells), leavesHoles && covers, wastedI(state, drop));
}

/** The worst visible fault of `move` on the field of `seat`. An overflow has none, since it has its own warning. */
export function visibleFault(state: State, seat: Seat, move: Move): Fault | null {
  const drop = preview(state, seat, move);
  return overflows(drop.cells) ? null : (visibleFaults(state, drop).at(0) ?? null);
}

/** The turn that starts a tower (see `liftsStack`): the first, or the player's next if it rests on the first piece. */
export function towerIn({ first, own }: Line): Turn | undefined {
  const restsOnFirst = ({ cells }: Turn): boolean => cells.some(([x, y]) => isAmong(first.cells, [x, y - 1]));
  return own
    .slice(0, 2)
    .find((turn) => liftsStack(turn.before, turn) && (turn === first || restsOnFirst(turn)));
}
