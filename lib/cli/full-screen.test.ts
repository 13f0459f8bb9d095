import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pane } from '../dev/testing/commands';
import { fixturePath, jsonFiles, readJson, scratch } from '../dev/testing/fixtures';

async function inGame(command = 'forza4', options = {}, pane = new Pane()) {
  await pane.launch(`${command} play --name1 Anna --name2 Bruno --p2 human --first 1`, options);
  await pane.see(/Anna to move/);
  expect(pane.isFullScreen).toBe(true);
  return pane;
}

const savedMoves = ({ home }) => jsonFiles(home).flatMap((file) => readJson(file).moves?.join() ?? []);

test("the original's own test works by its manual", async () => {
  const pane = new Pane();
  fs.copyFileSync(fixturePath('legacy/save.txt'), path.join(pane.home, 'save.txt'));
  await (await pane.launch('forza4 --lang it')).see(/Continua +save.txt/);
  pane.send('2\r6\r4\r6\r4\r');
  await pane.see(/Rivincita[^]*Vince p1 \(verde\) con una linea verticale/);
  pane.send('q2');
  expect(await pane.restoredStatus()).toBe(0);
});

test('xtetris is played from the menu to the end against the CPU', async () => {
  const pane = await new Pane().launch('xtetris');
  await pane.see(/Player vs CPU/);
  pane.send('3\x1b[B\x1b[B\x1b[C\x1b[B1\r');
  await pane.see(/sharing 2 of each piece/);
  for (let turn = 0; turn < 7; turn++) {
    if (turn > 0) await pane.see(new RegExp(` ${2 * turn} CPU `));
    pane.send(`${'147'[turn % 3]}\r`);
  }
  await pane.see(/The stock is empty[^]*confirm/);
  expect(savedMoves(pane)[0].split(',')).toHaveLength(14);
});

describe('the terminal is restored after', () => {
  test.each([
    ['Ctrl-C', '\x03'],
    ['save and quit', 'q2'],
    ['quit without saving', 'q3'],
  ])('%s', async (_, keys) => {
    const pane = await inGame();
    pane.send(keys);
    expect(await pane.restoredStatus()).toBe(0);
  });

  test.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 130],
  ])('%s', async (signal, status) => {
    const pane = await inGame('xtetris');
    pane.send(' ');
    await pane.see(/Bruno to move/);
    process.kill(pane.pid, signal);
    expect(await pane.restoredStatus()).toBe(status);
  });

  test('an uncaught error, which is told in one line', async () => {
    const pane = new Pane();
    fs.writeFileSync(
      path.join(pane.home, 'bug.js'),
      `process.on('SIGUSR2', () => { throw new Error('a bug'); });`,
    );
    await inGame('forza4', { nodeFlags: '-r ./bug.js' }, pane);
    process.kill(pane.pid, 'SIGUSR2');
    expect(await pane.restoredStatus()).toBe(1);
    expect(pane.screen).toMatch(/forza4: Unexpected error: a bug\nready>/);
  });

  test('Ctrl-Z, and fg brings the game back at the new size', async () => {
    const pane = await inGame();
    pane.send('\x1a');
    expect(await pane.restoredStatus()).toBeGreaterThan(128);
    pane.resize(40, 10);
    pane.send('fg\n');
    await pane.see(/now 40x10/);
    pane.resize(100, 30);
    await pane.see(/Anna to move/);
    pane.send('3');
    await pane.see(/Anna played column 3/);
  });
});

test.each(['SIGKILL', 'a closed window'])('after %s the game comes back at its last move', async (ending) => {
  const home = scratch();
  const pane = await inGame('forza4', {}, new Pane(home));
  pane.send('123u');
  await pane.see(/Y redo/);
  if (ending === 'SIGKILL') process.kill(pane.pid, 'SIGKILL');
  else pane.close();
  const next = await new Pane(home).launch('forza4');
  await next.see(/Anna vs Bruno, 2 moves/);
  next.send('2y');
  await next.see(/Anna played column 3/);
});

test('stray bytes and split sequences lose no key, and an idle game writes nothing', async () => {
  const pane = await inGame();
  pane.send(Buffer.from([0xb0, 0x1b, 0x5b]));
  await sleep(30);
  pane.send('C\r');
  await pane.see(/Anna played column 4. Bruno to move/);
  await sleep(200);
  const { length } = pane.output;
  await sleep(500);
  expect(pane.output).toHaveLength(length);
});

test.each([
  [{ NO_COLOR: '1' }, /\[(3|4|9|10)\d[;m]/],
  [{ LANG: 'C' }, /[^\0-~]/],
])('%j is respected', async (env, unwanted) => {
  expect((await inGame()).output).toMatch(unwanted);
  expect((await inGame('forza4', {}, new Pane(scratch(), env))).output).not.toMatch(unwanted);
});

test('an unknown terminal gets the basic colours', async () => {
  const { output } = await inGame('forza4', { before: 'TERM=unheard-of' });
  expect(output).toContain('[44m');
  expect(output).not.toMatch(/\[[34]8;/);
});

test('a dumb terminal gets line mode, with autosave', async () => {
  const pane = await new Pane().launch('forza4 --first 1', { before: 'TERM=dumb' });
  await pane.see(/Player 1 to move/);
  pane.send('3\n');
  await pane.see(/Player 2 to move/);
  expect([pane.output.includes('\x1b'), savedMoves(pane)]).toEqual([false, ['3']]);
});
