import { execFileSync, spawnSync } from 'node:child_process';
import crypto from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { BaseAgent, Client, utils } from 'ssh2';
import { range } from '../../basics';
import { sshClient, startClub } from '../../dev/testing/club';
import { scratch } from '../../dev/testing/fixtures';
import { until } from '../../dev/testing/online';
import { CLUB_LIMITS } from '../limits';

const newKey = () => utils.parseKey(utils.generateKeyPairSync('ed25519').private);

/** An agent that notes which of its keys were asked to sign. */
function agentWith(keys) {
  const signed: number[] = [];
  const agent = Object.assign(new BaseAgent(), {
    getIdentities: (done) => done(null, keys),
    sign(wanted, data, _, done) {
      const index = keys.findIndex((key) => key.getPublicSSH().equals(wanted.getPublicSSH()));
      signed.push(index);
      done(null, keys[index].sign(data));
    },
  });
  return { agent, signed };
}

function dial({ port }, settings) {
  const client = new Client().on('error', () => {});
  const isIn = new Promise((resolve) =>
    client.on('ready', () => resolve(true)).on('close', () => resolve(false)),
  );
  client.connect({ host: '127.0.0.1', port, username: 'bruno', readyTimeout: 0, ...settings }).setNoDelay();
  return { client, isIn };
}

/** Logs in, types `lines`, and returns all that was printed. */
async function visit(club, settings, lines = '') {
  const { client, isIn } = dial(club, settings);
  expect(await isIn).toBe(true);
  const channel = await new Promise((resolve) => client.exec('json', (_, channel) => resolve(channel)));
  let printed = '';
  await once(channel.on('data', (bytes) => (printed += bytes)).end(lines), 'close');
  client.end();
  return printed;
}

test('a class of 30 behind one address all get in, though 10 mistype the code', async () => {
  const club = await startClub();
  const { ssh } = sshClient({ hasKey: false });
  const pupil = async (index: number) => {
    if (index < 10) expect(await ssh(club, `pupil${index}`, 'mistyped').status).toBe(255);
    const visit = ssh(club, `pupil${index}`, club.code);
    visit.child.stdin.end();
    return [await visit.status, visit.all[0]?.member];
  };
  expect(await Promise.all(range(30).map(pupil))).toEqual(range(30).map((index) => [0, `pupil${index}`]));
});

test('a flood of silent connections does not evict a neighbour who is typing the code', async () => {
  const club = await startClub();
  let answer;
  const authHandler = (methods, _, next) => (methods ? void (answer = next) : 'none');
  const { isIn } = dial(club, { authHandler });
  await until(() => answer);
  const silent = [];
  while (silent.length < CLUB_LIMITS.loggingIn) {
    silent.push(net.connect(club.port, '127.0.0.1').on('error', () => {}));
    await once(silent.at(-1), 'data');
  }
  await until(() => silent[0].destroyed);
  answer({ type: 'password', username: 'bruno', password: club.code });
  expect(await isIn).toBe(true);
});

test('of 40 keys only the first is asked to sign before the password, and a remembered one works in last place', async () => {
  const club = await startClub();
  const keys = range(40).map(newKey);
  const first = agentWith(keys);
  await visit(
    club,
    { agent: first.agent, password: club.code, authHandler: ['agent', 'password'] },
    'remember\n',
  );
  const later = agentWith(keys.toReversed());
  expect(await visit(club, { agent: later.agent })).toContain('"member":"bruno"');
  expect([first.signed, later.signed]).toEqual([[0], [0, 39]]);

  const forged = Object.create(keys[0], { sign: { value: (data) => keys[1].sign(data) } });
  expect(await dial(club, { agent: agentWith([forged]).agent }).isIn).toBe(false);
});

test('a security key is not asked to sign, and the next key is', async () => {
  const club = await startClub();
  const type = 'sk-ssh-ed25519@openssh.com';
  const fields = [Buffer.from(type), crypto.randomBytes(32), Buffer.from('ssh:')];
  const blob = Buffer.concat(fields.flatMap((field) => [Buffer.of(0, 0, 0, field.length), field]));
  const file = `${scratch()}/sk.pub`;
  fs.writeFileSync(file, `${type} ${blob.toString('base64')}\n`, { mode: 0o600 });
  const next = `${scratch()}/next`;
  execFileSync('ssh-keygen', ['-q', '-t', 'ecdsa', '-N', '', '-f', next]);
  const settings = [
    'BatchMode=yes',
    'IdentityAgent=none',
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
  ];
  const options = ['-vF/dev/null', ...settings.map((one) => `-o${one}`), '-i', file, '-i', next];
  const ssh = spawnSync('ssh', [...options, '-p', club.port, 'bruno@127.0.0.1']);
  const keysThat = (what: string) =>
    [...String(ssh.stderr).matchAll(RegExp(`${what} key: \\S+ (\\S+)`, 'g'))].map(([, kind]) => kind);
  expect([keysThat('Offering public'), keysThat('Server accepts')]).toEqual([
    ['ED25519-SK', 'ECDSA'],
    ['ECDSA'],
  ]);
});

test('one connection gets only so many keys and tries', async () => {
  const club = await startClub();
  const { agent } = agentWith(range(CLUB_LIMITS.offeredKeys + 1).map(newKey));
  for (const before of [['agent'], Array(CLUB_LIMITS.loginTries).fill('none')])
    expect(await dial(club, { agent, password: club.code, authHandler: [...before, 'password'] }).isIn).toBe(
      false,
    );
});

test('a client may ask for the login service before each method, as paramiko does', async () => {
  const club = await startClub();
  const methods = ['agent', 'password'];
  const { client, isIn } = dial(club, {
    agent: agentWith([newKey()]).agent,
    password: club.code,
    authHandler() {
      client._protocol._handlers.SERVICE_ACCEPT = () => {};
      client._protocol.service('ssh-userauth');
      return methods.shift() ?? false;
    },
  });
  expect(await isIn).toBe(true);
});

test('every key exchange on offer works, and ML-KEM is among them where Node has it', async () => {
  const club = await startClub();
  let offered: string[];
  const debug = (line: string) => (offered ??= /\(remote\) KEX method: (.*)/.exec(line)?.[1].split(','));
  await dial(club, { debug }).isIn;
  const methods = offered.filter((name) => !name.startsWith('kex-strict'));
  expect(methods.includes('mlkem768x25519-sha256')).toBe('encapsulate' in crypto);
  expect(methods).not.toContain('diffie-hellman-group-exchange-sha256');
  for (const kex of methods)
    expect(await dial(club, { password: club.code, algorithms: { kex: [kex] } }).isIn).toBe(true);
});

test('a client that keeps asking for new session keys is dropped', async () => {
  const club = await startClub();
  const { client, isIn } = dial(club, { password: club.code });
  await isIn;
  let rekeys = 0;
  client.on('handshake', () =>
    ++rekeys < 1000 ? setImmediate(() => client._sock.writable && client._protocol.rekey()) : client.end(),
  );
  client._protocol.rekey();
  await new Promise((resolve) => client.on('close', resolve));
  expect(rekeys).toBeGreaterThanOrEqual(CLUB_LIMITS.rekeys.count);
  expect(rekeys).toBeLessThan(1000);
});

test('a pty of 0 by 0 gets the full screen, and TZ is accepted where other variables are not', async () => {
  const club = await startClub();
  const { client, isIn } = dial(club, { password: club.code });
  await isIn;
  const protocol = client._protocol;
  const { pty } = protocol;
  const refused = [];
  const { CHANNEL_SUCCESS, CHANNEL_FAILURE } = protocol._handlers;
  for (const [name, usual] of Object.entries({ CHANNEL_SUCCESS, CHANNEL_FAILURE }))
    protocol._handlers[name] = (...values) =>
      refused.length < 2 ? refused.push(usual === CHANNEL_FAILURE) : usual(...values);
  protocol.pty = (id) => {
    for (const name of ['TZ', 'NODE_OPTIONS']) protocol.env(id, name, 'Europe/Rome', true);
    pty.call(protocol, id, 0, 0, 0, 0, 'xterm', null, true);
  };
  let drawn = '';
  client.shell((_, channel) => channel.on('data', (bytes) => (drawn += bytes)));
  await until(
    () => drawn.includes('password'),
    () => drawn,
  );
  expect([refused, drawn]).toEqual([[false, true], expect.stringContaining('\x1b[?1049h')]);
});
