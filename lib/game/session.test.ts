import fc from 'fast-check';
import { ANNA, CPU, forza4Match } from '../dev/samples';
import { SEEDED } from '../dev/testing/fixtures';
import { anyMatch, update } from '../dev/testing/games';
import { forza4 } from '../forza4/game';
import { newClock, parseTimeControl } from './clock';
import { writtenMoves } from './match';
import { parseKind, withDefaultNames } from './player';
import { openSession, redoTarget, step } from './session';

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
])('a move that is %s is refused', (_, sender, reason) => {
  expect(() => step(openSession(forza4Match('12')), { type: 'move', move: 0, ...sender })).toThrow(reason);
});

test("online, an undo needs the other player's yes, and takes back the reply too", () => {
  const asked = step(openSession({ ...forza4Match('1234'), policy: { online: true } }), {
    type: 'undo',
    seat: 0,
    at: 4,
  }).session;
  const answer = (type, seat) => step(asked, { type, seat, at: 4 }).session.match.played;
  expect([asked.match.played, answer('no', 1), answer('yes', 1)]).toEqual([4, 4, 2]);
  expect(() => answer('yes', 0)).toThrow('no request to answer');
});

test('a draw needs two people, and two offers are an agreement', () => {
  const offered = step(openSession(forza4Match('12')), { type: 'draw', seat: 0, at: 2 }).session;
  expect(step(offered, { type: 'draw', seat: 1, at: 2 }).session.match.end).toEqual({ cause: 'agreed' });
  expect(() => act(forza4Match('12', [ANNA, CPU]), 'draw')).toThrow('Only two people');
});

describe('a request', () => {
  /** Plays lines such as `1 draw` or `2 4`, a player and an action or a column, and returns the last step. */
  function after(moves, ...lines) {
    const start = { session: openSession({ ...forza4Match(moves), policy: { online: true } }) };
    return lines.reduce(({ session }, line) => {
      const [player, word] = line.split(' ');
      const action = Number(word) ? { type: 'move', move: word - 1 } : { type: word };
      return step(session, { ...action, seat: player - 1, at: session.match.played });
    }, start);
  }

  test("for a draw outlasts the asker's own move, and can then be accepted", () => {
    expect(after('12', '1 draw', '1 4').announcement.withdrawn).toBeUndefined();
    expect(after('12', '1 draw', '1 4', '2 yes').session.match.end).toEqual({ cause: 'agreed' });
  });

  test.each([
    ['12', ['1 draw', '1 4', '2 4'], { kind: 'draw', by: 0 }],
    ['12', ['2 draw', '1 4'], { kind: 'draw', by: 1 }],
    ['12', ['1 undo', '1 4'], { kind: 'undo', by: 0 }],
    ['12', ['2 undo', '1 4'], { kind: 'undo', by: 1 }],
    ['121212', ['1 draw', '1 1'], { kind: 'draw', by: 0 }],
  ])('is withdrawn after %s by %j', (moves, lines, withdrawn) => {
    expect(after(moves, ...lines)).toMatchObject({
      session: { request: undefined },
      announcement: { withdrawn },
    });
  });

  test('that is granted is not withdrawn', () => {
    expect(after('12', '1 undo', '2 yes').announcement.withdrawn).toBeUndefined();
  });

  test.each(['draw', 'undo'])('for %s that got a no needs a move by its asker before the next', (kind) => {
    const other = kind === 'draw' ? 'undo' : 'draw';
    const refused = (...lines) => after('1234', `2 ${kind}`, '1 no', ...lines, `2 ${kind}`);
    for (const lines of [[], ['1 4'], [`2 ${other}`, '1 no'], ['1 undo', '2 yes']])
      expect(() => refused(...lines)).toThrow('make a move before');
    expect(refused('1 4', '2 4').session.request).toEqual({ kind, by: 1 });
  });

  test("that got a no bars neither the other player's offer, nor a rematch, nor one in the next game", () => {
    expect(after('12', '1 draw', '2 no', '2 draw', '1 draw').session.match.end).toEqual({ cause: 'agreed' });
    const lines = ['1 draw', '2 no', '1 resign', '1 rematch', '2 no', '1 rematch', '2 yes', '1 draw'];
    expect(after('12', ...lines).session.request).toEqual({ kind: 'draw', by: 0 });
  });
});

test('a seat that has moved keeps its name, and a rematch or restart is another game', () => {
  const rename = (seat) =>
    step(openSession(forza4Match('1')), { type: 'rename', name: 'Dario', seat, at: 1 });
  expect(rename(1).session.match.players[1].name).toBe('Dario');
  expect(() => rename(0)).toThrow();
  expect(act({ ...forza4Match('1'), id: 'a' }, 'restart', 'resign', 'rematch').id).toBe('a.3');
});

test.each([
  ['1+2', 'move', 59_999, { clock: { left: [2001, 60_000] }, played: 3, end: undefined }],
  ['1+2', 'move', 60_000, { clock: { left: [0, 60_000] }, played: 2, end: { cause: 'time', loser: 0 } }],
  ['1+2', 'draw', 60_000, { end: { cause: 'time', loser: 0 } }],
  ['2d', 'move', 100_000_000, { clock: { left: [172_800_000, 172_800_000], asOf: 5 } }],
])('at %s, a %s after %i ms', (clock, type, spent, wanted) => {
  const timeControl = parseTimeControl(clock);
  const match = { ...forza4Match('12'), policy: { timeControl }, clock: newClock(timeControl) };
  expect(update(match, { type, move: 0, timing: { spent, now: 5 } })).toMatchObject(wanted);
  expect(() => update(match, { type: 'flag', timing: { spent: 1, now: 5 } })).toThrow();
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
  const players = names.map((name, seat) => ({ name, ...parseKind(forza4, kinds[seat]) }));
  expect(withDefaultNames(players, 'en').map(({ name }) => name)).toEqual(wanted);
});
