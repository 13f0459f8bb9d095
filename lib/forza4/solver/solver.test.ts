import { range, seededRandom } from '../../basics';
import { childrenOf, digitsOf, mirrored, quietPosition } from '../../dev/book/games';
import { openColumns, play, playDigits, type BoardName, type State } from '../rules';
import { Solver } from './solver';

const DRAWN_GRID = '333333341256111112222454462265415544665665';

const positions = (board: BoardName, count: number, discs: number): State[] =>
  range(count).map((seed) => quietPosition(board, discs, seededRandom(seed, discs)));

/** Every move is tried to the end of the game, by the rules alone. */
function minimax(state: State, known = new Map<string, number>()): number {
  if (state.winner !== null) return Math.ceil(state.moves.length / 2) - 22;
  if (state.turn === null) return 0;
  const key = state.columns.join('/');
  const score = known.get(key) ?? Math.max(...childrenOf(state).map((child) => 0 - minimax(child, known)));
  known.set(key, score);
  return score;
}

/**
 * The score that the columns imply. The search prunes by rules that look far ahead; if one were
 * unsound, a position's score would sooner or later disagree with those of its moves.
 */
const bestColumnScore = (solver: Solver, state: State): number =>
  Math.max(...solver.columnScores(state).filter((score) => score !== null));

const solver = new Solver({ book: false });

describe.each(['6x7', '7x6'] as const)('on %s', (board) => {
  test('every column of late positions scores as in a plain minimax', () => {
    for (const state of [...positions(board, 4, 30), ...positions(board, 40, 33)]) {
      const known = new Map<string, number>();
      const expected = state.columns.map((_, column) =>
        openColumns(state).includes(column) ? 0 - minimax(play(state, column), known) : null,
      );
      expect([digitsOf(state), solver.columnScores(state)]).toEqual([digitsOf(state), expected]);
      expect(solver.score(state)).toBe(minimax(state, known));
    }
  });

  test('a middle game scores as its best column does, and as its mirror image', () => {
    for (const state of range(10).flatMap((more) => positions(board, 8, 16 + more))) {
      const score = solver.score(state);
      expect([digitsOf(state), bestColumnScore(solver, state)]).toEqual([digitsOf(state), score]);
      expect(solver.score(mirrored(state))).toBe(score);
    }
  });

  test('a column achieves its own score and no more', () => {
    const unprepared = new Solver({ book: false, tableBytes: 2 ** 20 });
    for (const state of positions(board, 10, 20)) {
      solver.columnScores(state).forEach((score, column) => {
        if (score === null) return;
        expect(unprepared.achieves(state, column, score)).toBe(true);
        expect(unprepared.achieves(state, column, score + 1)).toBe(false);
      });
    }
  });

  test('a table far too small changes no score', () => {
    const cramped = new Solver({ book: false, tableBytes: 1 });
    for (const state of positions(board, 10, 15)) expect(cramped.score(state)).toBe(solver.score(state));
  });
});

test('a win in one, a won game and a full grid need no search', () => {
  const fresh = new Solver({ book: false, tableBytes: 1 });
  expect(fresh.score(playDigits('6x7', '121212'))).toBe(18);
  expect(fresh.score(playDigits('6x7', '1212121'))).toBe(-18);
  expect(fresh.score(playDigits('6x7', DRAWN_GRID))).toBe(0);
  expect(fresh.columnScores(playDigits('6x7', DRAWN_GRID))).toEqual(range(6).map(() => null));
  expect(fresh.nodes).toBe(0);
});

// A refactoring leaves these counts alone. A change to the search or its network should lower them.
test.each([
  ['6x7', 203595],
  ['7x6', 280661],
] as const)('fixed positions on %s take %i nodes, even after the other grid', (board, nodes) => {
  const fresh = new Solver({ book: false });
  fresh.score(positions(board === '6x7' ? '7x6' : '6x7', 1, 14)[0]);
  for (const state of positions(board, 20, 13)) fresh.score(state);
  expect(fresh.nodes).toBe(nodes);
});
