import { spawnSync } from 'node:child_process';
import { dieOf } from './signals';

afterEach(() => jest.restoreAllMocks());

test('a signal waits for the clean-up, even once the lock library listens too, and then ends the process', () => {
  const script = `
    const { holdEndingSignals } = require(${JSON.stringify(require.resolve('#dist/lib/terminal/device/signals.js'))});
    holdEndingSignals(() => require('timers/promises').setTimeout(20).then(() => console.log('saved')));
    require('proper-lockfile');
    process.kill(process.pid, 'SIGINT');
    setTimeout(() => {}, 60_000);`;
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({
    signal: 'SIGINT',
    stdout: 'saved\n',
  });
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
