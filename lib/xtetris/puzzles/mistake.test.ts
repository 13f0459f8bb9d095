import { seededRandom } from '../../basics';
import { coach } from '../coach/coach';
import { formatMove, type Move } from '../move';
import { fittingMoves } from '../rules';
import { maker } from './maker';
import { puzzleFromMistake } from './mistake';
import { notation } from './notation';
import { stateIn } from './position';

describe.each(['solo', 'versus'] as const)('a mistake in a %s game', (mode) => {
  const puzzle = puzzleFromMistake({ mode, pieces: 2, first: 0 }, ['O 0 1', 'O 0 1', 'I 0 3']);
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
  expect(puzzleFromMistake({ mode: 'solo', pieces: 5, first: 0 }, tower)).toBeNull();
});
