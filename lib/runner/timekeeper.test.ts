import { forza4Match } from '../dev/samples';
import { forza4 } from '../forza4/game';
import { createMatch } from '../game';
import { formatDocument, parseDocument, replayDocument } from '../saves';
import { attach } from './handle';
import { Runner } from './runner';

const DAY = 86_400_000;
const thinker = { ask: async () => 0 };

/** A game with three days a move, on a machine whose calendar can be set wrong. Each `open` is a new run of the program. */
function correspondence() {
  const timers = new Set<{ due: number; action(): void }>();
  const machine = { time: 1000 * DAY, error: 0 };
  const time = {
    now: () => machine.time + machine.error,
    elapsed: () => machine.time,
    uptime: () => machine.time,
    after(milliseconds, action) {
      const timer = { due: machine.time + milliseconds, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const start = forza4Match('');
  let saved = formatDocument(createMatch(forza4, { ...start, policy: { timeControl: { days: 3 } } }));
  let handle;
  const save = async (match) => void (saved = formatDocument(match));
  return {
    machine,
    open() {
      timers.clear();
      handle = attach(
        new Runner(replayDocument(forza4, parseDocument(forza4, saved), 'en'), { thinker, time, save }),
      );
      handle.resume();
    },
    async play(...columns) {
      for (const move of columns) {
        handle.act({ type: 'move', move });
        await handle.settled();
      }
    },
    async wait(days) {
      machine.time += days * DAY;
      for (const timer of [...timers]) if (timer.due <= machine.time && timers.delete(timer)) timer.action();
      await new Promise(setImmediate);
    },
    daysLeft: () => handle.matchNow.clock.left.map((left) => left / DAY),
  };
}

test('moves made while the calendar was slow cost nothing when it is put right, and an abandoned game still ends', async () => {
  const game = correspondence();
  game.open();
  await game.play(0, 1);
  game.machine.time += 2 * DAY;
  game.machine.error = -5 * DAY;
  for (const move of [2, 3]) {
    game.open();
    await game.play(move);
    game.machine.time += DAY;
  }
  game.machine.error = 0;
  game.open();
  expect(Math.min(...game.daysLeft())).toBeGreaterThanOrEqual(2);
  game.machine.time += 5 * DAY;
  game.open();
  expect(game.daysLeft()).toEqual([0, 3]);
});

test('a jump forward and back costs no time', async () => {
  const game = correspondence();
  game.open();
  await game.play(0, 1);
  for (const error of [5 * DAY, 0]) {
    game.machine.error = error;
    await game.wait(0.5);
  }
  expect(game.daysLeft()).toEqual([2, 3]);
  game.open();
  expect(game.daysLeft()).toEqual([2, 3]);
});

test('a calendar that is put right while the game is open costs nothing after a restart', async () => {
  const game = correspondence();
  game.machine.error = -5 * DAY;
  game.open();
  await game.play(0, 1);
  game.machine.error = 0;
  await game.wait(1);
  game.open();
  expect(game.daysLeft()).toEqual([2, 3]);
});
