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
import { isPlayOut, levelOf, puzzleAt, startOf } from './goals';
import { createPuzzleMaker } from './maker';
import { notation } from './notation';
import { defenceOf, LEVEL_RECIPES, THEME_RECIPES } from './recipes';

/** The first gives a `hold`, and the second a `win`. */
const SEEDS = [2, 1];
const solver = new Solver({ book: true });
const maker = createPuzzleMaker(() => solver);
const make = (level: number, board: BoardName, seed: number, by = maker) =>
  by.makePuzzle(level, { board, first: 0 }, seededRandom(seed));
const set = (digits: string, goal: Omit<Goal, 'level'>) =>
  puzzleAt(playDigits('7x6', digits), { ...goal, level: 1 });

/** Green threatens an open three on the bottom row, and wins slowly even if that is stopped. */
const LOST = '415';
const WIN_IN_3 = set('7562332633227362771623776', { kind: 'win', target: 3 });

describe.each(BOARD_NAMES)('on %s', (board) => {
  test.each([1, 2, 3, 4, 5])('a puzzle of level %d has one key and a theme', (level) => {
    for (const puzzle of SEEDS.map((seed) => make(level, board, seed))) {
      const state = startOf(puzzle);
      const scores = solver.columnScores(state).map((score) => score ?? -Infinity);
      const needed = puzzle.goal.kind === 'win' ? 1 : 0;
      const [key, ...others] = openColumns(state).sort((a, b) => scores[b] - scores[a]);
      expect(scores[key]).toBeGreaterThanOrEqual(needed);
      expect(others.length).toBeGreaterThan(1);
      expect(scores[others[0]]).toBeLessThan(needed);
      expect(urgentColumns(state)).toEqual([]);

      expect(puzzle.goal.level).toBe(level);
      const ideas = Object.keys(ideaNames);
      expect(needed ? ideas : ideas.map(defenceOf)).toContain(puzzle.goal.theme);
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
        const claimsLoss = !/win is gone|only a draw|win rested/.test(explanation?.sentence.en);
        expect(end?.winner).toBe(scores[wrong] < 0 && claimsLoss ? 1 : null);
        if (scores[wrong] < 0) expect(explanation?.sentence.en).not.toContain('draw');
      }
    }
  });

  test.each(Object.keys(notation.themes))('a puzzle on %s is about that, at the level asked for', (theme) => {
    const level = Math.min(3, notation.levelsOf(theme)[1]);
    const puzzle = maker.makeThemedPuzzle(theme, level, { board, first: 0 }, seededRandom(1));
    const state = startOf(puzzle);
    expect(puzzle.goal).toMatchObject({ theme, level });
    expect([maker.isSound(puzzle), levelOf(solver, state, puzzle.goal)]).toEqual([true, level]);
    expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
    expect(maker.judgeTry(puzzle, maker.solution(puzzle, [])).status).toBe('solved');
    if (isPlayOut(puzzle.goal)) return;
    const taught = openColumns(state)
      .filter((column) => maker.judgeTry(puzzle, [column]).status === 'failed')
      .map((column) =>
        puzzle.goal.kind === 'win'
          ? winOf(solver, state).idea
          : (plainFault(state, column)?.reason ?? defenceOf(winOf(solver, play(state, column)).idea)),
      );
    expect(taught.filter((one) => (THEME_RECIPES[theme].covers ?? [theme]).includes(one))).not.toEqual([]);
  });

  test('a level that a theme lacks gives the nearest that it has', () => {
    const puzzle = maker.makeThemedPuzzle('double-threat', 5, { board, first: 0 }, seededRandom(2));
    expect(puzzle.goal.level).toBe(notation.levelsOf('double-threat')[1]);
  });

  test.each(['won-position', 'drawn-position'])(
    'a %s is played to the end, or to the move that throws it',
    (theme) => {
      const puzzle = maker.makeThemedPuzzle(theme, 4, { board, first: 0 }, seededRandom(3));
      const [first, result] = [startOf(puzzle), Number(theme === 'won-position')];
      const tried: number[] = [];
      let thrown = 0;
      while (maker.judgeTry(puzzle, tried).status === 'open') {
        const state = tried.reduce(play, first);
        const scores = solver.columnScores(state);
        if (state.turn !== first.turn) {
          const [reply] = maker.solution(puzzle, tried);
          expect(Math.sign(Number(scores[reply]))).toBe(0 - result);
          tried.push(reply);
          continue;
        }
        const right = openColumns(state).filter((column) => Number(scores[column]) >= result);
        for (const column of openColumns(state)) {
          const { status, explanation } = maker.judgeTry(puzzle, [...tried, column]);
          expect(status === 'failed').toBe(!right.includes(column));
          thrown += Number(status === 'failed' && explanation?.sentence.it !== undefined);
        }
        expect(maker.nudges(puzzle, tried).length).toBeGreaterThan(0);
        tried.push(right[right.length - 1]);
      }
      const end = tried.reduce(play, first);
      expect(maker.judgeTry(puzzle, tried).status).toBe('solved');
      expect(result ? end.winner === first.turn : end.moves.length >= 41).toBe(true);
      expect(thrown).toBeGreaterThan(0);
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

test('after 334 either end stops the double threat, and every word is for the defender', () => {
  const puzzle = set('334', { kind: 'stop', target: 2, theme: 'stop-double-threat' });
  const verdicts = range(7).map((column) => maker.judgeTry(puzzle, [column]));
  expect(range(7).filter((column) => verdicts[column].status === 'solved')).toEqual([1, 4]);
  expect(notation.describeGoal(puzzle).en).toBe('Yellow to play: stop Green from winning in 2 moves.');
  expect(verdicts[3].explanation?.sentence.en).toMatch(/^Green now wins with [be]1: it threatens/);
  expect(verdicts[1].explanation?.sentence.en).toMatch(/^A disc at b1 (spoils Green's|takes the cell)/);
  expect(maker.nudges(puzzle, []).map(({ sentence }) => sentence.en)).toEqual([
    'A wrong move can let Green win with two threats at once. Where would Green like to play?',
    expect.stringContaining('Green is counting on the fours'),
    expect.stringContaining('It is column'),
  ]);
});

test('a threat can be stopped in a game that is lost in the end, and the player is told so', () => {
  const puzzle = maker.puzzleFromMistake({ board: '7x6', first: 0 }, [...LOST], '1', seededRandom(0));
  if (!puzzle) throw new Error('No puzzle was made');
  expect(solver.score(startOf(puzzle))).toBeLessThan(0);
  expect(puzzle.goal).toMatchObject({ kind: 'stop', theme: 'stop-double-threat' });
  expect(maker.judgeTry(puzzle, [0]).status).toBe('failed');
  const { status, explanation } = maker.judgeTry(puzzle, maker.solution(puzzle, []));
  expect([status, explanation?.sentence.en]).toEqual(['solved', expect.stringContaining('can still win')]);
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
    set('4455', { kind: 'stop', target: 2 }),
    set('4455', { kind: 'play-draw' }),
    set('334', { kind: 'play-win' }),
    { ...WIN_IN_3, goal: { ...WIN_IN_3.goal, target: 4 } },
  ];
  expect(unsound.filter(maker.isSound)).toEqual([]);
});

test.each([
  ['414141', '7', { kind: 'four', theme: 'missed-win' }],
  ['4455', '1', { kind: 'keep-win', theme: 'double-threat' }],
  ['334', '4', { kind: 'stop', target: 2, theme: 'stop-double-threat' }],
  // Yellow could win in the end, but the mistake was to allow two threats.
  ['443', '4', { kind: 'stop', target: 2, theme: 'stop-double-threat' }],
  ['1213263', '4', { kind: 'safe', theme: 'under-threat' }],
  ['3', null, { kind: 'keep-draw' }],
  ['414243', '7', { kind: 'four' }],
  ['41424', '7', { kind: 'safe', theme: 'missed-block' }],
])('the position %s before the mistake %s becomes a puzzle with an ID', (digits, mistake, goal) => {
  const puzzle = maker.puzzleFromMistake({ board: '7x6', first: 1 }, [...digits], mistake, seededRandom(0));
  if (!puzzle) throw new Error('No puzzle was made');
  expect(puzzle).toMatchObject({ moves: [...digits], goal });
  expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
  expect(maker.judgeTry(puzzle, maker.solution(puzzle, [])).status).toBe('solved');
});

test('a position in which every move loses alike makes no puzzle', () => {
  expect(maker.puzzleFromMistake({ board: '7x6', first: 0 }, [...'44553'], '1', seededRandom(0))).toBeNull();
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
      before.length > 15 &&
      maker.puzzleFromMistake(
        { board: '6x7', first: 0 },
        before,
        formatMove(moves[before.length]),
        seededRandom(0),
      );
    if (!puzzle) continue;
    const verdicts = openColumns(startOf(puzzle)).map((column) => maker.judgeTry(puzzle, [column]));
    expect(new Set(verdicts.map(({ status }) => status))).toEqual(new Set(['solved', 'failed']));
    expect(verdicts.filter(({ explanation }) => !explanation?.sentence.it)).toEqual([]);
    expect(maker.nudges(puzzle, []).length).toBeGreaterThan(0);
  }
});
