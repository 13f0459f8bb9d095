import fc from 'fast-check';
import { ANNA, CPU, forza4Match } from '../dev/samples';
import { SEEDED } from '../dev/testing/fixtures';
import { anyMatch } from '../dev/testing/games';
import { writtenMoves } from './match';
import { withDefaultNames } from './player';
import { canRedo, update } from './session';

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
  expect(canRedo(match)).toBe(false);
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
