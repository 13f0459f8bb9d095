import fs from 'node:fs';
import fc from 'fast-check';
import { ANNA, forza4Match, xtetrisMatch } from '../dev/samples';
import { fixturePath, readJson, SEEDED } from '../dev/testing/fixtures';
import { anyMatch, update } from '../dev/testing/games';
import { forza4 } from '../forza4/game';
import { stateOf } from '../game';
import { decodeText } from '../storage';
import { xtetris } from '../xtetris/game';
import { formatDocument, parseDocument, replayDocument, trustedSummary } from './document';

const load = (rules, content) =>
  replayDocument(rules, parseDocument(rules, decodeText(Buffer.from(content))), 'en');
const SAVED = formatDocument(forza4Match('3344'));
const edited = (changes, source = SAVED) => JSON.stringify({ ...JSON.parse(source), ...changes });

test('save then load changes nothing, undone moves included', () => {
  const property = fc.property(anyMatch, fc.boolean(), (played, undo) => {
    const match = undo ? update(played, { type: 'undo' }) : played;
    expect(load(match.rules, formatDocument(match))).toEqual(match);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${SAVED.replaceAll('\n', '\r\n')}`],
  ['a time with an offset', edited({ savedAt: '2026-03-09 14:05:00+05:30' })],
  ['UTF-16', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
  [
    'another order and indent',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(SAVED)).reverse()), null, '\t'),
  ],
])('%s load the same', (_, content) => expect(load(forza4, content)).toEqual(load(forza4, SAVED)));

test.each([
  ['', 'the file is empty'],
  ['hello', 'not a saved game'],
  ['{"name": "other"}', 'not a saved game'],
  [SAVED.slice(0, -20), 'the JSON is broken or cut off'],
  [SAVED.replace('"version":', '"version"'), 'line 3: the JSON is broken'],
  [edited({ version: 5, novelty: true }), 'upgrade the program'],
  [formatDocument(xtetrisMatch([])), 'opened by the command xtetris'],
  [edited({ moves: undefined }), 'field "moves" is missing'],
  [edited({ mooves: [] }), 'field "mooves" is unknown'],
  [edited({ moves: ['1', 2] }), 'field "moves[1]" must be of type string'],
  [edited({ setup: { board: '8x8', first: 1 } }), 'field "setup.board" must be 6x7 | 7x6'],
  [edited({ resigned: 1, agreed: true }), 'field "resigned" is not valid'],
  [edited({ timeControl: 'soon' }), '"soon" is not a clock'],
  [edited({ players: [] }), 'field "players" must be a list of 2'],
  [edited({ moves: ['1', '9'] }), 'move 2 (9) is illegal: There is no column 9'],
])('a bad save is refused with the cause (%#)', (content, reason) => {
  expect(() => load(forza4, content)).toThrow(reason);
});

test('a series, a resignation and a fair game are kept', () => {
  const match = update(
    { ...forza4Match('334'), policy: { fair: true }, series: { wins: [2, 1], draws: 1, firstTo: 3 } },
    { type: 'resign' },
  );
  expect(load(forza4, formatDocument(match))).toEqual(match);
});

test('a remote seat is written only together with its ticket', () => {
  const match = forza4Match('3', [ANNA, { name: 'Far', kind: 'remote' }]);
  const ticket = { role: 'host', address: '127.0.0.1', port: 1, code: 'secret' };
  expect(load(forza4, formatDocument(match, { ticket })).players[1].kind).toBe('remote');
  expect(load(forza4, formatDocument(match)).players[1].kind).toBe('human');
});

test('a solo game cannot start with player 2', () => {
  const content = edited({ setup: { mode: 'solo', pieces: 20, first: 2 } }, formatDocument(xtetrisMatch([])));
  expect(() => load(xtetris, content)).toThrow('field "setup.first" must be 1');
});

test('control characters in a stored name are dropped', () => {
  const players = ['\x1b[32mA\x1b[2J\n\x9bB', '\x07'].map((name) => ({ name, kind: 'human' }));
  expect(load(forza4, edited({ players })).players.map(({ name }) => name)).toEqual(['A ', 'Player 2']);
});

// The files in fixtures/v1 are frozen: every later release must open them as they are.
test.each([
  ['forza4-6x7', forza4, { played: 5, assists: ['undo'], seed: 11 }, { turn: 0, moves: [2, 3, 2, 3, 4] }, 6],
  [
    'forza4-7x6-cpu',
    forza4,
    { players: [{ name: 'Zoë' }, { level: 'perfect' }] },
    { board: '7x6', winner: 1 },
    8,
  ],
  ['xtetris-solo', xtetris, { assists: ['hint'] }, { scores: [12], ending: 'overflow' }, 15],
  [
    'xtetris-versus',
    xtetris,
    { setup: { pieces: 20 }, players: [{}, { level: 'hard' }] },
    { scores: [12, 0], turn: 1 },
    19,
  ],
])('version 1 of %s opens whole', (name, rules, match, state, moves) => {
  const opened = load(rules, fs.readFileSync(fixturePath(`v1/${name}.json`)));
  expect(opened).toMatchObject(match);
  expect(stateOf(opened)).toMatchObject(state);
  expect(opened.moves).toHaveLength(moves);
});

test.each([
  [
    'forza4-series',
    forza4,
    {
      policy: { fair: true },
      series: { wins: [1, 0], firstTo: 3 },
      end: { cause: 'resigned', loser: 0 },
      played: 3,
    },
  ],
  [
    'forza4-host',
    forza4,
    { policy: { online: true }, players: [{ name: 'Anna' }, { kind: 'remote' }], played: 1 },
  ],
  ['xtetris-undone', xtetris, { assists: ['undo'], played: 1, moves: [{ piece: 'T' }, { piece: 'I' }] }],
])('version 2 of %s opens whole, and keeps its summary', (name, rules, match) => {
  const content = fs.readFileSync(fixturePath(`v2/${name}.json`), 'utf8');
  expect(load(rules, content)).toMatchObject(match);
  expect(trustedSummary(parseDocument(rules, content))).toBeDefined();
});

test('a game that was stored without an ID has the same one in every copy, and another game has another', () => {
  const idOfOld = (changes) => load(forza4, edited({ version: 2, id: undefined, ...changes })).id;
  expect(idOfOld({ seed: 3_141_592_653, moves: ['1'] })).toBe(
    idOfOld({ seed: 3_141_592_653, moves: ['1', '2'] }),
  );
  expect(idOfOld({ seed: 7, moves: ['1'] })).not.toBe(idOfOld({ seed: 7, moves: ['2'] }));
});

test('version 3 opens whole', () => {
  const open = (name) => load(forza4, fs.readFileSync(fixturePath(`v3/${name}.json`), 'utf8'));
  const reopened = (name) => JSON.parse(formatDocument(open(name)));
  for (const name of ['forza4-days', 'forza4-matched'])
    expect(reopened(name)).toEqual({ ...readJson(fixturePath(`v3/${name}.json`)), version: 4 });
});
