import { Writable } from 'node:stream';
import { Output } from '../app';
import { forza4Match } from '../dev/samples';
import { machine } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { newClock, parseTimeControl, type Seat } from '../game';
import { attach, REAL_TIME, Runner } from '../runner';
import { Narrator } from './narrator';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterEach(() => jest.useRealTimers());

/** A game in which the first seat's clock is running, as it is printed for `seats`. */
function timedGame(clock: string, seats: Seat[] = [0], json = false) {
  const context = machine(forza4);
  const timeControl = parseTimeControl(clock);
  const match = { ...forza4Match('12'), policy: { timeControl }, clock: newClock(timeControl) };
  const runner = new Runner(match, { ...context.surroundings, time: { ...REAL_TIME, uptime: Date.now } });
  let text = '';
  const stdout = new Writable({ write: (chunk, _, done) => done(void (text += chunk)) });
  function printed() {
    const all = text;
    text = '';
    return all;
  }
  const handle = attach(runner, seats);
  const narrator = new Narrator(new Output(context, { stdout, stderr: stdout }, json), { handle });
  narrator.start();
  runner.resume();
  return {
    runner,
    narrator,
    printed,
    act: (seat: Seat, action) => runner.submit({ ...action, seat, at: runner.match.played }),
    warningsIn(seconds: number) {
      jest.advanceTimersByTime(seconds * 1000);
      return printed().match(/^.* left$/gm) ?? [];
    },
  };
}

test.each([
  ['5+0', 300, ['60 seconds', '10 seconds']],
  ['1+0', 60, ['20 seconds', '6 seconds']],
  ['1d', 86_400, ['6 hours', '10 minutes']],
])('a clock of %s warns twice', (clock, seconds, times) => {
  expect(timedGame(clock).warningsIn(seconds + 60)).toEqual(times.map((time) => `You have ${time} left`));
});

test('at one keyboard the warning names the player', () => {
  expect(timedGame('1+0', [0, 1]).warningsIn(41)).toEqual(['Anna has 20 seconds left']);
});

test('the opponent, a watcher and a program are not warned', () => {
  for (const game of [timedGame('1+0', [1]), timedGame('1+0', []), timedGame('1+0', [0], true)])
    expect(game.warningsIn(59)).toEqual([]);
});

test('a paused clock brings no warning nearer', () => {
  const { runner, warningsIn } = timedGame('1+0');
  warningsIn(30);
  runner.pause();
  expect(warningsIn(600)).toEqual([]);
  runner.resume();
  expect(warningsIn(9)).toEqual([]);
  expect(warningsIn(1)).toEqual(['You have 20 seconds left']);
});

test('a few seconds gained repeat no warning, but a full clock does', async () => {
  for (const [clock, seconds, again] of [
    ['1+5', 41, 0],
    ['1d', 70_000, 1],
  ] as const) {
    const { act, warningsIn } = timedGame(clock);
    expect(warningsIn(seconds)).toHaveLength(1);
    for (const seat of [0, 1] as const) await act(seat, { type: 'move', move: 3 });
    expect(warningsIn(again ? seconds : 10)).toHaveLength(again);
  }
});

test('there is no warning once the game has ended, or has been left', async () => {
  const [ended, left] = [timedGame('1+0'), timedGame('1+0')];
  await ended.act(1, { type: 'resign' });
  left.narrator.stop();
  for (const game of [ended, left]) expect(game.warningsIn(59)).toEqual([]);
});

test('clock gives the times as they are now', async () => {
  const { narrator, warningsIn, printed } = timedGame('1+0', [0], true);
  warningsIn(15);
  await narrator.clocks();
  expect(JSON.parse(printed())).toEqual({ clock: [45_000, 60_000] });
});
