import { range } from '../../basics';
import { position } from '../../dev/xtetris/position';
import { parseMove } from '../move';
import { faultOf } from './fault';
import { REASONS } from './text';

const rows = (count: number, row: string) => range(count).map(() => row);
const WELL = rows(4, '#########.');
const ONE_O_SHORT = [...rows(2, '..#######.'), ...rows(2, '#########.')];
const ONE_I_SHORT = ['....#####.', ...rows(3, '#########.')];
const POST = rows(4, '#.........');
const PLENTY = { I: 9, O: 9, T: 9, J: 9, L: 9 };

/** The reason, words of its phrase, the fields, the stock, the line that was played, and a better one. */
// prettier-ignore
const CASES = [
  ['overflows', 'overflows the field', [rows(14, '#.........')], PLENTY, 'O 0 1', 'O 0 5'],
  ['overflows', 'too little room', [[...rows(2, '###....###'), ...rows(13, '.#########')]], { O: 2 }, 'O 0 5', 'O 0 4'],
  ['overflows', 'close to the top', [rows(12, '##........')], PLENTY, 'O 0 1', 'O 0 3'],
  ['covers-holes', 'covers 2 cells', [rows(2, '#.........')], PLENTY, 'O 0 1', 'O 0 2'],
  ['blocks-well', 'column 10, and so loses a clear of 4 rows', [WELL], PLENTY, 'O 0 9;O 0 1', 'O 0 1;I 1 10'],
  ['blocks-well', 'an O could later clear 2 rows', [rows(2, '....######')], PLENTY, 'I 1 1;O 0 5', 'O 0 3;O 0 1'],
  ['wastes-i', 'an I needed', [[]], { I: 1, O: 9 }, 'I 0 1', 'O 0 1'],
  ['missed-clear', 'a clear of 2 rows', [rows(2, '..########')], PLENTY, 'O 0 5', 'O 0 1'],
  ['early-clear', 'waiting would clear 4', [ONE_O_SHORT], PLENTY, 'I 1 10;O 0 1', 'O 0 1;I 1 10'],
  ['rough-surface', 'rougher', [[]], PLENTY, 'I 1 5', 'I 0 1'],
  ['delays-clear', 'of 4 rows by 1 move', [WELL], PLENTY, 'O 0 8;O 0 1;I 1 10', 'O 0 1;I 1 10;O 0 5'],
  ['loses-clear', '4 rows that an I could clear next move', [WELL], PLENTY, 'O 0 8;O 0 1', 'O 0 1;I 1 10'],
  ['piece-runs-out', 'spends an I', [ONE_O_SHORT, []], { I: 1, O: 9 }, 'I 0 3;O 0 1;O 0 1', 'O 0 1;O 0 1;I 1 10'],
  ['piece-runs-out', 'lets the I pieces run out', [ONE_O_SHORT, []], { I: 1, O: 9 }, 'O 0 5;I 0 1;O 0 1', 'O 0 1;O 0 1;I 1 10'],
  ['missed-attack', 'an attack of 4 rows', [WELL, []], PLENTY, 'O 0 1', 'I 1 10'],
  ['early-attack', 'hollow', [WELL, POST], PLENTY, 'I 1 10', 'O 0 1'],
  ['early-attack', 'waiting would clear 4', [ONE_I_SHORT, []], PLENTY, 'I 1 10;O 0 1;O 0 1', 'I 0 1;O 0 1;I 1 10'],
  ['leaves-piece', 'an I, which then clears 4 rows', [[], WELL], { I: 1, O: 9 }, 'O 0 1;I 1 10', 'I 0 1;O 0 1'],
  ['slow-attack', 'attacks first, with 4 rows in 2 moves', [ONE_O_SHORT, ONE_O_SHORT], PLENTY, 'O 0 5;O 0 1;O 0 1;I 1 10', 'O 0 1;O 0 1;I 1 10;O 0 1'],
  ['open-to-inversion', 'wrecks its bottom 4 rows next move', [rows(4, '######....'), WELL], PLENTY, 'O 0 7;I 1 10', 'O 0 1;I 1 10'],
  ['open-to-inversion', 'a tower', [POST, []], PLENTY, 'O 0 2', 'I 0 1'],
  ['open-to-inversion', 'that an attack inverts next move', [rows(4, '##........'), WELL], PLENTY, 'O 0 3;I 1 10', 'O 0 1;I 1 10'],
  ['missed-win', 'no piece that fits', [[], rows(15, '#########.')], { I: 1, O: 9 }, 'O 0 1', 'I 0 1'],
  ['deep', 'no one plain reason', [[]], PLENTY, 'O 0 1', 'O 0 9'],
];

test.each(CASES)('%s: %s', (reason, words, fields, stock, played, better) => {
  const [worse, best] = [played, better].map((line) => line.split(';').map(parseMove));
  const fault = faultOf(position(fields, stock), worse, best);
  expect([fault.reason, fault.phrase.en]).toEqual([reason, expect.stringContaining(words)]);
});

test('every reason has a case', () => {
  expect(new Set(CASES.map(([reason]) => reason))).toEqual(new Set(Object.keys(REASONS)));
});
