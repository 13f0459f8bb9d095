import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { entry, environment, Pane, run } from '../dev/testing/commands';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** A running command. `next` waits for an object with `fields` among those that it has not yet passed. */
function start(commandLine, home = scratch()) {
  const [game, ...args] = commandLine.split(' ');
  const child = spawn(process.execPath, [entry(game), ...args, '--json'], {
    cwd: home,
    env: environment(home),
  });
  children.push(child);
  const objects = [];
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (chunk) => (stdout += chunk));
  createInterface(child.stdout).on('line', (line) => objects.push(JSON.parse(line)));
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const exit = once(child, 'close').then(([status]) => ({ status, stderr }));
  async function next(fields) {
    const fits = (object) => expect.objectContaining(fields).asymmetricMatch(object);
    await until(() => objects.some(fits));
    return objects.splice(0, objects.findIndex(fits) + 1).at(-1);
  }
  const kill = () => (child.kill('SIGKILL'), exit);
  return {
    home,
    next,
    printed: () => stdout,
    exit,
    kill,
    input: child.stdin,
    send: (line) => child.stdin.write(`${line}\n`),
  };
}

const SOME_INVITE = { invite: expect.any(String) };

test.each([
  ['forza4', ['4', '3', '5']],
  ['xtetris', ['T 0 1', 'O 0 5', 'I 0 4']],
])('%s goes on after either side is killed', async (game, moves) => {
  let host = start(`${game} host --listen 127.0.0.1:0 --first 1 --name Anna`);
  const { invite, watch } = await host.next(SOME_INVITE);
  host.send(moves[0]);
  let guest = start(`${game} join --name Bruno`);
  guest.send(`  ${game} join ${invite.toLowerCase()}\n${moves[1]}`);
  await guest.next({ you: 2, moves: moves.slice(0, 1) });
  await guest.next({ link: 'up' });
  await guest.next({ moves: moves.slice(0, 2) });

  await host.kill();
  await guest.next({ link: 'down' });
  guest.send('undo');
  await guest.next({ error: expect.stringMatching(/link is down/) });
  host = start(`${game} host ${jsonFiles(host.home)[0]}`, host.home);
  await host.next({ invite, watch });
  await host.next({ link: 'up' });

  await guest.kill();
  await host.next({ link: 'down' });
  host.send(`${moves[2]}\nundo`);
  await host.next({ asks: 'undo', by: 1 });
  guest = start(`${game} play ${jsonFiles(guest.home)[0]}`, guest.home);
  await guest.next({ you: 2, moves });
  await guest.next({ asks: 'undo', by: 1 });
  guest.input.end('yes\n');
  expect(await guest.exit).toEqual({ status: 0, stderr: '' });
  await host.next({ you: 1, moves: moves.slice(0, 2) });
  for (const { home } of [host, guest])
    expect(jsonFiles(home).map((file) => readJson(file).moves)).toEqual([moves.slice(0, 2)]);
});

test('a saved game goes online, a replaced guest exits 1, and no copy holds the code', async () => {
  const home = scratch();
  run('forza4 play --moves 44 --p2 easy --name1 Anna', { home, input: 'save mine.json' });
  const host = start('forza4 host mine.json --listen 127.0.0.1:0', home);
  const { invite } = await host.next(SOME_INVITE);
  const older = start(`forza4 join ${invite}`);
  const { players } = await older.next({ you: 2, moves: ['4', '4'] });
  expect(players.map(({ name }) => name)).toEqual(['Anna', 'Player 2']);
  start(`forza4 join ${invite}`);
  expect(await older.exit).toEqual({ status: 1, stderr: 'forza4: A newer connection has taken your seat\n' });

  const [autosave] = jsonFiles(`${home}/.local`);
  const before = fs.readFileSync(autosave, 'utf8');
  run(['forza4', 'convert', autosave, 'converted.json'], { home });
  run(['forza4', 'play', autosave, '--p2', 'human'], { home, input: '1\n2\nsave\nsave copy.json' });
  expect(readJson(`${home}/copy.json`).moves).toHaveLength(4);
  expect(jsonFiles(home).filter((file) => readJson(file).ticket)).toEqual([autosave]);
  expect(fs.readFileSync(autosave, 'utf8')).toBe(before);
});

test.each([
  ['forza4 host --listen everywhere', 2, /is not PORT or ADDRESS:PORT/],
  ['forza4 join nonsense', 1, /is not an invite/],
  ['forza4 join', 1, /is not an invite/],
])('%s is refused in one line', (commandLine, status, cause) => {
  const result = run(commandLine);
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  expect(result.stderr.trim().split('\n')).toHaveLength(1);
});

test('a game that is not online loads no network code', () => {
  const home = scratch();
  fs.writeFileSync(
    `${home}/spy.js`,
    "process.on('exit', () => console.error(process.moduleLoadList.join()))",
  );
  const loadsTls = (commandLine) =>
    /NativeModule tls\b/.test(run(commandLine, { home, env: { NODE_OPTIONS: '-r ./spy.js' } }).stderr);
  expect(['forza4 play', 'forza4 host --listen 127.0.0.1:0'].map(loadsTls)).toEqual([false, true]);
});

test('a guest gets the code of a refusal, and the time to wait, from the host', async () => {
  const host = start('forza4 host --listen 127.0.0.1:0 --first 1');
  const guest = start(`forza4 join ${(await host.next(SOME_INVITE)).invite} --lang it`);
  guest.send(`4\nboh 1\n${'say hi\n'.repeat(11)}`);
  await guest.next({ error: 'Non è il tuo turno', code: 'not-your-turn' });
  await guest.next({ code: 'unknown-command' });
  const { retryMs } = await guest.next({ code: 'too-often' });
  expect(retryMs).toBeGreaterThan(0);
  expect(retryMs).toBeLessThanOrEqual(10_000);
});

test('a no holds across a reconnect, an offer outlasts its own move, and both hear of its withdrawal', async () => {
  const host = start('forza4 host --listen 127.0.0.1:0 --first 2');
  const { invite } = await host.next(SOME_INVITE);
  const first = start(`forza4 join ${invite}`);
  first.send('draw');
  await host.next({ asks: 'draw' });
  host.send('no');
  await first.next({ declined: 'draw' });
  await first.kill();
  const guest = start(`forza4 join ${invite}`);
  guest.send('draw\n4');
  await guest.next({ code: 'not-now' });
  await host.next({ moves: ['4'] });
  host.send('draw\n3');
  await guest.next({ moves: ['4', '3'] });
  await guest.next({ asks: 'draw', by: 1 });
  guest.send('5');
  for (const side of [host, guest]) await side.next({ withdrawn: 'draw', by: 1 });
  guest.send('draw');
  expect(await host.next({ asks: 'draw' })).toEqual({ asks: 'draw', by: 2 });
});

test('a player can ask who is here, and mute the chat, and anyone can have it repeated', async () => {
  const host = start('forza4 host --listen 127.0.0.1:0 --first 2');
  const { invite, watch } = await host.next(SOME_INVITE);
  host.send('who\nmute');
  await host.next({ link: 'down', watchers: 0 });
  await host.next({ muted: true });
  const [guest, watcher] = [invite, watch].map((code) => start(`forza4 join ${code}`));
  await watcher.next({ link: 'up' });
  guest.send('say unheard');
  await guest.next({ said: 'unheard' });
  host.send('riattiva\nchi');
  await host.next({ link: 'up', watchers: 1 });
  guest.send('say heard');
  await host.next({ said: 'heard' });
  expect(host.printed()).not.toContain('unheard');
  await watcher.next({ said: 'heard' });
  watcher.send('chat');
  await watcher.next({ chat: ['unheard', 'heard'].map((said) => ({ said, by: 2 })) });
});

test('on a terminal, chat stays out of a half-typed line, and Ctrl-Z and Ctrl-C work as usual', async () => {
  const host = start('forza4 host --listen 127.0.0.1:0 --name Anna');
  const pane = await new Pane().launch('forza4 join --plain');
  await pane.see(/Paste the invite/);
  pane.send(`${(await host.next(SOME_INVITE)).invite}\r`);
  await pane.see(/Connected/);
  pane.send('say good lu');
  await pane.see(/say good lu/);
  host.send('say hello');
  await pane.see(/^say good lu\nAnna says: "hello"\nsay good lu$/m);
  pane.send('ck\r');
  await host.next({ said: 'good luck' });
  pane.send('\x1a');
  await pane.see(/Stopped/);
  pane.send('fg\n');
  host.send('say back');
  await pane.see(/Anna says: "back"/);
  pane.send('\x03');
  await pane.see(/back"\n+(\^C\n)?ready>/);
  pane.send(`stty -a | tr ' ' '\\n' | grep -cx -e icanon -e echo\n`);
  await pane.see(/^2$/m);
});
