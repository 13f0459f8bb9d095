import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entry, environment, Pane } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { dieOf } from './signals';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['while waiting for more', 'setTimeout(() => {}, 5000)'],
  ['as the last thing done', ''],
])('a Ctrl-C during a write ends the process, %s', (_, after) => {
  const script = `
    require(${JSON.stringify(require.resolve('#dist/lib/terminal/device/signals.js'))}).holdEndingSignals();
    const tmpfileCreated = () => process.kill(process.pid, 'SIGINT');
    require('write-file-atomic').sync(process.argv[1], 'saved', { tmpfileCreated });
    ${after}`;
  expect(spawnSync(process.execPath, ['-e', script, join(scratch(), 'save')]).signal).toBe('SIGINT');
});

test('a Ctrl-C during an autosave ends line mode', async () => {
  const pane = new Pane();
  const interrupt = `require('fs').fsyncSync = () => process.kill(process.pid, 'SIGINT');`;
  writeFileSync(join(pane.home, 'interrupt.js'), interrupt);
  await pane.launch('forza4 play --plain --first 1', { nodeFlags: '-r ./interrupt.js' });
  await pane.see(/to move/);
  pane.send('3\n');
  await pane.see(/ready>\n*$/);
  pane.send('echo status=$?\n');
  await pane.see(/status=130/);
});

test("so does one during a script's save, though more lines are waiting", () => {
  const home = scratch();
  writeFileSync(
    join(home, 'interrupt.js'),
    `require('fs').fsyncSync = () => process.kill(process.pid, 'SIGINT');`,
  );
  const options = { input: 'save\n4\n4\n4\n', cwd: home, env: environment(home), encoding: 'utf8' } as const;
  const { signal, stdout } = spawnSync(
    process.execPath,
    ['-r', './interrupt.js', entry('forza4'), '--json'],
    options,
  );
  expect([signal, stdout]).toEqual(['SIGINT', expect.not.stringContaining('"4","4","4"')]);
});

test('on Windows, which cannot raise a signal again, the exit code names it', () => {
  const { platform } = process;
  const kill = jest.spyOn(process, 'kill').mockReturnValue(true);
  jest.spyOn(process, 'exit').mockImplementation((code) => {
    throw new Error(`exit ${code}`);
  });
  Object.defineProperty(process, 'platform', { value: 'win32' });
  try {
    expect(() => dieOf('SIGHUP')).toThrow('exit 129');
    expect(kill).not.toHaveBeenCalled();
  } finally {
    Object.defineProperty(process, 'platform', { value: platform });
  }
});
