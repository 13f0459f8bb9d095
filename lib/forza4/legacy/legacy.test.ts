import fc from 'fast-check';
import { ANNA, forza4Match } from '../../dev/samples';
import { SEEDED } from '../../dev/testing/fixtures';
import { anyForza4Match } from '../../dev/testing/games';
import { createMatch, writtenMoves } from '../../game';
import { decodeLegacyText } from '../../storage';
import { boardRows } from '../report';
import { playDigits } from '../rules';
import { formatLegacy } from './format';
import { parseLegacy } from './parse';

const MOVES = '3434521';
const CLEAN = formatLegacy(forza4Match(MOVES, [ANNA, { name: 'Šimon Zoë', kind: 'human' }]));

/** `source` with some lines, counted from 1, replaced. */
const withLines = (changes, source = CLEAN) =>
  source
    .split('\n')
    .map((line, index) => changes[index + 1] ?? line)
    .join('\n');
const gridOf = (...rows) => rows.join('').padStart(42, '0');
const gridAfter = (moves) => boardRows(playDigits('6x7', moves.join(''))).join('');

test('a save is written as the original writes it', () => {
  expect(formatLegacy(forza4Match('33'))).toBe(
    'Player 1: \n1\n\x1b[32mAnna\x1b[0m\nVerde\nPlayer 2: \n2\n\x1b[93mBruno\x1b[0m\nGiallo\n' +
      `Tabella: \n${gridOf('002000', '001000')}\n5262\ncolorNextTurn: \n1\n`,
  );
});

test('any game comes back byte for byte, whoever has green and whatever the names', () => {
  const name = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom('Verde', 'Player 2: ', ' 小明 ', '[32m', 'Tabella:'),
  );
  const roundTrip = fc.property(
    anyForza4Match('6x7'),
    fc.constantFrom(0, 1),
    name,
    name,
    (game, first, ...names) => {
      const lineup = {
        setup: { board: '6x7', first },
        players: names.map((name) => ({ name, kind: 'human' })),
        seed: 0,
      };
      const parsed = parseLegacy(formatLegacy(createMatch(game.rules, lineup, writtenMoves(game))));
      expect(parsed).toEqual({ setup: lineup.setup, names, moves: writtenMoves(game) });
    },
  );
  fc.assert(roundTrip, SEEDED);
});

test('a 7x6 game cannot be written', () => {
  expect(() => formatLegacy(forza4Match('7', undefined, '7x6'))).toThrow(
    'a 7x6 game cannot be written as save.txt',
  );
});

test.each(
  Object.entries({
    'CRLF and Windows-1252': Buffer.from(CLEAN.replaceAll('\n', '\r\n').replace('Š', '\x8a'), 'latin1'),
    'a byte-order mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'lost escape characters': CLEAN.replaceAll('\x1b', ''),
    'escape characters spelled out': CLEAN.replaceAll('\x1b', '^['),
    'escape characters as question marks': CLEAN.replaceAll('\x1b', '?'),
    'escape characters as spaces': CLEAN.replaceAll('\x1b', ' '),
    'half of each pair of codes': withLines({ 3: '\x1b[32mAnna[0m', 7: 'Šimon Zoë\x1b[0m' }),
    'no colour codes': withLines({ 3: 'Anna', 7: 'Šimon Zoë' }),
    'spaces and blank lines': CLEAN.replaceAll('\n', ' \t\n\n\u00a0 '),
    'a title and a footnote': `Partita 2\n1\n${CLEAN}\nda finire`,
    'other letter case': withLines({ 1: 'PLAYER 1:', 4: 'verde', 9: 'tabella', 12: 'COLORNEXTTURN :' }),
    'the grid in rows': withLines({ 10: gridAfter([...MOVES]).replace(/.{6}/g, '$&\n') }),
  }),
)('a file with %s loads as the clean one', (_, content) => {
  expect(parseLegacy(decodeLegacyText(Buffer.from(content)))).toEqual(parseLegacy(CLEAN));
});

test('an empty name is told from a player called Verde', () => {
  expect(parseLegacy(withLines({ 3: '' })).names[0]).toBe('');
  expect(parseLegacy(withLines({ 3: 'Verde' })).names[0]).toBe('Verde');
});

describe('the marks of an overlooked win', () => {
  const won = formatLegacy(forza4Match('1212121'));
  const marks = gridOf('800000', '820000', '820000', '820000');

  test('are the discs of the move list', () => {
    expect(parseLegacy(withLines({ 10: marks }, won))).toEqual(parseLegacy(won));
  });

  test('are worked out from the counts if the list is gone', () => {
    expect(parseLegacy(withLines({ 10: marks, 11: '' }, won)).moves.join('')).toBe('1212121');
  });

  test('open at the win if play went on', () => {
    const playedOn = { 10: `${marks.slice(0, -1)}2`, 11: `65${won.split('\n')[10]}`, 13: '1' };
    const { moves, notice } = parseLegacy(withLines(playedOn, won));
    expect(moves.join('')).toBe('1212121');
    expect(notice?.en).toMatch(/opens at that win, on move 7/);
  });
});

test('the grid decides over a stale or empty move list', () => {
  const rebuilt = fc.property(
    anyForza4Match('6x7'),
    fc.constantFrom('', '5262', '99', 'abc'),
    (match, list) => {
      fc.pre(writtenMoves(match).join('') !== '33');
      const source = formatLegacy(match);
      const { moves, notice } = parseLegacy(withLines({ 11: list }, source));
      expect(gridAfter(moves)).toBe(source.split('\n')[9]);
      expect(notice?.en).toMatch(/rebuilt/);
    },
  );
  fc.assert(rebuilt, SEEDED);
});

test.each([
  [withLines({ 2: '3' }), 'line 2: expected 1 | 2, found "3"'],
  [withLines({ 4: 'Giallo' }), 'line 4: expected "Verde"'],
  [withLines({ 6: '1' }), 'line 6: both players are green'],
  [withLines({ 10: gridOf('100000', '000000') }), 'line 10: a disc in column 1 has nothing under it'],
  [
    withLines({ 10: gridOf('221000').replace('1', '2') }),
    'line 10: too many yellow discs (0 green, 3 yellow)',
  ],
  [withLines({ 10: '0'.repeat(43) }), 'line 10: 43 cells, not 42'],
  [withLines({ 10: gridOf('x') }), 'line 10: x is not a cell value'],
  [withLines({ 10: gridOf('100000', '200000'), 13: '1' }), 'line 10: no legal game reaches this grid'],
  [withLines({ 13: '1' }), 'line 13: the turn contradicts the discs'],
  [`\n\n${withLines({ 13: '1' })}`, 'line 15: the turn'],
  [CLEAN.split('\n').slice(0, 11).join('\n'), 'line 11: the file ends before the colour to move'],
])('a damaged file is refused with its line and cause (%#)', (source, reason) => {
  expect(() => parseLegacy(source)).toThrow(reason);
});
