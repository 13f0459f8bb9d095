import { Duplex } from 'node:stream';
import { openGame } from '../../app/game-files';
import { pick, seededRandom } from '../../basics/random';
import { attempt, Refusal } from '../../basics/refusal';
import { gameForTwo, invitesOf, LOOPBACK, machine, movesOf } from '../../dev/testing/online';
import { forza4 } from '../../forza4/game';
import { openColumns } from '../../forza4/rules';
import { stateOf } from '../../game/match';
import { xtetris } from '../../xtetris/game';
import { fittingMoves } from '../../xtetris/rules';
import { hostGame, joinGame, resumeGame } from '../start';

/** All above the encrypted socket is real, the saves included. */
const mockNetwork = { gate: undefined, dial: undefined };
jest.mock('./key', () => ({ deriveKey: async (code) => code }));
jest.mock('./dial', () => ({ dial: async (_, key) => mockNetwork.dial(key) }));
jest.mock('./server', () => ({
  Gate: class {
    constructor(readonly keys) {}
    open = async () => ((mockNetwork.gate = this), 7404);
    close = () => (mockNetwork.gate = undefined);
  },
}));

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'Date'] }));
afterEach(() => jest.useRealTimers());

/** Two ends of a connection that delays, splits and repeats messages, and can be cut or go silent. */
function wire(random, weather) {
  let silent = false;
  const ends = [0, 1].map((side) => {
    let due = 0;
    const later = (deliver) => {
      due = Math.max(due, performance.now() + Math.floor(random() * 300));
      setTimeout(() => silent || deliver(ends[1 - side]), due - performance.now());
    };
    return new Duplex({
      read() {},
      write(chunk, _, done) {
        const bytes = weather.isBad && random() < 0.04 ? Buffer.concat([chunk, chunk]) : chunk;
        const split = Math.floor(random() * bytes.length);
        for (const part of [bytes.subarray(0, split), bytes.subarray(split)]) later((far) => far.push(part));
        done();
      },
      destroy(_, done) {
        later((far) => far.destroy());
        done(null);
      },
    });
  });
  const stall = () => (silent = true);
  return { ends, stall, cut: () => ends.forEach((end) => end.destroy()) };
}

async function simulate(game, legalMoves, seed) {
  const random = seededRandom(seed);
  const weather = { isBad: false };
  const wires = {};
  mockNetwork.dial = (key) => {
    const { gate } = mockNetwork;
    if (!gate) throw new Refusal({ en: 'nobody', it: 'nessuno' });
    const role = key === gate.keys.guest ? 'guest' : 'watcher';
    wires[role] = wire(random, weather);
    void gate.admit(wires[role].ends[0], role);
    return wires[role].ends[1];
  };
  const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
  const machines = { host: machine(game), guest: machine(game), watcher: machine(game) };
  const sides = {};
  const picture = ({ runner: { match } }) =>
    [match.seed, match.series?.wins, match.resigned, match.moves.map(game.formatMove)].join('|');
  const hostShowed = [];
  const wished = new Set();
  const counts = { move: 0, undo: 0, rematch: 0, restart: 0 };

  function observe(name, sitting) {
    sides[name] = sitting;
    const look = () =>
      name === 'host' ? hostShowed.push(picture(sitting)) : expect(hostShowed).toContain(picture(sitting));
    look();
    sitting.runner.listen((news) => {
      if (news.type === 'changed' || news.type === 'replaced') look();
      if (name !== 'host' || news.type !== 'changed') return;
      counts[news.change]++;
      // Each move was wished for, and each wish comes true once at most.
      if (news.change === 'move')
        expect(wished.delete(`${news.event.at} ${game.formatMove(news.event.move)}`)).toBe(true);
    });
  }

  async function restart(name) {
    for (const role of name === 'host' ? ['guest', 'watcher'] : [name])
      pick(random, [wires[role].cut, wires[role].stall])();
    const before = picture(sides[name]);
    void sides[name].runner.link.close();
    await pass(random() * 4000);
    const { games } = machines[name].library.list();
    const saved = openGame(machines[name], (games.find(({ over }) => !over) ?? games[0]).file);
    const sitting = await resumeGame(machines[name], saved, saved.ticket);
    expect(picture(sitting)).toBe(before);
    observe(name, sitting);
    counts.restart++;
  }

  function act({ runner }) {
    const state = stateOf(runner.match);
    const wishes = runner.session.request
      ? ['yes', 'yes', 'no']
      : state.turn === null
        ? ['rematch']
        : ['undo'];
    const moves = state.turn === runner.ownSeat ? legalMoves(state) : [];
    const roll = random();
    if (roll < 0.8 && moves.length > 0) {
      const move = pick(random, moves);
      wished.add(`${runner.match.played} ${game.formatMove(move)}`);
      attempt(() => runner.act({ type: 'move', move }));
    } else if (roll > 0.75 || wishes[0] !== 'undo')
      attempt(() => runner.act({ type: roll > 0.98 ? 'resign' : pick(random, wishes) }));
  }

  observe('host', await hostGame(machines.host, gameForTwo(game), { listen: LOOPBACK }));
  const [play, watch] = invitesOf(sides.host);
  const joining = [joinGame(machines.guest, play, { name: 'Bruno' }), joinGame(machines.watcher, watch)];
  await pass(3000);
  observe('guest', await joining[0]);
  observe('watcher', await joining[1]);

  weather.isBad = true;
  for (let turn = 0; turn < 400; turn++) {
    const roll = random();
    if (roll < 0.03) await restart(pick(random, ['host', 'guest']));
    else if (roll < 0.07) pick(random, Object.values(wires)).cut();
    else if (roll < 0.08) pick(random, Object.values(wires)).stall();
    else act(pick(random, [sides.host, sides.guest]));
    await pass(random() * 900);
  }
  weather.isBad = false;
  await pass(40_000);

  for (const sitting of Object.values(sides)) {
    expect(sitting.runner.link.isUp).toBe(true);
    expect(picture(sitting)).toBe(hostShowed.at(-1));
    expect(sitting.runner.session.request).toEqual(sides.host.runner.session.request);
  }
  expect(machines.guest.library.list().games.filter(({ role }) => !role)).toEqual([]);
  expect(machines.watcher.library.list().games).toEqual([]);
  expect(movesOf(sides.guest)).toBe(movesOf(sides.host));
  for (const { runner } of Object.values(sides)) void runner.link.close();
  await pass(2000);
  return counts;
}

describe.each([
  [forza4.id, forza4, openColumns],
  [xtetris.id, xtetris, fittingMoves],
])('%s over a bad network, with restarts', (_, game, legalMoves) => {
  test.each([1, 2])('ends the same for everyone, with seed %i', async (seed) => {
    const { move, undo, rematch, restart } = await simulate(game, legalMoves, seed);
    expect(move).toBeGreaterThan(25);
    expect(Math.min(undo, rematch, restart)).toBeGreaterThan(0);
  });
});
