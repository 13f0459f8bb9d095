import { range } from '../../basics/numbers';
import type { Goal } from '../../game/puzzle';
import { seededRandom } from '../../basics/random';
import { wrap } from '../../terminal/drawing/glyphs';
import { prospect } from '../coach/judge';
import { chooseMove } from '../cpu/brain';
import { urgentColumns } from '../cpu/lookahead';
import { BOARD_NAMES, openColumns, play, playDigits, type BoardName } from '../rules';
import { Solver } from '../solver/solver';
import { LEVELS } from './levels';
import { createPuzzleMaker } from './maker';
import { notation } from './notation';
import { puzzleAt, startOf } from './position';

/** The first gives a `hold` from level 2 on, and the second a `win`. */
const SEEDS = [2, 1];
const solver = new Solver({ book: true });
const maker = createPuzzleMaker(() => solver);
const make = (level: number, board: BoardName, seed: number, by = maker) =>
  by.makePuzzle(level, { board, first: 0 }, seededRandom(seed));
const set = (digits: string, goal: Omit<Goal, 'level'>) =>
  puzzleAt(playDigits('7x6', digits), { ...goal, level: 1 });

const WIN_IN_3 = set('7562332633227362771623776', { kind: 'win', target: 3 });

function expectFits(sentence?: Record<string, string>) {
  const lines = Object.values(sentence ?? {}).map((words) => wrap(words, 30).length);
  expect([sentence, lines.map((count) => count <= 3)]).toEqual([sentence, [true, true]]);
}

describe.each(BOARD_NAMES)('on %s', (board) => {
  test.each([1, 2, 3, 4, 5])('a puzzle of level %d has one key, after a mistake', (level) => {
    for (const puzzle of SEEDS.map((seed) => make(level, board, seed))) {
      const state = startOf(puzzle);
      const scores = solver.columnScores(state).map((score) => score ?? -Infinity);
      const needed = puzzle.goal.kind === 'win' ? 1 : 0;
      const [key, ...others] = openColumns(state).sort((a, b) => scores[b] - scores[a]);
      expect(Math.sign(scores[key])).toBe(needed);
      expect(others.length).toBeGreaterThan(1);
      expect(scores[others[0]]).toBeLessThan(needed);
      expect(urgentColumns(state)).toEqual([]);
      expect(solver.score(startOf({ ...puzzle, moves: puzzle.moves.slice(0, -1) }))).toBeGreaterThan(-needed);

      const { win, hold = [0, 0] } = LEVELS[level - 1];
      const [fewest, most] = needed ? win : hold;
      const outlook = prospect(scores[needed ? key : others[0]], state.moves.length);
      const moves = outlook.result === 'draw' ? 0 : outlook.moves;
      expect(range(most + 1).slice(fewest)).toContain(moves);
      expect(puzzle.goal.target).toBe(needed ? moves : undefined);

      expect(maker.isSound(puzzle)).toBe(true);
      expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
      const solution = maker.solution(puzzle, []);
      expect([solution[0], solution.length]).toEqual([key, 2 * (puzzle.goal.target ?? 1) - 1]);
      const verdict = maker.judgeTry(puzzle, solution);
      expect(verdict.status).toBe('solved');
      for (const { sentence } of maker.nudges(puzzle, [])) expectFits(sentence);
      expectFits(verdict.explanation?.sentence);
      for (const wrong of others) {
        const { status, explanation } = maker.judgeTry(puzzle, [wrong]);
        expect(status).toBe('failed');
        expectFits(explanation?.sentence);
        const end = explanation?.continuation.reduce(play, play(state, wrong));
        const claimsLoss = !/win is gone|only a draw/.test(explanation?.sentence.en);
        expect(end?.winner).toBe(scores[wrong] < 0 && claimsLoss ? 1 : null);
        if (scores[wrong] < 0) expect(explanation?.sentence.en).not.toContain('draw');
      }
    }
  });

  test.each([
    [4, 'medium'],
    [5, 'hard'],
  ] as const)('the key of level %d is missed by %s, whatever its seed', (level, cpu) => {
    for (const puzzle of SEEDS.map((seed) => make(level, board, seed))) {
      const choices = range(4).map((seed) => chooseMove(startOf(puzzle), cpu, seededRandom(seed)));
      expect(choices).not.toContain(maker.solution(puzzle, [])[0]);
    }
  });

  test("a seed gives the same puzzle whatever the solver's table holds", () => {
    const bare = new Solver({ book: false, tableBytes: 16 * 2 ** 20 });
    for (const level of [2, 5]) {
      expect(
        make(
          level,
          board,
          2,
          createPuzzleMaker(() => bare),
        ),
      ).toEqual(make(level, board, 2));
    }
  });
});

test('the slowest win is accepted, with a hint at every step', () => {
  const puzzle = WIN_IN_3;
  const tried: number[] = [];
  for (let state = startOf(puzzle); state.turn !== null; state = tried.reduce(play, startOf(puzzle))) {
    expect(maker.judgeTry(puzzle, tried).status).toBe('open');
    const scores = solver.columnScores(state).map((score) => score ?? 0);
    const slowest = scores.indexOf(Math.min(...scores.filter((score) => score > 0)));
    if (state.turn === 0) expect(maker.nudges(puzzle, tried).length).toBeGreaterThan(0);
    tried.push(state.turn === 0 ? slowest : maker.solution(puzzle, tried)[0]);
  }
  expect(maker.judgeTry(puzzle, tried).status).toBe('solved');
  expect(tried.length).toBeGreaterThan(maker.solution(puzzle, []).length);
});

test('a mistake is mended by any move that keeps the result', () => {
  const puzzle = set('4455', { kind: 'keep' });
  const solves = (column: number) => maker.judgeTry(puzzle, [column]).status === 'solved';
  expect(maker.isSound(puzzle)).toBe(true);
  expect(range(7).map(solves)).toEqual(
    solver.columnScores(startOf(puzzle)).map((score) => Number(score) > 0),
  );
  expect(range(7).filter(solves).length).toBeGreaterThan(1);
  expect(maker.solution(puzzle, [])).toHaveLength(1);
});

test('a win in one is hinted at without its column, and missing it is refuted', () => {
  const puzzle = set('414141', { kind: 'keep' });
  expect(maker.nudges(puzzle, [])[0].sentence.en).toBe('Green can win with this move.');
  expect(maker.judgeTry(puzzle, [6])).toMatchObject({ status: 'failed', explanation: { continuation: [0] } });
});

test('a goal that is not true of its position is unsound', () => {
  expect(maker.isSound(WIN_IN_3)).toBe(true);
  const unsound = [
    set('4455', { kind: 'win', target: 2 }),
    set('4455', { kind: 'hold' }),
    set('44553', { kind: 'keep' }),
    { ...WIN_IN_3, goal: { ...WIN_IN_3.goal, target: 4 } },
  ];
  expect(unsound.filter(maker.isSound)).toEqual([]);
});
