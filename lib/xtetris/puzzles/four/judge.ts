// The goal `four`: clear the bottom four rows at once, with no hole in them and no smaller clear first.
import { join, plural, range, t, type Text } from '../../../basics';
import { explanation, type Cell, type Explanation } from '../../../game';
import { adviceText, coachText, faultText } from '../../coach/text';
import { holesIn } from '../../coach/visible';
import { predictBest } from '../../cpu/brain';
import { FULL_ROW } from '../../cpu/stack';
import { CELLS_PER_PIECE, type Move } from '../../pieces';
import { kindsIn, LARGEST_CLEAR, pieceCounts, piecesLeft, type Drop, type State } from '../../rules';
import type { XTetris } from '../../types';
import { moveHints, type Judge } from '../judge';
import { cellsOf, MOST_PIECES, rowsOf, stateIn } from '../position';
import { walledColumns } from '../solo/position';
import { cellsMissing, cellWithoutPiece, fourRowLine, openColumns } from './search';

const text = {
  hint: (column: number): Text =>
    t(
      `Leave column ${column + 1} open for an I, and fill the four rows beside it.`,
      `Lascia libera la colonna ${column + 1} per una I, e riempi le quattro righe accanto.`,
    ),
  solved: t('Four rows with one I: 12 points.', 'Quattro righe con una sola I: 12 punti.'),
  noRoom: t('The field has no room left.', "Nel campo non c'è più posto."),
  noWell: t(
    'No column is open down to the floor now, so the I has no well.',
    'Ora nessuna colonna è libera fino in fondo: la I non ha un pozzo.',
  ),
  tooFew: (missing: number, cells: number): Text =>
    t(
      `Too much is above row 4. The rows still lack ${missing} cells, and your pieces have only ${cells}.`,
      `Hai messo troppo sopra la riga 4. Mancano ancora ${missing} caselle, e i tuoi pezzi ne hanno solo ${cells}.`,
    ),
  walledOff: (cells: number): Text =>
    t(
      `A gap of ${plural(cells, 'cell', 'cells')} is walled off. Each piece fills 4, and you have none to spare.`,
      `Resta isolato un vuoto di ${plural(cells, 'casella', 'caselle')}. Ogni pezzo ne riempie 4, e non ne hai d'avanzo.`,
    ),
  noPiece: (column: number): Text =>
    t(
      `One I must wait for the well, and no other piece fits the gap in column ${column + 1}.`,
      `Una I deve aspettare il pozzo, e nessun altro pezzo entra nel vuoto in colonna ${column + 1}.`,
    ),
  noFit: (pieces: string): Text =>
    t(
      `One I must wait for the well, and the rest (${pieces}) cannot fill these gaps.`,
      `Una I deve aspettare il pozzo, e il resto (${pieces}) non riempie questi vuoti.`,
    ),
};

/** The most nodes for a search: many times what our exercises need. */
const NODES = 20_000;

const holesOf = ({ fields }: State): Cell[] => holesIn(fields[0]).filter(([, y]) => y < LARGEST_CLEAR);

/** The moves that reach the goal: none if it is out of reach, and null if the search could not tell. */
const lineFrom = (state: State): Move[] | null =>
  state.turn === null || state.last?.completed.length || holesOf(state).length > 0
    ? []
    : fourRowLine(rowsOf(state.fields[0]), pieceCounts(state.stock), NODES);

const blame = (phrase: Text, advice: Text, cells?: readonly Cell[]): Explanation<XTetris> =>
  explanation(join([coachText.thisDrop(phrase), advice], ' '), cells);

/** Why the goal is out of reach after `drop`: the simplest reason that is true. */
function fault(state: State, drop: Drop): Explanation<XTetris> {
  const { stock, ending } = state;
  const [rows, holes, cleared] = [rowsOf(state.fields[0]), holesOf(state), drop.completed.length];
  if (ending === 'overflow' || ending === 'stuck') return explanation(text.noRoom);
  if (cleared > 0) return blame(faultText.clearsEarly(cleared, LARGEST_CLEAR), adviceText.wait);
  if (holes.length > 0) return blame(faultText.makesHoles(holes.length), adviceText.noHoles, holes);
  if (stock.I === 0) return blame(faultText.wastesI, adviceText.waitForFour, drop.cells);
  if (openColumns(rows).length === 0) return explanation(text.noWell, drop.cells);

  const [missing, cells] = [cellsMissing(rows), CELLS_PER_PIECE * piecesLeft(stock)];
  const tooHigh = cellsOf(rows).filter(([, y]) => y >= LARGEST_CLEAR);
  if (cells < missing) return explanation(text.tooFew(missing, cells), tooHigh);
  const gapsIn = (columns: number): Cell[] =>
    cellsOf(range(LARGEST_CLEAR).map((y) => columns & ~(rows[y] ?? 0)));
  const toFill = { spare: cells - missing, usable: (1 << LARGEST_CLEAR) - 1, exact: cells === missing };
  const walled = gapsIn(walledColumns(rows, toFill));
  if (walled.length > 0) return explanation(text.walledOff(walled.length), walled);
  const cell = cellWithoutPiece(rows, pieceCounts(stock));
  if (cell) return explanation(text.noPiece(cell[0]), gapsIn(1 << cell[0]));
  const others = { ...stock, I: stock.I - 1 };
  const letters = kindsIn(others).flatMap((piece) => range(others[piece]).map(() => piece));
  return explanation(text.noFit(letters.join('')), gapsIn(FULL_ROW ^ (1 << openColumns(rows)[0])));
}

export const fourJudge: Judge = {
  isSound(puzzle) {
    const state = stateIn(puzzle);
    const isSmall = puzzle.setup.mode === 'solo' && piecesLeft(state.stock) <= MOST_PIECES;
    const isPlain = !rowsOf(state.fields[0]).includes(FULL_ROW) && puzzle.moves.length === 0;
    return isSmall && isPlain && Boolean(lineFrom(state)?.length);
  },
  judgeTry(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    const { last } = state;
    if (last?.completed.length === LARGEST_CLEAR)
      return { status: 'solved', explanation: explanation(text.solved) };
    if (!last || lineFrom(state)?.length !== 0) return { status: 'open' };
    return { status: 'failed', explanation: fault(state, last) };
  },
  solution(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    return lineFrom(state) ?? [predictBest(state).move];
  },
  nudges(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    const line = lineFrom(state) ?? [];
    const column = line.at(-1)?.column;
    if (column === undefined) return [];
    const well = range(LARGEST_CLEAR).map((y): Cell => [column, y]);
    return [explanation(text.hint(column), well), ...moveHints(state, line)];
  },
};
