import fc from 'fast-check';
import { ANNA, CPU, forza4Match } from '../dev/samples';
import { SEEDED } from '../dev/testing/fixtures';
import { anyMatch, update } from '../dev/testing/games';
import { writtenMoves } from './match';
import { withDefaultNames } from './player';
import { redoTarget } from './policy';
import { openSession, step } from './session';

const act = (match, ...types) => types.reduce((current, type) => update(current, { type }), match);

test('undo then redo changes nothing but the mark of having undone', () => {
  const property = fc.property(anyMatch, fc.nat(), (match, depth) => {
    const steps = 1 + (depth % match.played);
    const restored = act(match, ...Array(steps).fill('undo'), ...Array(steps).fill('redo'));
    expect(restored).toEqual({ ...match, assists: ['undo'] });
  });
  fc.assert(property, SEEDED);
});

test('a new move forgets what was undone', () => {
  const match = update(act(forza4Match('123'), 'undo', 'undo'), { type: 'move', move: 5 });
  expect(writtenMoves(match)).toEqual(['1', '6']);
  expect(redoTarget(match, 0)).toBeNull();
});

test("against a CPU, undo and redo step to the human's turn", () => {
  const match = forza4Match('12345', [CPU, ANNA]);
  expect(act(match, 'undo').played).toBe(3);
  expect(act(match, 'undo', 'undo', 'redo').played).toBe(3);
  expect(() => act(match, 'undo', 'undo', 'undo')).toThrow('no move to undo');
});

test('hints and CPU moves leave their mark', () => {
  expect(act(forza4Match(''), 'hint').assists).toEqual(['hint']);
  expect(update(forza4Match('', [CPU, ANNA]), { type: 'move', move: 0 }).assists).toEqual(['cpu']);
});

test.each([
  ['late', { seat: 0, at: 1 }, 'moved on'],
  ['out of turn', { seat: 1, at: 2 }, 'not your turn'],
])('a move that is %s is refused and changes nothing', (_, sender, reason) => {
  const session = openSession(forza4Match('12'));
  const next = step(session, { type: 'move', move: 0, ...sender });
  expect(next.session).toBe(session);
  expect(next.effects).toMatchObject([{ type: 'refused', reason: { en: expect.stringContaining(reason) } }]);
});

test('a move cancels what was asked, is announced, and prompts the next seat', () => {
  const { effects } = step(openSession(forza4Match('12')), { type: 'move', move: 0, seat: 0, at: 2 });
  expect(effects).toMatchObject([
    { type: 'cancel' },
    { type: 'changed', change: 'move' },
    { type: 'prompt', seat: 1 },
  ]);
});

test("online, an undo needs the other player's yes, and takes back the reply too", () => {
  const asked = step(openSession(forza4Match('1234', [ANNA, { name: 'Far', kind: 'remote' }])), {
    type: 'undo',
    seat: 0,
    at: 4,
  }).session;
  const answer = (type, seat) => step(asked, { type, seat, at: 4 }).session.match.played;
  expect([asked.match.played, answer('yes', 0), answer('no', 1), answer('yes', 1)]).toEqual([4, 4, 4, 2]);
});

test('a series ends at its number of wins, and the next rematch starts another', () => {
  const first = { ...forza4Match(''), series: { wins: [0, 1], draws: 0, firstTo: 2 } };
  expect(act(first, 'resign', 'rematch')).toMatchObject({
    setup: { first: 1 },
    series: { wins: [0, 0], firstTo: 2 },
  });
});

test.each([
  [
    ['', ''],
    ['human', 'human'],
    ['Player 1', 'Player 2'],
  ],
  [
    ['player 2', ''],
    ['human', 'human'],
    ['player 2', 'Player 1'],
  ],
  [
    ['CPU', ''],
    ['human', 'easy'],
    ['CPU', 'CPU 2'],
  ],
  [
    ['', ''],
    ['hard', 'easy'],
    ['CPU 1', 'CPU 2'],
  ],
])('default names never clash: %j', (names, kinds, wanted) => {
  const players = names.map((name, seat) => ({ name, kind: kinds[seat] }));
  expect(withDefaultNames(players, 'en').map(({ name }) => name)).toEqual(wanted);
});
