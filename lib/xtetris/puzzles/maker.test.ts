import { pick, range, seededRandom } from '../../basics';
import type { Goal } from '../../game';
import { coach } from '../coach/coach';
import { filledCells } from '../field';
import { formatMove } from '../move';
import type { Move } from '../pieces';
import { fittingMoves, piecesLeft, play, type State } from '../rules';
import { maker } from './maker';
import { notation } from './notation';
import { countHoles, rowsOf, stateIn } from './position';
import { LIMITS_BY_LEVEL } from './solo/rewind';
import { THEMES } from './text';

describe.each(['solo', 'versus'] as const)('a mistake in a %s game', (mode) => {
  const puzzle = maker.puzzleFromMistake(
    { mode, pieces: 4, first: 0 },
    ['O 0 1', 'O 0 1', 'O 0 3', 'O 0 3', 'I 0 5', 'I 0 5', 'I 0 5', 'I 0 5'],
    null,
    seededRandom(0),
  );
  const state = stateIn(puzzle);
  const isGraded = (move: Move) => coach.review(state, move, seededRandom(0)).grade !== null;

  test('has an ID like any other puzzle', () => {
    expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
    expect(maker.isSound(puzzle)).toBe(true);
  });

  test('is mended by the one move of the solution', () => {
    const solution = maker.solution(puzzle, []);
    expect(solution).toHaveLength(1);
    expect([[], solution].map((tried) => maker.judgeTry(puzzle, tried).status)).toEqual(['open', 'solved']);
    expect(maker.nudges(puzzle, [])[0].sentence.en).toBe(`Play the ${solution[0].piece} next.`);
  });

  test('is failed by a move that the coach grades, without giving the answer away', () => {
    const wrong = fittingMoves(state).find(isGraded) as Move;
    const { status, explanation } = maker.judgeTry(puzzle, [wrong]);
    expect(status).toBe('failed');
    expect(explanation?.sentence.en).not.toContain(formatMove(maker.solution(puzzle, [])[0]));
  });
});

test('a finished game has no position to try again', () => {
  const tower = Array.from({ length: 4 }, () => 'I 1 1');
  expect(
    maker.puzzleFromMistake({ mode: 'solo', pieces: 5, first: 0 }, tower, null, seededRandom(0)),
  ).toBeNull();
});

const SOLO = { mode: 'solo', pieces: 20, first: 0 } as const;
const make = (level: number, seed: number) => maker.makePuzzle(level, SOLO, seededRandom(seed));

function meets({ kind, target }: Goal, end: State): boolean {
  if (kind === 'win')
    return end.turn === null
      ? end.winner === 0
      : fittingMoves(end).every((move) => play(end, move).winner === 0);
  if (end.ending !== 'stock') return false;
  if (kind === 'flat') return countHoles(rowsOf(end.fields[0])) === 0;
  return kind === 'clear' ? filledCells(end.fields[0]) === 0 : end.scores[0] === target;
}

function expectSound(puzzle) {
  const solution = maker.solution(puzzle, []);
  expect(maker.isSound(puzzle)).toBe(true);
  expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
  expect(meets(puzzle.goal, stateIn(puzzle, solution))).toBe(true);
  expect(maker.judgeTry(puzzle, solution.slice(0, -1))).toEqual({ status: 'open' });
  expect(maker.judgeTry(puzzle, solution).explanation?.sentence.en).toMatch(/^The idea: /);
}

test.each([1, 2, 3, 4, 5])('a puzzle of level %i is sound, and solved by its solution', (level) => {
  const puzzle = make(level, level);
  expectSound(puzzle);
  expect(puzzle.goal.level).toBe(level);
  expect(piecesLeft(stateIn(puzzle).stock)).toBeGreaterThanOrEqual(LIMITS_BY_LEVEL[level - 1].fewestPieces);
});

test.each(Object.keys(THEMES))('the theme %s has sound puzzles', (theme) => {
  const puzzle = maker.makeThemedPuzzle(theme, 2, SOLO, seededRandom(1));
  expectSound(puzzle);
  expect(puzzle.goal.theme).toBe(theme);
});

test.each(Object.keys(THEMES))(
  'the theme %s gives each level of its range, and the nearest outside it',
  (theme) => {
    const [lowest, highest] = notation.levelsOf(theme);
    for (const level of [1, 2, 3, 4, 5]) {
      const { goal } = maker.makeThemedPuzzle(theme, level, SOLO, seededRandom(level));
      expect(goal).toMatchObject({ theme, level: Math.max(lowest, Math.min(level, highest)) });
    }
  },
);

test('a puzzle depends on the seed alone', () => {
  const ids = [7, 8, 7].map((seed) => notation.formatId(make(1, seed)));
  expect(ids[2]).toBe(ids[0]);
  expect(ids[1]).not.toBe(ids[0]);
});

test('a try is failed only with a reason, and stays open only while it can be solved', () => {
  for (const seed of range(3)) {
    const [puzzle, random] = [make(2, seed), seededRandom(seed, 1)];
    const tried = maker.solution(puzzle, []).slice(0, 1 + pick(random, range(3)));
    const state = stateIn(puzzle, tried);
    for (const move of fittingMoves(state)) {
      const { status, explanation } = maker.judgeTry(puzzle, [...tried, move]);
      const end = maker.solution(puzzle, [...tried, move]).reduce(play, play(state, move));
      expect(meets(puzzle.goal, end)).toBe(status !== 'failed');
      if (status === 'failed') expect(explanation?.sentence.en).toMatch(/^(?!.*undefined).+\.$/);
    }
  }
});
