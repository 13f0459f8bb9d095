import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { range } from '../basics';
import { clubWith } from '../dev/club';
import { sshClient, startClub } from '../dev/testing/club';
import { entry, environment } from '../dev/testing/commands';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';
import { lock } from '../storage';
import { ask, backUp, serveMaintenance } from './maintenance';
import { Organiser } from './organiser';
import { newHostKey } from './ssh/server';

const isState = ({ moves }) => moves;

/** Runs `club` with these words to its end. One that starts to serve is stopped, and gives the status 'serves'. */
async function club(...words) {
  const child = spawn(process.execPath, [entry('xtetris'), 'club', ...words, '--json'], {
    env: environment(scratch()),
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (bytes) => (printed[name] += bytes));
  child.stdout.on('data', (bytes) => bytes.includes('fingerprint') && setTimeout(() => child.kill(), 1500));
  const [status] = await once(child, 'close');
  return { ...printed, status: printed.stdout.includes('fingerprint') ? 'serves' : status };
}
const serve = (folder) => club(folder, '--listen', '127.0.0.1:0');

test('it says whether it made a club or opened one, and makes none among other things', async () => {
  // The path is longer than a socket's may be.
  const folder = path.join(scratch(), 'a'.repeat(120));
  const made = await startClub(folder);
  await made.kill('SIGTERM');
  const opened = await startClub(folder);
  await until(() => opened.output.errors.includes('Opened the club'));
  expect([made.origin, made.output.errors, opened.origin]).toEqual([
    'made',
    expect.stringContaining('NEW club'),
    'opened',
  ]);
  expect(made).toMatchObject({
    code: opened.code,
    fingerprint: opened.fingerprint,
    organiserCode: opened.organiserCode,
  });
  await opened.kill('SIGTERM');
  expect(fs.readdirSync(folder)).toEqual(['club.db']);

  const other = scratch();
  fs.writeFileSync(`${other}/notes.txt`, '');
  expect(await serve(other)).toMatchObject({ status: 1, stderr: expect.stringContaining('holds no club') });
  expect(await club(`${other}/typo`, '--backup', `${other}/copy`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
  expect(fs.readdirSync(other)).toEqual(['notes.txt']);
  fs.writeFileSync(`${other}/club.db`, 'not a database, though it has the name of one');
  expect(await serve(other)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('restore a backup'),
  });
});

test('a folder has one club, even a suspended one, and is free as soon as that is dead, whatever the dates say', async () => {
  const first = await startClub();
  const { folder } = first;
  const setDates = (year) =>
    fs
      .readdirSync(folder)
      .forEach((name) => fs.utimesSync(`${folder}/${name}`, new Date(year, 0), new Date(year, 0)));
  const socket = fs.readdirSync(folder).find((name) => name.endsWith('.sock'));
  expect(fs.statSync(`${folder}/${socket}`).mode & 0o077).toBe(0);
  first.child.kill('SIGSTOP');
  setDates(2001);
  expect(await serve(folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another club is running'),
  });
  await first.kill();
  setDates(2099);
  const together = await Promise.all(range(3).map(() => serve(folder)));
  expect(together.map(({ status }) => status).sort()).toEqual([1, 1, 'serves']);
});

test('a folder of version 1 is left alone while its own club runs, and keeps its host key', async () => {
  const folder = scratch();
  fs.cpSync(fixturePath('club-1-league'), folder, { recursive: true });
  const file = `${folder}/club.json`;
  const hostKey = newHostKey();
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), hostKey }));
  const unlock = await lock(file);
  expect(await serve(folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another club is running'),
  });
  await unlock();
  const migrated = await startClub(folder, { flags: ['--organiser', 'anna'] });
  const { passwords } = JSON.parse(fs.readFileSync(fixturePath('club-1-league.expected.json'), 'utf8'));
  expect([migrated.origin, migrated.organiserCode]).toEqual(['migrated', undefined]);
  const client = sshClient({ hasKey: false });
  expect(await client.ssh(migrated, 'dario', passwords.dario).status).toBe(255);
  const anna = client.ssh(migrated, 'anna', passwords.anna, { words: ['plain'] });
  await until(() => anna.output.text.includes('stored unasked'));
  anna.send('quit');
  await anna.status;
  const again = client.ssh(migrated, 'anna', passwords.anna, { words: ['plain'] });
  again.send('newcode\nquit');
  await again.status;
  expect(again.output.text).toMatch(/^(?![^]*stored unasked)[^]*code is now/);
});

test('a backup needs no stop, and is a folder that can be restored or moved', async () => {
  const running = await startClub();
  const clients = [sshClient(), sshClient()];
  const [anna, bruno] = await Promise.all(
    ['anna', 'bruno'].map((name, n) => clients[n].enter(running, name, running.codeFor(name))),
  );
  await anna.ask('challenge bruno forza4 --first 1', ({ challenged }) => challenged);
  await Promise.all([bruno.ask('accept anna', isState), anna.gets(isState)]);
  await anna.ask('4', isState);
  const backup = path.join(scratch(), 'new', 'backup');
  const chatter = setInterval(() => bruno.send('lobby\ntimezone Asia/Tokyo\ntimezone auto\nopen 1'), 700);
  expect(await club(running.folder, '--backup', backup).finally(() => clearInterval(chatter))).toMatchObject({
    status: 0,
  });
  expect([fs.readdirSync(backup), fs.statSync(`${backup}/club.db`).mode & 0o077]).toEqual([['club.db'], 0]);
  expect(await club(running.folder, '--backup', backup)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });
  await bruno.ask('5', ({ moves }) => moves?.length === 2);

  // A club that was killed has its last moves in the write-ahead log.
  await running.kill();
  const ofKilled = path.join(scratch(), 'moved');
  expect(await club(running.folder, '--backup', ofKilled)).toMatchObject({ status: 0 });
  for (const [folder, moves] of [
    [backup, ['4']],
    [ofKilled, ['4', '5']],
  ]) {
    const restored = await startClub(folder, { flags: [] });
    expect(running).toMatchObject({ code: restored.code, fingerprint: restored.fingerprint });
    const back = await clients[0].enter(restored, 'anna');
    expect((await back.ask('open 1', isState)).moves).toEqual(moves);
    await back.ask('lobby\nsilence bruno', ({ silenced }) => silenced);
  }
});

test('whoever has the folder resets a password and demotes an organiser, with or without a stop', async () => {
  const running = await startClub();
  const client = sshClient();
  const anna = await client.enter(running, 'anna', running.organiserCode);
  const { password } = JSON.parse((await club(running.folder, '--reset', 'ANNA')).stdout);
  expect([await anna.status, await client.ssh(running, 'anna').status]).toEqual([1, 255]);
  expect(await club(running.folder, '--reset', 'nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no member'),
  });
  expect(await club(running.folder, '--demote', 'anna', '--name', 'x')).toMatchObject({ status: 2 });
  await running.kill('SIGTERM');
  expect(await club(running.folder, '--demote', 'anna')).toMatchObject({ status: 0 });
  const again = await client.enter(await startClub(running.folder, { flags: [] }), 'anna', password);
  expect(await again.refusal('newcode')).toContain('Only an organiser');
});

describe("requests through the folder's lock", () => {
  let running, root, owner, served;
  beforeEach(async () => {
    root = scratch();
    running = await clubWith(root, ['anna']);
    const port = net.createServer();
    serveMaintenance(running, port);
    await once(port.listen(0, '127.0.0.1'), 'listening');
    owner = net.connect(port.address().port, '127.0.0.1').on('error', () => {});
    [served] = await once(port, 'connection');
    served.on('error', () => {});
    port.close();
  });
  afterEach(() => {
    jest.useRealTimers();
    jest.restoreAllMocks();
    for (const socket of [owner, served]) socket.destroy();
    return running.close();
  });
  const isFrozen = () => running.store.db.get('PRAGMA wal_autocheckpoint').wal_autocheckpoint === 0;
  /** Backs up, and calls `meanwhile` with the database's copy before the log is copied. */
  function backUpWith(meanwhile, target = scratch()) {
    const { createReadStream } = fs;
    jest.spyOn(fs, 'createReadStream').mockImplementation((source, options) => {
      if (source.endsWith('-wal')) meanwhile(path.join(target, fs.readdirSync(target).sort()[0]));
      return createReadStream(source, options);
    });
    // A backup lowers the priority of its process.
    jest.spyOn(os, 'setPriority').mockReturnValue();
    return backUp(owner, root, target);
  }

  test('the file is frozen while it is copied, and no longer', async () => {
    let wasFrozen;
    await backUpWith(() => (wasFrozen = isFrozen()));
    await until(() => served.closed);
    expect([wasFrozen, isFrozen()]).toEqual([true, false]);
  });

  test('a copy is not kept if the club stopped meanwhile', async () => {
    const target = scratch();
    await expect(backUpWith(() => served.destroy(), target)).rejects.toThrow('has stopped');
    expect(fs.readdirSync(target)).toEqual([]);
  });

  test('a damaged copy is not kept', async () => {
    const target = scratch();
    running.store.db.checkpoint('TRUNCATE');
    // The header's count of free pages.
    const damage = (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(1, 39, 40));
    await expect(backUpWith(damage, target)).rejects.toThrow('copy is damaged');
    expect(fs.readdirSync(target)).toEqual([]);
  });

  test('a connection has a deadline, and ends on a line that is no request', async () => {
    owner.resume().write('nonsense\n');
    await until(() => owner.destroyed);
    expect(served.timeout).toBe(600_000);
  });

  test('a request that is read after its connection has closed freezes nothing', async () => {
    let finish;
    const reset = jest
      .spyOn(Organiser.prototype, 'resetPassword')
      .mockReturnValue(new Promise((resolve) => (finish = resolve)));
    owner.write('{"type":"reset","member":"anna"}\n{"type":"freeze"}\n');
    await until(() => reset.mock.calls.length > 0);
    await once(served.destroy(), 'close');
    const write = jest.spyOn(served, 'write');
    finish('password');
    await until(() => write.mock.calls.length === 2);
    expect(isFrozen()).toBe(false);
  });

  test.each([
    ['is silent for 30 seconds', () => jest.advanceTimersByTime(30_000)],
    ['hangs up', () => served.destroy()],
  ])('nobody waits for a club that %s', async (_, happen) => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
    served.pause();
    const asked = ask(owner, { type: 'freeze' });
    happen();
    await expect(asked).rejects.toThrow('has stopped, or is suspended');
  });
});
