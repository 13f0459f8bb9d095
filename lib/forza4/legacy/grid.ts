import { range } from '../../basics';
import { colorOfMove, GREEN, play, start, YELLOW, type Column } from '../rules';
import { floatingColumn, stacksIn, type Stacks } from '../written/stacks';
import { BOARD, HEIGHT, WIDTH, WIN_MARK } from './layout';
import { faultAt, type SourceLine } from './lines';
import { legacyText as text } from './text';

const EMPTY_GAME = start({ board: BOARD, first: 0 });

/** The stacks may hold the win mark besides colours. */
export function parseGrid(line: SourceLine, digits: string): Stacks {
  const stray = [...digits].find((digit) => !['0', `${GREEN}`, `${YELLOW}`, `${WIN_MARK}`].includes(digit));
  if (stray) throw faultAt(line, text.badCell(stray));
  if (digits.length !== WIDTH * HEIGHT) throw faultAt(line, text.cellCount(digits.length, WIDTH * HEIGHT));
  const stacks = stacksIn(
    range(HEIGHT).map((y) => [...digits.slice(y * WIDTH, (y + 1) * WIDTH)].map(Number)),
  );
  const floating = floatingColumn(stacks);
  if (floating) throw faultAt(line, floating);
  return stacks;
}

/** The columns of a move list, oldest first, as far as it makes sense. */
export function parseMoveList(digits: string): Column[] {
  const heights = range(WIDTH).map(() => 0);
  const columns: Column[] = [];
  for (let end = digits.length; end >= 2; end -= 2) {
    const [rowFromTop, column] = [...digits.slice(end - 2, end)].map(Number);
    if (rowFromTop !== HEIGHT - 1 - heights[column]) break;
    heights[column]++;
    columns.push(column);
  }
  return columns;
}

export const stacksOf = (moves: readonly Column[]): Stacks =>
  range(WIDTH).map((x) => moves.flatMap((column, index) => (column === x ? [colorOfMove(index)] : [])));

const count = (stacks: Stacks, color: number): number =>
  stacks.flat().filter((cell) => cell === color).length;

const isBalanced = (stacks: Stacks): boolean => [0, 1].includes(count(stacks, GREEN) - count(stacks, YELLOW));

/** A win mark is the disc that the move list puts there; failing that, the colour that the counts need. */
export function resolveDiscs(line: SourceLine, marked: Stacks, listed: Stacks): Stacks {
  const candidates = [GREEN, YELLOW].map((guess) =>
    marked.map((stack, x) => stack.map((cell, y) => (cell === WIN_MARK ? (listed[x][y] ?? guess) : cell))),
  );
  const stacks = candidates.find(isBalanced);
  if (!stacks) throw faultAt(line, text.counts(count(candidates[0], GREEN), count(candidates[0], YELLOW)));
  return stacks;
}

/** `moves`, up to the one that ends the game. */
export const untilGameEnds = (moves: readonly Column[]): readonly Column[] =>
  moves.reduce((state, column) => (state.turn === null ? state : play(state, column)), EMPTY_GAME).moves;
