import fs from 'node:fs';
import { Duplex } from 'node:stream';
import { leaveGame, openGame } from '../../app';
import { attempt, pick, Refusal, seededRandom } from '../../basics';
import { gameForTwo, invitesOf, LOOPBACK, machine, movesOf } from '../../dev/testing/online';
import { forza4 } from '../../forza4/game';
import { openColumns } from '../../forza4/rules';
import { createMatch, stateOf } from '../../game';
import { xtetris } from '../../xtetris/game';
import { fittingMoves } from '../../xtetris/rules';
import { hostGame, joinGame, resumeGame } from '../start';

/** All above the encrypted socket is real, the saves included. */
const mockNetwork = { server: undefined, dial: undefined };
jest.mock('./key', () => ({ deriveKey: async (code) => code }));
jest.mock('./dial', () => ({ dial: async (_, key) => mockNetwork.dial(key) }));
jest.mock('./server', () => ({
  Server: class {
    constructor(
      readonly keys,
      readonly admit,
    ) {}
    open = async () => ((mockNetwork.server = this), 7404);
    close = () => (mockNetwork.server = undefined);
  },
}));
// Waiting for the disk would let it, and not the seed, decide the order of events.
jest.mock('../../storage/lock', () => ({ whileLocked: (_, action) => action() }));
jest.mock('../../storage/files', () => ({
  ...jest.requireActual('../../storage/files'),
  writeSafely: async (file, bytes) => jest.requireActual('node:fs').writeFileSync(file, bytes),
}));

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  jest.spyOn(fs.promises, 'readFile').mockImplementation(async (file) => fs.readFileSync(file));
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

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

async function simulate(game, legalMoves, seed, timeControl) {
  const random = seededRandom(seed);
  const weather = { isBad: false };
  const wires = {};
  mockNetwork.dial = (key) => {
    const { server } = mockNetwork;
    if (!server) throw new Refusal({ en: 'nobody', it: 'nessuno' });
    const role = key === server.keys.guest ? 'guest' : 'watcher';
    wires[role] = wire(random, weather);
    void server.admit(wires[role].ends[0], role);
    return wires[role].ends[1];
  };
  const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
  const machines = { host: machine(game), guest: machine(game), watcher: machine(game) };
  const sides = {};
  const picture = ({ handle: { match } }) =>
    [match.seed, match.series?.wins, JSON.stringify(match.end), match.moves.map(game.formatMove)].join('|');
  const hostShowed = [];
  const wished = new Set();
  const counts = { move: 0, undo: 0, rematch: 0, draw: 0, flag: 0, restart: 0 };

  function observe(name, running) {
    sides[name] = running;
    const look = () =>
      name === 'host' ? hostShowed.push(picture(running)) : expect(hostShowed).toContain(picture(running));
    look();
    running.handle.listen((news) => {
      if (news.type === 'changed') look();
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
    const [before, { clock }] = [picture(sides[name]), sides[name].handle.match];
    void leaveGame(sides[name]);
    await pass(random() * 4000);
    // The host stays away for longer than any clock lasts.
    if (name === 'host' && timeControl) await pass(timeControl.minutes * 60_000);
    const { games } = machines[name].library.list();
    const saved = openGame(machines[name], (games.find(({ over }) => !over) ?? games[0]).file);
    const running = await resumeGame(machines[name], saved, saved.ticket);
    expect(picture(running)).toBe(before);
    if (name === 'host') expect(running.handle.matchNow.clock?.left).toEqual(clock?.left);
    observe(name, running);
    counts.restart++;
  }

  function act({ handle }) {
    const state = stateOf(handle.match);
    const wishes = handle.session.request
      ? ['yes', 'yes', 'no']
      : state.turn === null
        ? ['rematch']
        : ['undo', 'undo', 'draw'];
    const moves = state.turn === handle.ownSeat ? legalMoves(state) : [];
    const roll = random();
    if (roll < 0.8 && moves.length > 0) {
      const move = pick(random, moves);
      wished.add(`${handle.match.played} ${game.formatMove(move)}`);
      attempt(() => handle.act({ type: 'move', move }));
    } else if (roll > 0.75 || wishes[0] !== 'undo')
      attempt(() => handle.act({ type: roll > 0.98 ? 'resign' : pick(random, wishes) }));
  }

  const { match: plain } = gameForTwo(game);
  const match = createMatch(game, { ...plain, seed: 2 ** 30, policy: { timeControl } });
  observe('host', await hostGame(machines.host, { match }, { listen: LOOPBACK }));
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

  for (const running of Object.values(sides)) {
    expect(running.link.isUp).toBe(true);
    expect(picture(running)).toBe(hostShowed.at(-1));
    expect(running.handle.match.end).toEqual(sides.host.handle.match.end);
    expect(running.handle.session.request).toEqual(sides.host.handle.session.request);
  }
  expect(machines.guest.library.list().games.filter(({ role }) => !role)).toEqual([]);
  expect(machines.watcher.library.list().games).toEqual([]);
  expect(movesOf(sides.guest)).toBe(movesOf(sides.host));
  for (const running of Object.values(sides)) void leaveGame(running);
  await pass(2000);
  return counts;
}

describe.each([
  [forza4.id, forza4, openColumns],
  [xtetris.id, xtetris, fittingMoves],
])('%s over a bad network, with restarts', (_, game, legalMoves) => {
  test.each([1, 4])('ends the same for everyone, with seed %i', async (seed) => {
    const { move, undo, rematch, draw, restart } = await simulate(game, legalMoves, seed);
    expect(move).toBeGreaterThan(20);
    expect(Math.min(undo, rematch, draw, restart)).toBeGreaterThan(0);
  });

  test("with clocks too, and nobody's time runs while the host is away", async () => {
    const { move, flag, rematch, restart } = await simulate(game, legalMoves, 3, {
      minutes: 0.1,
      seconds: 1,
    });
    expect(move).toBeGreaterThan(10);
    expect(Math.min(flag, rematch, restart)).toBeGreaterThan(0);
  });
});
