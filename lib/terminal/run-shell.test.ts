import { PassThrough, Writable } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import { Refusal, t } from '../basics';
import { createEmulator, feed, screenText } from '../dev/emulator';
import { lookOf, Shell, unlisted } from '.';
import { Terminal } from './device/terminal';
import { runShell } from './run-shell';

class TestShell extends Shell {
  title = 'Test';
  locale = { language: 'it', ascii: false } as const;
  look = lookOf({ theme: 'classic', ghost: true, colors: {} }, 'rich');
  keymap = { preset: 'standard', keys: {} } as const;
  usesMouse = true;
}

/** A screen that shows the keys it got and counts clicks. `x` throws, `t` throws from a timer, `b` rings. */
function open({ size = { width: 0, height: 0 }, begin = () => undefined } = {}) {
  const screen = { writes: [], closed: [], keys: '', clicks: 0, isStalled: false, resume: () => undefined };
  const input = new PassThrough();
  const output = new Writable({
    write(chunk, _, done) {
      screen.writes.push(String(chunk));
      if (screen.isStalled) screen.resume = done;
      else done();
    },
  });
  const throwNow = () => {
    throw new Error('thrown');
  };
  const scene = (shell, name) => ({
    close: () => screen.closed.push(name),
    draw: (body) => body.onClick(() => screen.clicks++).write(0, 0, `[${screen.keys.slice(-20)}]`),
    keys: () => [
      unlisted('any', ({ key }) => {
        screen.keys += key;
        if (key === 'x') throwNow();
        if (key === 't') shell.after(0, throwNow);
        if (key === 'b') shell.device.bell();
      }),
    ],
  });
  const terminal = new Terminal({ input, output, size: () => size, env: { TERM: 'xterm-256color' } });
  const running = runShell(
    terminal,
    (device) => new TestShell(device),
    (shell) => {
      begin();
      for (const name of ['below', 'top']) shell.push(scene(shell, name));
    },
  );
  const type = async (bytes) => {
    input.write(bytes);
    await turn();
    await turn();
  };
  const text = async () => {
    const emulator = createEmulator({ width: 80, height: 24 });
    await feed(emulator, screen.writes.join(''));
    return screenText(emulator);
  };
  return Object.assign(screen, running, { input, output, terminal, type, text });
}

test('a terminal that reports no size is 80x24, an absurd size is cut, and no frame needs a line discipline', async () => {
  const [screen, huge] = [open(), open({ size: { width: 65535, height: 65535 } })];
  await screen.type('a\x1a');
  expect(await screen.text()).toContain('[actrl-z]');
  expect(screen.writes.join('')).not.toContain('\n');
  expect(huge.terminal.size()).toEqual({ width: 500, height: 200 });
  [screen, huge].forEach(({ close }) => close());
});

test('a reader that is behind is sent nothing more, and then only the newest frame and one bell', async () => {
  const screen = open();
  screen.isStalled = true;
  await screen.type('a');
  const [writes, queued] = [screen.writes.length, screen.output.writableLength];
  for (const key of 'bbcde') await screen.type(key);
  expect(screen.output.writableLength).toBe(queued);
  screen.isStalled = false;
  screen.resume();
  await turn();
  expect(screen.writes).toHaveLength(writes + 1);
  expect(screen.writes[writes].split('\x07')).toHaveLength(2);
  expect(await screen.text()).toContain('[abbcde]');
  screen.close();
});

test.each(['x', 't'])('an error after the key %s ends that screen alone', async (key) => {
  const [screen, other] = [open(), open()];
  await screen.type(key);
  expect(await screen.exit).toEqual({ cause: 'error', error: new Error('thrown') });
  expect(screen.closed).toEqual(['top', 'below']);
  await other.type('a');
  expect(await other.text()).toContain('[a]');
  other.close();
});

test('closing cancels the timers, closes each scene once, gives the screen back and stops reading', async () => {
  const screen = open();
  const timers = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
  const before = timers();
  screen.shell.after(60_000, () => undefined);
  await screen.type('a');
  screen.close(t('Bye', 'Ciao'));
  screen.close();
  screen.shell.after(60_000, () => undefined);
  await screen.type('c');
  expect(await screen.exit).toEqual({ cause: 'quit', farewell: 'Ciao', failed: false });
  expect([screen.keys, screen.closed, timers()]).toEqual(['a', ['top', 'below'], before]);
  expect(screen.writes.at(-1)).toContain('\x1b[?1049l');
});

test('a stream that ends or fails is a hang-up', async () => {
  const [ended, broken] = [open(), open()];
  ended.input.end();
  broken.output.destroy(new Error('broken'));
  for (const screen of [ended, broken]) {
    expect(await screen.exit).toEqual({ cause: 'hang-up' });
    expect(screen.closed).toEqual(['top', 'below']);
  }
});

test('a refusal before the first scene ends the shell', async () => {
  const error = new Refusal(t('no', 'no'));
  const begin = () => {
    throw error;
  };
  expect(await open({ begin }).exit).toEqual({ cause: 'error', error });
});

test('a double click acts once; a click elsewhere, or later, acts again', async () => {
  const screen = open();
  const click = (x, y) => screen.type(`\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`);
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  for (const x of [10, 10, 11]) await click(x, 5);
  expect(screen.clicks).toBe(1);
  await click(10, 6);
  clock.mockReturnValue(500);
  await click(10, 6);
  expect(screen.clicks).toBe(3);
  clock.mockRestore();
  screen.close();
});
