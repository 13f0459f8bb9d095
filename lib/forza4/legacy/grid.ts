import { range } from '../../basics/numbers';
import { legacyText as text } from './text';
import { colorOfMove, GREEN, play, start, YELLOW, type Column, type State } from '../rules';
import { BOARD, HEIGHT, WIDTH, WIN_MARK } from './layout';
import { faultAt, type Line } from './lines';

/** Each column's discs, bottom first: colours, or the win mark. */
export type Stacks = readonly (readonly number[])[];

const EMPTY_GAME = start({ board: BOARD, first: 0 });

export function parseGrid(line: Line, digits: string): Stacks {
  const stray = [...digits].find((digit) => !['0', `${GREEN}`, `${YELLOW}`, `${WIN_MARK}`].includes(digit));
  if (stray) throw faultAt(line, text.badCell(stray));
  if (digits.length !== WIDTH * HEIGHT) throw faultAt(line, text.cellCount(digits.length, WIDTH * HEIGHT));
  return range(WIDTH).map((x) => {
    const cells = range(HEIGHT).map((y) => Number(digits[(HEIGHT - 1 - y) * WIDTH + x]));
    const stack = cells.slice(0, cells.findLastIndex((cell) => cell !== 0) + 1);
    if (stack.includes(0)) throw faultAt(line, text.floating(x + 1));
    return stack;
  });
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
export function resolveDiscs(line: Line, marked: Stacks, listed: Stacks): Stacks {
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

/** A legal game that reaches `stacks`, following `preferred` where it can, or null if there is none. */
export function rebuildMoves(stacks: Stacks, preferred: readonly Column[]): readonly Column[] | null {
  const total = stacks.flat().length;
  // The heights tell the whole position, since every disc's colour is given.
  const deadEnds = new Set<string>();
  const extend = (state: State): readonly Column[] | null => {
    const played = state.moves.length;
    if (played === total) return state.moves;
    const heights = state.columns.map(({ length }) => length);
    if (state.turn === null || deadEnds.has(heights.join(''))) return null;
    for (const column of new Set([preferred[played] ?? 0, ...range(WIDTH)])) {
      const moves = stacks[column][heights[column]] === colorOfMove(played) && extend(play(state, column));
      if (moves) return moves;
    }
    deadEnds.add(heights.join(''));
    return null;
  };
  return extend(EMPTY_GAME);
}
