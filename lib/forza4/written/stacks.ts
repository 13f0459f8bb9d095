// A position that is given by its discs alone, as in a drawn grid or an edited save.txt.
import { range, t, type Text } from '../../basics';
import { colorOfMove, play, start, type BoardName, type Column, type State } from '../rules';

/** Each column's cells, from the bottom to its highest disc. An empty cell is 0. */
export type Stacks = readonly (readonly number[])[];

export const UNREACHABLE = t(
  'no legal game reaches this grid',
  'nessuna partita regolare arriva a questa griglia',
);

/** `rows` come top row first. */
export const stacksIn = (rows: readonly (readonly number[])[]): Stacks =>
  rows[0].map((_, x) => {
    const cells = rows.map((row) => row[x]).reverse();
    return cells.slice(0, cells.findLastIndex((cell) => cell !== 0) + 1);
  });

/** The fault, if a disc is above an empty cell. */
export function floatingColumn(stacks: Stacks): Text | undefined {
  const column = stacks.findIndex((stack) => stack.includes(0)) + 1;
  if (column === 0) return undefined;
  return t(
    `a disc in column ${column} has nothing under it`,
    `una pedina nella colonna ${column} non ha nulla sotto`,
  );
}

/** A legal game that reaches `stacks`, following `preferred` where it can, or null if there is none. */
export function rebuildMoves(
  board: BoardName,
  stacks: Stacks,
  preferred: readonly Column[] = [],
): readonly Column[] | null {
  const total = stacks.flat().length;
  // Every disc's colour is given, so the column heights identify a position.
  const deadEnds = new Set<string>();
  const extend = (state: State): readonly Column[] | null => {
    const played = state.moves.length;
    if (played === total) return state.moves;
    const heights = state.columns.map(({ length }) => length);
    if (state.turn === null || deadEnds.has(heights.join(''))) return null;
    for (const column of new Set([preferred[played] ?? 0, ...range(stacks.length)])) {
      const moves = stacks[column][heights[column]] === colorOfMove(played) && extend(play(state, column));
      if (moves) return moves;
    }
    deadEnds.add(heights.join(''));
    return null;
  };
  return extend(start({ board, first: 0 }));
}
