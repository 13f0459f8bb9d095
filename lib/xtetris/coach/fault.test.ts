import { range } from '../../basics';
import { position } from '../../dev/xtetris/position';
import { parseMove } from '../move';
import { faultOf, faultsOf } from './fault';
import { REASONS } from './text';

const rows = (count: number, row: string) => range(count).map(() => row);
const WELL = rows(4, '#########.');
const ONE_O_SHORT = [...rows(2, '..#######.'), ...rows(2, '#########.')];
const ONE_I_SHORT = ['....#####.', ...rows(3, '#########.')];
const POST = rows(4, '#.........');
const PLENTY = { I: 9, O: 9, T: 9, J: 9, L: 9 };

const movesOf = (line: string) => line.split(';').map(parseMove);

/** The reason, words of its phrase, the fields, the stock, the line that was played, and a better one. */
// prettier-ignore
const CASES = [
  ['overflows', 'sticks out', [rows(14, '#.........')], PLENTY, 'O 0 1', 'O 0 5'],
  ['overflows', 'too little room', [[...rows(2, '###....###'), ...rows(13, '.#########')]], { O: 2 }, 'O 0 5', 'O 0 4'],
  ['covers-holes', 'covers 2 empty cells', [rows(2, '#.........')], PLENTY, 'O 0 1', 'O 0 2'],
  ['blocks-well', 'the well in column 10', [WELL], PLENTY, 'O 0 9;O 0 1', 'O 0 1;I 1 10'],
  ['wastes-i', 'an I needed', [[]], { I: 1, O: 9 }, 'I 0 1', 'O 0 1'],
  ['missed-clear', 'to clear 2 rows', [rows(2, '..########')], PLENTY, 'O 0 5', 'O 0 1'],
  ['missed-dig', 'to clear 1 row', [['....######', '########.#']], PLENTY, 'O 0 5', 'I 0 1'],
  ['early-clear', 'waiting would clear 4', [ONE_O_SHORT], PLENTY, 'I 1 10;O 0 1', 'O 0 1;I 1 10'],
  ['early-clear', 'waiting would clear 4', [ONE_I_SHORT, []], PLENTY, 'I 1 10;O 0 1;O 0 1', 'I 0 1;O 0 1;I 1 10'],
  ['loses-clear', 'gaps in 4 rows', [ONE_O_SHORT], PLENTY, 'O 0 5;O 0 7', 'O 0 1;I 1 10'],
  ['piece-runs-out', 'spends an O', [['......####', '..########']], { O: 1, I: 9 }, 'O 0 7;I 0 7', 'I 0 3;O 0 1'],
  ['missed-attack', 'to clear 4 rows', [WELL, []], PLENTY, 'O 0 1', 'I 1 10'],
  ['early-attack', 'they clear 4 rows', [WELL, POST], PLENTY, 'I 1 10;I 1 1', 'O 0 1;O 0 2'],
  ['leaves-piece', 'an I, which clears 4 rows next move', [[], WELL], { I: 1, O: 9 }, 'O 0 1;I 1 10', 'I 0 1;O 0 1'],
  ['slow-attack', 'attack first, with 4 rows in 2 moves', [ONE_O_SHORT, ONE_O_SHORT], PLENTY, 'O 0 5;O 0 1;O 0 1;I 1 10', 'O 0 1;O 0 1;I 1 10;O 0 1'],
  ['open-to-inversion', 'wipes out next move', [rows(4, '##........'), WELL], PLENTY, 'O 0 3;I 1 10', 'O 0 1;I 1 10'],
  ['missed-win', 'out of room', [[], rows(15, '#########.')], { I: 1, O: 9 }, 'O 0 1', 'I 0 1'],
];

test.each(CASES)('%s: %s', (reason, words, fields, stock, played, better) => {
  const state = position(fields, stock);
  const fault = faultOf(state, movesOf(played), movesOf(better));
  expect([fault.reason, fault.phrase.en]).toEqual([reason, expect.stringContaining(words)]);
  expect(faultsOf(state, movesOf(played), movesOf(played))).toEqual([]);
});

test('every reason has a case', () => {
  expect(new Set([...CASES.map(([reason]) => reason), 'deep'])).toEqual(new Set(Object.keys(REASONS)));
});

// prettier-ignore
test.each([
  ['the better move covers more cells', [['#.........', '#...#.....', '#...#.....']], PLENTY, 'O 0 4', 'O 0 1'],
  ['the better move covers fewer cells, but some', [['#.........', '#...#.....', '#...#.....']], PLENTY, 'O 0 1', 'O 0 4'],
  ['the holes are about to be inverted', [rows(2, '#####.....'), WELL], PLENTY, 'O 0 5;I 1 10', 'O 0 1;I 1 10'],
  ['it is the move played that takes an I', [[], WELL], { I: 2, O: 9 }, 'I 0 1;I 1 10', 'O 0 1;O 0 1'],
  ['the better move leaves the I too', [[], WELL], { I: 2, O: 9 }, 'O 0 1;I 1 10', 'I 0 1;O 0 1'],
  ['the better line wastes the I a move later', [[]], { I: 1, O: 9 }, 'I 0 1;O 0 5', 'O 0 5;I 0 1'],
  ['the clear is only put off', [ONE_O_SHORT], PLENTY, 'O 0 5;O 0 1;I 1 10', 'O 0 1;I 1 10;O 0 5'],
  ['the clear is too far off', [ONE_O_SHORT], PLENTY, 'O 0 5;O 0 5;O 0 7;O 0 7', 'O 0 1;O 0 3;O 0 5;I 1 10'],
  ['the opponent could take the piece that clears', [ONE_I_SHORT, []], { I: 2, O: 9, J: 9 }, 'O 0 5;O 0 1;O 0 7', 'I 0 1;O 0 1;I 1 10'],
  ['the opponent passes over an attack', [ONE_O_SHORT, WELL], PLENTY, 'O 0 5;O 0 1;O 0 7', 'O 0 1;O 0 1;I 1 10'],
  ['the surface is only rougher', [[]], PLENTY, 'I 1 5', 'I 0 1'],
])('nothing is claimed if %s', (_, fields, stock, played, better) => {
  expect(faultsOf(position(fields, stock), movesOf(played), movesOf(better))).toEqual([]);
});
