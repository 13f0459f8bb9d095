import { packId } from '../../game/puzzle-id';
import { playDigits } from '../rules';
import { notation } from './notation';
import { puzzleAt } from './position';

test.each([
  ['f4-3053829cjh', puzzleAt(playDigits('7x6', '4455'), { kind: 'keep', level: 1 })],
  ['f4-5nfyrjjzr005mf', puzzleAt(playDigits('6x7', '63352253322551'), { kind: 'win', level: 2, target: 3 })],
])('the released ID %s keeps its meaning', (id, puzzle) => {
  expect(notation.parseId(id)).toEqual(puzzle);
  expect(notation.formatId(puzzle)).toBe(id);
});

test.each([
  ['a later grid', 2, 1, []],
  ['a later goal', 0, 3, []],
  ['a full column', 0, 1, [0, 0, 0, 0, 0, 0, 0, 0]],
  ['a finished game', 0, 1, [0, 1, 0, 1, 0, 1, 0]],
])('an ID with %s is refused', (_, grid, kind, moves) => {
  const columns = moves.map((column) => [column, 6] as const);
  const id = packId('forza4', [[grid, 4], [kind, 4], [0, 5], [moves.length, 42], ...columns]);
  expect(() => notation.parseId(id)).toThrow('no puzzle that this version can open');
});

test('the goal names the colour to move', () => {
  const puzzle = puzzleAt(playDigits('6x7', '3'), { kind: 'win', level: 2, target: 3 });
  expect(notation.describeGoal(puzzle).en).toBe('Yellow to play, and win in 3 moves.');
});
