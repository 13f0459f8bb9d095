import { range } from '../../../basics';
import { parseMove } from '../../move';
import { puzzleOf, rowsOf, stockOf } from '../position';
import { soloJudge } from './judge';

const moves = (line: string) => line.split(',').filter(Boolean).map(parseMove);

/** `picture` has the top row first; `par` makes it a score puzzle. */
const drawn = (picture: string, pieces: string, par?: number, kind = par === undefined ? 'clear' : 'score') =>
  puzzleOf([rowsOf(picture.split(' ').toReversed())], stockOf([...pieces]), { kind, level: 1, target: par });

describe('a try', () => {
  const square = drawn('....###### ....######', 'OO');
  const well = '#######... #######... #########. #########.';

  test.each(['O 0 1,O 0 3', 'O 0 3,O 0 1', 'O 2 3,O 1 1'])('is right in any order: %s', (line) => {
    expect(soloJudge.judgeTry(square, moves(line)).status).toBe('solved');
  });

  test.each([
    [square, 'O 0 2', 'A gap of 2 cells is walled off, and each piece fills 4.'],
    [square, 'O 0 5', 'Too high: the pieces left can fill only 2 rows.'],
    [square, 'O 0 1,O 0 5', 'The stock is empty, but the field is not.'],
    [drawn('#.#.#.#..#', 'OS', undefined, 'flat'), 'O 0 1', 'That covers an empty cell.'],
    [drawn(well, 'IO', 12), 'I 0 1', 'This drop uses an I needed for 4 rows.'],
    [drawn(well, 'IO', 12), 'I 1 10', 'You can now reach 6 points at most, and you need 12.'],
    [drawn(well, 'IO', 12), 'O 0 1', 'You can now reach 3 points at most, and you need 12.'],
    [drawn(well, 'IO', 12), 'O 0 8,I 0 1', 'The stock is empty at 0 points, and you need 12.'],
    [
      drawn('....###### ....######', 'LL'),
      'L 2 1',
      'The L can go there, but not yet: another piece comes first.',
    ],
    [
      drawn(
        range(13)
          .map(() => '#########.')
          .join(' '),
        'IO',
        12,
      ),
      'I 1 1',
      'The piece sticks out above the field.',
    ],
  ])('that fails is told why (%#)', (puzzle, line, sentence) => {
    expect(soloJudge.isSound(puzzle)).toBe(true);
    expect(soloJudge.judgeTry(puzzle, moves(line))).toMatchObject({
      status: 'failed',
      explanation: { sentence: { en: expect.stringContaining(sentence) } },
    });
  });

  test('is helped by the idea, then the piece, then a cell', () => {
    expect(soloJudge.nudges(drawn(well, 'IO', 12), []).map(({ sentence }) => sentence.en)).toEqual([
      'Save an I to clear four rows at once.',
      'Play the O next.',
      'The O fills the cell in column 8, row 3.',
    ]);
  });
});

test.each([
  ['cannot be cleared', drawn('....###### ....######', 'TT')],
  ['has a par out of reach', drawn('....###### ....######', 'OO', 4)],
  ['has a par that can be beaten', drawn('....###### ....######', 'OO', 2)],
  ['has no place for a piece', drawn('#.#.#.#.#.', 'O', undefined, 'flat')],
  ['has too many pieces', drawn('....######', 'IIIIIIIIOOOOOOOO', undefined, 'flat')],
])('a puzzle is unsound if it %s', (_, puzzle) => {
  expect(soloJudge.isSound(puzzle)).toBe(false);
});
