import { range, seededRandom } from '../../basics';
import { cpu, playGame } from '../../dev/forza4/contest';
import { shareSolved } from '../../dev/forza4/puzzle-trials';
import type { Goal } from '../../game';
import { plainFault } from '../coach/explain';
import { prospect } from '../coach/judge';
import { ideaNames } from '../coach/text';
import { winOf } from '../coach/win';
import { urgentColumns } from '../cpu/lookahead';
import { BOARD_NAMES, formatMove, openColumns, play, playDigits, type BoardName } from '../rules';
import { Solver } from '../solver/solver';
import { puzzleAt, startOf } from './goals';
import { createPuzzleMaker } from './maker';
import { notation } from './notation';
import { LEVEL_RECIPES } from './recipes';

/** The first gives a `hold` from level 2 on, and the second a `win`. */
const SEEDS = [2, 1];
const solver = new Solver({ book: true });
const maker = createPuzzleMaker(() => solver);
const make = (level: number, board: BoardName, seed: number, by = maker) =>
  by.makePuzzle(level, { board, first: 0 }, seededRandom(seed));
const set = (digits: string, goal: Omit<Goal, 'level'>) =>
  puzzleAt(playDigits('7x6', digits), { ...goal, level: 1 });

const WIN_IN_3 = set('7562332633227362771623776', { kind: 'win', target: 3 });

describe.each(BOARD_NAMES)('on %s', (board) => {
  test.each([1, 2, 3, 4, 5])('a puzzle of level %d has one key and a theme', (level) => {
    for (const puzzle of SEEDS.map((seed) => make(level, board, seed))) {
      const state = startOf(puzzle);
      const scores = solver.columnScores(state).map((score) => score ?? -Infinity);
      const needed = puzzle.goal.kind === 'win' ? 1 : 0;
      const [key, ...others] = openColumns(state).sort((a, b) => scores[b] - scores[a]);
      expect(Math.sign(scores[key])).toBe(needed);
      expect(others.length).toBeGreaterThan(1);
      expect(scores[others[0]]).toBeLessThan(needed);
      expect(urgentColumns(state)).toEqual([]);

      expect(puzzle.goal.level).toBe(level);
      expect(Object.keys(ideaNames)).toContain(puzzle.goal.theme);
      const [fewest, most] = LEVEL_RECIPES[level - 1].length;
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
      for (const wrong of others) {
        const { status, explanation } = maker.judgeTry(puzzle, [wrong]);
        expect(status).toBe('failed');
        const end = explanation?.continuation.reduce(play, play(state, wrong));
        const claimsLoss = !/win is gone|only a draw|wastes/.test(explanation?.sentence.en);
        expect(end?.winner).toBe(scores[wrong] < 0 && claimsLoss ? 1 : null);
        if (scores[wrong] < 0) expect(explanation?.sentence.en).not.toContain('draw');
      }
    }
  });

  test.each(Object.keys(notation.themes))(
    'a puzzle on %s is about that, and its solution solves it',
    (theme) => {
      const puzzle = maker.makeThemedPuzzle(theme, 2, { board, first: 0 }, seededRandom(1));
      const state = startOf(puzzle);
      expect([puzzle.goal.theme, maker.isSound(puzzle)]).toEqual([theme, true]);
      expect(maker.judgeTry(puzzle, maker.solution(puzzle, [])).status).toBe('solved');
      const wrong = openColumns(state).filter(
        (column) => maker.judgeTry(puzzle, [column]).status === 'failed',
      );
      const reasons =
        puzzle.goal.kind === 'win'
          ? [winOf(solver, state).idea]
          : wrong.map((column) => plainFault(state, column)?.reason);
      expect(reasons).toContain(theme);
    },
  );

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
  const puzzle = set('4455', { kind: 'keep-win' });
  const solves = (column: number) => maker.judgeTry(puzzle, [column]).status === 'solved';
  expect(maker.isSound(puzzle)).toBe(true);
  expect(range(7).map(solves)).toEqual(
    solver.columnScores(startOf(puzzle)).map((score) => Number(score) > 0),
  );
  expect(range(7).filter(solves).length).toBeGreaterThan(1);
  expect(maker.solution(puzzle, [])).toHaveLength(1);
});

test('a win in one is hinted at without its column, and missing it is refuted', () => {
  const puzzle = set('414141', { kind: 'four' });
  expect(maker.nudges(puzzle, [])[0].sentence.en).toBe('Green can win with this move.');
  expect(maker.judgeTry(puzzle, [6])).toMatchObject({ status: 'failed', explanation: { continuation: [0] } });
});

test('a goal that is not true of its position is unsound', () => {
  expect(maker.isSound(WIN_IN_3)).toBe(true);
  const unsound = [
    set('4455', { kind: 'win', target: 2 }),
    set('4455', { kind: 'hold' }),
    set('44553', { kind: 'keep-win' }),
    set('4455', { kind: 'keep-draw' }),
    set('4455', { kind: 'four' }),
    set('4455', { kind: 'safe' }),
    { ...WIN_IN_3, goal: { ...WIN_IN_3.goal, target: 4 } },
  ];
  expect(unsound.filter(maker.isSound)).toEqual([]);
});

test.each([
  ['414141', { kind: 'four', theme: 'missed-win' }],
  ['4455', { kind: 'keep-win', theme: 'double-threat' }],
  ['3', { kind: 'keep-draw' }],
  ['414243', { kind: 'four' }],
  ['41424', { kind: 'safe', theme: 'missed-block' }],
])('the position %s before a mistake becomes a puzzle with an ID', (digits, goal) => {
  const puzzle = maker.puzzleFromMistake({ board: '7x6', first: 1 }, [...digits], seededRandom(0));
  if (!puzzle) throw new Error('No puzzle was made');
  expect(puzzle).toMatchObject({ moves: [...digits], goal });
  expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
  expect(maker.judgeTry(puzzle, maker.solution(puzzle, [])).status).toBe('solved');
});

test('a position in which every move loses alike makes no puzzle', () => {
  expect(maker.puzzleFromMistake({ board: '7x6', first: 0 }, [...'44553'], seededRandom(0))).toBeNull();
});

test('a player rated 1200 solves fewer puzzles as the level rises, and one rated 1700 solves more', () => {
  const [easy, middle, hard] = [2, 3, 5].map((level) => range(3).map((seed) => make(level, '6x7', seed)));
  expect(shareSolved(easy, 1200, 6)).toBeGreaterThan(shareSolved(middle, 1200, 6));
  expect(shareSolved(middle, 1200, 6)).toBeGreaterThan(shareSolved(hard, 1200, 6));
  expect(shareSolved(middle, 1700, 6)).toBeGreaterThan(shareSolved(middle, 1200, 6));
});

test('in any late position, every try at a mistake is judged and explained, and a hint is ready', () => {
  for (const seed of range(20)) {
    const { moves } = playGame('6x7', [cpu(1100), cpu(1100)], seed);
    const before = moves.slice(0, -1 - (seed % 6)).map(formatMove);
    const puzzle =
      before.length > 15 && maker.puzzleFromMistake({ board: '6x7', first: 0 }, before, seededRandom(0));
    if (!puzzle) continue;
    const verdicts = openColumns(startOf(puzzle)).map((column) => maker.judgeTry(puzzle, [column]));
    expect(new Set(verdicts.map(({ status }) => status))).toEqual(new Set(['solved', 'failed']));
    expect(verdicts.filter(({ explanation }) => !explanation?.sentence.it)).toEqual([]);
    expect(maker.nudges(puzzle, []).length).toBeGreaterThan(0);
  }
});
