import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from 'node-pty';
import { createEmulator } from '../../dev/emulator';

const built = (name) => JSON.stringify(require.resolve(`#dist/lib/terminal/device/${name}.js`));
const folder = mkdtempSync(join(tmpdir(), 'terminal-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Prints each burst, rings at `b`, and throws at `x`. */
const PROGRAM = `
  require(${JSON.stringify(require.resolve('proper-lockfile'))});
  const terminal = new (require(${built('local-terminal')}).LocalTerminal)('16', () => {});
  const receive = (events) => {
    terminal.reportMouse(true);
    terminal.show();
    console.log('<' + events.map(({ type, key }) => key ?? type).join() + '>');
    if (events[0].key === 'b') terminal.bell();
    if (events[0].key === 'x') throw new Error('thrown');
  };
  terminal.open({ receive });
  terminal.redraw();`;

const OURS = {
  mouseTrackingMode: 'any',
  bracketedPasteMode: true,
  applicationKeypadMode: false,
  insertMode: false,
  wraparoundMode: false,
};
const GIVEN_BACK = { mouseTrackingMode: 'none', bracketedPasteMode: false, wraparoundMode: true };

async function inShell(act) {
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  const shell = spawn('bash', ['--norc', '--noediting', '-b', '-i'], { cwd: folder, env: process.env });
  const emulator = createEmulator({ width: 80, height: 24 });
  let output = '';
  shell.onData((data) => emulator.write(data, () => (output += data)));
  /** Types, waits for the answer, and returns all that was written. */
  const type = async (keys, answer) => {
    output = '';
    shell.write(keys);
    for (let tries = 0; tries < 2000 && !answer.test(output); tries++) await sleep(10);
    expect(output).toMatch(answer);
    return output;
  };
  try {
    await type(`printf '\\033=\\033[4h'; '${process.execPath}' program.js\r`, /<resize>/);
    await act(type, () => emulator.modes);
  } finally {
    shell.kill();
  }
}

test('a burst is one call, the mouse is asked for once, and a crash gives the modes back', () =>
  inShell(async (type, modes) => {
    expect(modes()).toMatchObject(OURS);
    expect(await type('1\x1b3\x1b[D\x0c', />\s+/)).toBe('<1,left,resize>\r\n');
    await type('\x1b', /<escape>/);
    expect(await type('b', /<b>\s+\S/)).toContain('\x07');
    await type('x', /Error: thrown/);
    expect(modes()).toMatchObject(GIVEN_BACK);
  }));

test('Ctrl-Z gives the modes back until fg, and kill ends a stopped game', () =>
  inShell(async (type, modes) => {
    await type('\x1a', /Stopped/);
    expect(modes()).toMatchObject(GIVEN_BACK);
    await type('fg\r', /<resize>/);
    expect(modes()).toMatchObject(OURS);
    await type('\x1a', /Stopped/);
    // Bash can miss the death of a stopped job until it waits for another child.
    await type('kill %1; while kill -0 %1; do sleep 0.05; done\r', /Terminated/);
    expect(modes()).toMatchObject(GIVEN_BACK);
  }));
