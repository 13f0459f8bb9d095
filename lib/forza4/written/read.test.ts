import fc from 'fast-check';
import { attempt, Refusal, say } from '../../basics';
import { SEEDED } from '../../dev/testing/fixtures';
import { anyForza4Match } from '../../dev/testing/games';
import { stateOf, writtenMoves } from '../../game';
import { boardRows, toLines } from '../report';
import { playDigits } from '../rules';
import { readGame } from './read';
import { splitScores } from './scores';

const read = (written, flags = {}, defaults = {}) => {
  const game = readGame(written, flags, defaults);
  return `${game.flags.board} ${game.moves.join('')}`;
};
const grid = (...rows) => [...Array(6 - rows.length).fill('.......'), ...rows].join('\n');
const rowsOf = (written) => {
  const { flags, moves } = readGame(written, {});
  return boardRows(playDigits(flags.board, moves.join('')));
};
const anyGame = fc.oneof(anyForza4Match('6x7'), anyForza4Match('7x6'));

test.each([
  '  2516\n',
  '25,16',
  '2, 5 1 6',
  '2.5.1.6',
  '("2", "5", "1", "6")',
  '2 → 5 → 1 → 6.',
  '2\r\n5\r\n1\r\n6\r\n',
  '2 5\n1 6',
  '[\n  2, 5, 1,\n  6\n]',
  '２５１６',
  '2\ufe0f\u20e35\ufe0f\u20e31\ufe0f\u20e36\ufe0f\u20e3',
  'B1e1a1F1',
  'b1! e1?? (a slip) a1 f1#',
  '1.2 5 2.1 6 1/2-1/2',
  '1. 2 1... 5 2. 1 2... 6 0-1 (resigned)',
  '1) 2\n2) 5\n3) 1\n4) 6',
  'Moves: 2516 ½-½',
  'Sunday, at home\n\n2516\n\nto be finished',
  '1 B1 e1 2 A1 f1',
  '1 B1 e1!\n2 A1? f1 1-0',
  '1 b1, 2 e1, 3 a1, 4 f1',
  'Sunday: 1) B1 e1! 2) A1 f1 1-0 (resigned)',
  'Sunday: 2516',
  '[Casual game]\n[2, 5, 1, 6]',
  '2516 a remark :)',
  '2516 [1-0]',
  '2516 -3',
  '2516 0 x -2 11 1 1',
])('%j is 2516', (written) => expect(read(written)).toBe('6x7 2516'));

test.each([
  ['2516,3', 'a game and its score'],
  ['2516 3', 'a game and its score'],
  ['2516,-3', 'a game and its score'],
  ['2 5 1 6 -3', 'a game and its score'],
  ['2 5 1 6 2-1', 'a game and its score'],
  ['12,2516,3', 'among other numbers'],
  ['[1, 4, 0, 5]', 'count from 0'],
  ['2516\n4453', 'a game of its own'],
  ['Game 2\n2516', '"Game" is not a move'],
  ['25l6', '"l6" is not a move'],
  ['251e', '"e" is not a move'],
  ['b1 e1 a', '"a" is not a move'],
  ['2 5 or 1', '"or" is not a move'],
  ['2 5 (1) 6', 'is not a move'],
  ['2516 won in 3', 'is not a move'],
  ['-2516', 'is not a move'],
  ['hello', '"hello" is not a move'],
  ['1. 2 5 3. 1 6', 'move numbers'],
  ['1. 2 5 2 1 6', 'move numbers'],
  ['5. 2 5 6. 1 6', '"5." is not a move'],
  ['b1 b3', 'b3 is not where the disc lands: that is b2'],
  ['b1 5', 'a column among cells'],
  ['1 B1 e1 3 A1 f1', 'move numbers'],
  ['1 B1 e1 2', 'move numbers'],
  ['2517', 'add --board 7x6'],
  ['https://example.org/?pos=25 16', 'beside a link'],
  [grid('...X...', '.......'), 'a disc in column 4 has nothing under it'],
  [grid('XXX.O..'), 'one side has 3 discs and the other 1'],
  [grid('X......', 'O......'), 'no legal game'],
  [grid('X0.....'), 'one symbol for empty cells'],
  [grid('🟡🔵.....'), 'does not say who began'],
  [grid('XO....'), '6 rows of 7/6 cells'],
  [`${grid('XO.....')}\n\n${grid('XOX....')}`, '12 rows'],
  [`${grid('XO.....')}\n4 4`, '"4 4" is no part of the drawn grid'],
])('%j is refused: %s', (written, cause) => expect(() => read(written)).toThrow(cause));

test.each([
  ['is not a move', ['[[[[', ']', ',,,', '"""', '[[], []]', 'I have 3 apples', '1. eggs\n2. milk']],
  ['has brackets', ['[[[[4', '[[2, 5]]', '2516]]', '[2, 5', '(((4', '{"size": 1234}', '{ids: [1, 2, 3, 4]}']],
  [
    'as a note',
    ['Shopping: 3 apples', '12 eggs', '- 2 onions', 'To do\n1. Buy milk', 'Room: 123', 'Seat: B1'],
  ],
  ['as a note', ['Stock: 1234 bolts', 'Phone: 5551234', 'PIN: 1234', '1250 €', '25%', 'Score: 2-1']],
  ['as a note', ['x,y\n1,2\n3,4', 'a;b;c;d\n1;2;3;4', '12,Rome']],
  ['a date, a time or a number', ['3/12/25', '12-25-24', '1:15', '1.25', '555-123-456', '123,456']],
])('text that is no game is refused with "%s": %j', (cause, texts) => {
  for (const written of texts) expect(() => read(written)).toThrow(new RegExp(`${cause}.*as in 4453`));
});

test.each([
  ['', ''],
  [' [ ]\n', ''],
  ['Moves: 4', '4'],
  ['4 (the centre)', '4'],
  ['Sunday: d1 d2', '44'],
  ['1 D1', '4'],
  ['44-53-21', '445321'],
])('the short game %j is read', (written, moves) => expect(read(written)).toBe(`6x7 ${moves}`));

test("in solve's input, even one move may have a remark", () => {
  expect(splitScores('4 the centre')?.digits).toBe('4');
  expect(['4 e', '4 won in 3'].map(splitScores)).toEqual([undefined, undefined]);
});

test('a link or a drawn grid outranks the default grid, and only a link gives way to --board', () => {
  const link = 'See <https://example.org/v2/?lang=it&pos=2516&depth=3>';
  expect(read(link, {}, { board: '6x7' })).toBe('7x6 2516');
  expect(read(link, { board: '6x7' })).toBe('6x7 2516');
  expect(read('2516', {}, { board: '7x6' })).toBe('7x6 2516');
  expect(read(grid('XO.....'), {}, { board: '6x7' })).toBe('7x6 12');
  expect(() => read(grid('XO.....'), { board: '6x7' })).toThrow('the drawn grid is 7x6');
});

test('the side with more discs began, whatever its symbol', () =>
  expect(read(grid('OXO....'))).toBe('7x6 123'));

test('any game is read back from every list of its moves', () => {
  const property = fc.property(
    anyGame,
    fc.constantFrom('', ' ', ', ', '-', ' -> ', '\t', ';'),
    (match, gap) => {
      const digits = writtenMoves(match);
      const cells = match.moves.map(
        (x, index) => `${'abcdefg'[x]}${match.states[index + 1].columns[x].length}`,
      );
      const numbered = (moves) =>
        moves.map((move, index) => (index % 2 ? move : `${index / 2 + 1}. ${move}`));
      const forms = [
        digits.join(gap),
        cells.join(gap),
        numbered(digits).join(' '),
        numbered(cells).join(' '),
      ];
      for (const form of forms) expect(readGame(form, match.setup).moves).toEqual(digits);
    },
  );
  fc.assert(property, SEEDED);
});

test('any position is read back from every drawing of it', () => {
  const property = fc.property(anyGame, (match) => {
    const rows = boardRows(stateOf(match));
    const drawn = (symbols, line = (cells) => cells.join('')) =>
      rows
        .map((row, y) =>
          line(
            [...row].map((cell) => [...symbols][cell]),
            rows.length - y,
          ),
        )
        .join('\n');
    const drawings = [
      toLines(match)
        .map((line) => say(line, 'it'))
        .join('\n'),
      drawn('012', (cells) => `[${cells.join(', ')}],`),
      drawn('⚫🔴🟡'),
      drawn('-xo', (cells, row) => `${row} ${cells.join(' ')}`),
      drawn(' XO', (cells) => `| ${cells.join(' | ')} |\n+---+---+---+`),
    ];
    for (const drawing of drawings) expect(rowsOf(drawing)).toEqual(rows);
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test('any text is refused with a cause, or read without losing or adding a column', () => {
  const piece = fc.constantFrom(...'1234560 ,-.()!?x\n|', '12', ' -> ', 'word', ':', '🔴', '\u200b', '٣');
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const written = pieces.join('');
    const game = attempt(() => readGame(written, {}));
    if (game instanceof Refusal) return expect(game.text.en).toMatch(/as in 4453|grid/);
    // Only a move number, a result or a score may be left out.
    if (!/1[.):]|[-0x]|[\s\u200b]\d\d/.test(written.replaceAll('\u200b', '')))
      expect(game.moves.join('')).toBe(written.replace(/\P{Nd}/gu, ''));
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
