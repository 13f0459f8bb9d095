import fc from 'fast-check';
import { SAVE_MOVES, SAVE_PAR_MOVES } from '../dev/samples';
import { SEEDED } from '../dev/testing/fixtures';
import { anyForza4Match } from '../dev/testing/games';
import { stateOf } from '../game';
import { GREEN, openColumns, play, playDigits, winningCells } from './rules';

const marked = (digits) =>
  winningCells(playDigits('6x7', digits))
    .map(([x, y]) => `${x + 1},${y + 1}`)
    .sort()
    .join(' ');

test('distinct 7x6 positions match the published counts', () => {
  let positions = [playDigits('7x6', '')];
  const counts = [positions.length];
  while (counts.length <= 8) {
    const next = new Map();
    for (const state of positions.filter(({ turn }) => turn !== null)) {
      for (const child of openColumns(state).map((column) => play(state, column)))
        next.set(child.columns.join('/'), child);
    }
    positions = [...next.values()];
    counts.push(positions.length);
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

test.each([
  ['6464', 0, 'vertical', '4,4 4,5 4,6 4,7'],
  ['6565', 0, 'horizontal', '2,5 3,5 4,5 5,5'],
  ['61', 0, 'diagonal', '1,7 2,6 3,5 4,4'],
  ['5', 1, 'diagonal', '2,1 3,2 4,3 5,4'],
])("the original's test save is won by %s", (moves, winner, direction, cells) => {
  expect(playDigits('6x7', SAVE_MOVES + moves)).toMatchObject({ turn: null, winner, lines: [{ direction }] });
  expect(marked(SAVE_MOVES + moves)).toBe(cells);
});

test('a full grid without a line is a draw', () => {
  expect(playDigits('6x7', `${SAVE_PAR_MOVES}5`)).toMatchObject({ turn: null, winner: null, lines: [] });
});

test('every cell of a line longer than four is marked', () => {
  expect(marked('112244553')).toBe('1,1 2,1 3,1 4,1 5,1');
});

test.each([
  ['7', 'There is no column 7: choose 1 to 6'],
  ['0', 'There is no column 0'],
  ['11111111', 'Column 1 is full'],
  ['12121213', 'The game is over'],
  ['x', '"x" is not a column number'],
])('%s is refused', (digits, reason) => {
  expect(() => playDigits('6x7', digits)).toThrow(reason);
});

test('each move leaves one disc, green first', () => {
  const conserved = fc.property(anyForza4Match('6x7', '7x6'), (match) => {
    const discs = stateOf(match).columns.flat();
    expect(discs).toHaveLength(match.played);
    expect(discs.filter((color) => color === GREEN)).toHaveLength(Math.ceil(match.played / 2));
  });
  fc.assert(conserved, SEEDED);
});
