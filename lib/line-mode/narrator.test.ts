import { Writable } from 'node:stream';
import { Output } from '../app';
import { forza4Match } from '../dev/samples';
import { machine, until } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { Room } from '../online/room';
import { Runner } from '../runner';
import { Narrator } from './narrator';

test('a watcher whose output nobody reads keeps a bounded backlog, and gets the latest state once it is read', async () => {
  const context = machine(forza4);
  const runner = new Runner(forza4Match('1'), context);
  const lines = [];
  const stdout = new Writable({ write: (line, _, done) => done(void lines.push(String(line))) });
  new Narrator(
    new Output(context, { stdout, stderr: new Writable() }, true),
    new Room(runner).enter(),
  ).start();
  stdout.cork();
  for (let round = 0; round < 5000; round++)
    await runner.submit({ type: round % 2 ? 'redo' : 'undo', seat: 0, at: runner.match.played });
  await runner.submit({ type: 'move', move: 5, seat: 1, at: 1 });
  expect(stdout.writableLength).toBeLessThan(300_000);
  stdout.uncork();
  await until(() => lines.at(-1).includes('"moves":["1","6"]'));
});
