import { PassThrough, Writable } from 'node:stream';
import { App } from '../app';
import { Refusal, t } from '../basics';
import { routes } from '../cli/routes';
import { createEmulator, screenText } from '../dev/emulator';
import { ANNA, CPU, forza4Match } from '../dev/samples';
import { machine, until } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { newClock, writtenMoves } from '../game';
import { PlayScene } from '../play/play';
import { Terminal } from '../terminal/device/terminal';
import { runShell } from '../terminal/run-shell';
import { attach } from './handle';
import { Runner } from './runner';

const thinker = { ask: async () => 5 };
const movesOf = ({ match }) => writtenMoves(match).join('');
const shells = [];
afterEach(() => shells.splice(0).forEach((shell) => shell.close()));

/** A whole screen on its own streams. */
function screen(runner, seats) {
  const [input, emulator] = [new PassThrough(), createEmulator({ width: 80, height: 24 })];
  const self = { reads: true, throws: false, press: (keys) => input.write(keys) };
  const output = new Writable({ write: (bytes, _, done) => self.reads && emulator.write(bytes, done) });
  const game = {
    ...forza4,
    draw(...view) {
      if (self.throws) throw new Error('broken');
      return forza4.draw(...view);
    },
  };
  const terminal = new Terminal({
    input,
    output,
    size: () => ({ width: 80, height: 24 }),
    env: { TERM: 'xterm' },
  });
  const running = runShell(
    terminal,
    (device) => new App(device, machine(game), routes(), []),
    (app) => app.go(new PlayScene(app, { handle: attach(runner, seats) })),
  );
  shells.push(running);
  return Object.assign(self, {
    output,
    exit: running.exit,
    sees: (pattern) =>
      until(
        () => pattern.test(screenText(emulator)),
        () => screenText(emulator),
      ),
  });
}

test('two screens and watchers share a runner beside another game, though one throws and one stops reading', async () => {
  const [shared, beside] = [forza4Match(''), forza4Match('', [ANNA, CPU])].map(
    (match) => new Runner(match, { thinker, save: async () => undefined }),
  );
  const [anna, bruno, watcher, broken, stalled] = [[0], [1], [], [], []].map((seats) =>
    screen(shared, seats),
  );
  const [alone, onlooker] = [screen(beside, [0]), screen(beside, [])];
  bruno.press('1');
  watcher.press('1');
  await Promise.all([bruno.sees(/not your turn/), watcher.sees(/only watching/)]);

  [broken.throws, stalled.reads] = [true, false];
  onlooker.press('?');
  await onlooker.sees(/Help/);
  alone.press('3');
  let backlog;
  for (const [index, digit] of [...'1212121'].entries()) {
    [anna, bruno][index % 2].press(digit);
    await until(() => shared.match.played > index);
    backlog ??= stalled.output.writableLength;
  }
  await Promise.all([anna, bruno, watcher].map((one) => one.sees(/Anna +1 [^]*Review the game/)));
  await until(() => movesOf(beside) === '36');
  expect(await broken.exit).toMatchObject({ cause: 'error' });
  expect(shared.holders.size).toBe(4);
  expect([backlog > 0, stalled.output.writableLength]).toEqual([true, backlog]);
});

test('nobody hears of a move until it is saved, and one that cannot be saved is refused', async () => {
  const saves = [];
  const save = () => new Promise((resolve, reject) => saves.push({ resolve, reject }));
  const handle = attach(new Runner(forza4Match(''), { thinker, save }));
  const heard = [];
  handle.listen((news) => heard.push(news.reason?.en ?? news.type));
  for (const finish of [
    ({ reject }) => reject(new Refusal(t('full', 'pieno'))),
    ({ resolve }) => resolve(),
  ]) {
    handle.act({ type: 'move', move: 0 });
    await until(() => saves.length > 0);
    expect(movesOf(handle)).toBe('');
    finish(saves.pop());
    await handle.settled();
  }
  expect([heard, movesOf(handle)]).toEqual([['full', 'changed', 'answered'], '1']);
});

test('a listener that throws does not silence the others', () => {
  const [onError, later] = [jest.fn(), jest.fn()];
  const runner = new Runner(forza4Match(''), { thinker, onError });
  runner.listen(() => {
    throw new Error('broken');
  });
  runner.listen(later);
  attach(runner).act({ type: 'move', move: 0 });
  expect([onError.mock.calls.length, later.mock.calls.length]).toEqual([1, 1]);
});

describe('a clock', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  function timed(timeControl, asOf = Date.now()) {
    const match = {
      ...forza4Match('12'),
      policy: { timeControl, online: true },
      clock: newClock(timeControl, asOf),
    };
    return attach(new Runner(match, { thinker }), [0]);
  }

  test.each([
    [300, 55_300],
    [4000, 56_000],
  ])('gives back a delay of %i ms, up to a second', (delay, left) => {
    const handle = timed({ minutes: 1, seconds: 0 });
    handle.delay = () => delay;
    jest.advanceTimersByTime(5000);
    handle.act({ type: 'move', move: 0 });
    expect(handle.match.clock.left[0]).toBe(left);
  });

  test('of minutes does not run while this program is stopped or down', () => {
    const handle = timed({ minutes: 1, seconds: 0 }, Date.now() - 3_600_000);
    jest.setSystemTime(Date.now() + 3_600_000);
    jest.advanceTimersByTime(59_000);
    expect(handle.match.end).toBeUndefined();
    jest.advanceTimersByTime(2000);
    expect(handle.match.end).toEqual({ cause: 'time', loser: 0 });
  });

  test('of days does', () => {
    const handle = timed({ days: 1 }, Date.now() - 86_400_001);
    jest.advanceTimersByTime(1000);
    expect(handle.match.end).toEqual({ cause: 'time', loser: 0 });
  });
});
