import { execFileSync, spawnSync } from 'node:child_process';
import crypto from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import timers from 'node:timers/promises';
import { BaseAgent, Client, utils } from 'ssh2';
import { range } from '../../basics';
import { clubWith } from '../../dev/club';
import { sshClient, startClub } from '../../dev/testing/club';
import { scratch } from '../../dev/testing/fixtures';
import { until } from '../../dev/testing/online';
import { Door } from '../door';
import { CLUB_LIMITS } from '../limits';
import { fingerprintOf } from './login';
import { SshServer } from './server';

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
  expect(methods.filter((name) => /group(-exchange|1[5-8])/.test(name))).toEqual([]);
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

describe('a port in this process', () => {
  const key = newKey();
  let club, door, server, port, visits;
  async function open(limits = {}) {
    for (const [name, value] of Object.entries(limits)) jest.replaceProperty(CLUB_LIMITS, name, value);
    club = await clubWith(scratch(), ['anna', 'bruno'], [fingerprintOf(key.getPublicSSH())]);
    door = new Door(club);
    server = new SshServer(club, door);
    port = await server.open({ address: '127.0.0.1', port: 0 });
    visits = [];
    jest
      .spyOn(jest.requireActual('../visit'), 'visit')
      .mockImplementation(async (_, __, visitor, terminal) => void visits.push({ ...visitor, terminal }));
  }
  afterEach(async () => {
    jest.useRealTimers();
    for (const socket of server.sockets) socket.destroy();
    await server.close(() => club.close());
    jest.restoreAllMocks();
  });
  const withKey = () => dial({ port }, { agent: agentWith([key]).agent });
  const withCode = (settings = {}) => dial({ port }, { password: club.store.facts.code, ...settings });
  const exec = (client) => new Promise((resolve) => client.exec('json', (_, channel) => resolve(channel)));
  /** Resolves to true when the club has dealt with all that was sent before, and to false if it hangs up. */
  const answers = (client) =>
    new Promise((resolve) => {
      if (!client._sock.writable) return resolve(false);
      client._callbacks.push((failed) => resolve(!(failed instanceof Error)));
      client._protocol.ping();
    });
  /** Has `send` make the first try, and resolves to what came of it. */
  const firstTry = (send) =>
    new Promise((resolve) => {
      const authHandler = () => {
        client._protocol._handlers.USERAUTH_FAILURE = () => resolve('refused');
        send(client._protocol);
      };
      const { client, isIn } = dial({ port }, { authHandler });
      void isIn.then((isIn) => resolve(isIn ? 'in' : 'dropped'));
    });
  /** Sends `requests` on a new session. */
  async function session(requests) {
    const { client, isIn } = withKey();
    await isIn;
    const protocol = client._protocol;
    const id = await new Promise((resolve) => {
      protocol._handlers.CHANNEL_OPEN_CONFIRMATION = (_, { sender }) => resolve(sender);
      protocol.session(0, 1000, 1000);
    });
    requests(protocol, id);
    return answers(client);
  }

  test('a signature that cannot be checked, or a request to change the password, is a wrong try', async () => {
    await open();
    const signed = (asKey, algorithm) => (protocol) =>
      protocol.authPK('bruno', asKey, algorithm, (data, done) => done(key.sign(data)));
    const damaged = Object.create(key, { getPublicSSH: { value: () => Buffer.from('no key') } });
    expect([
      await firstTry(signed(key, 'ssh-ed25519')),
      // An Ed25519 key has no such algorithm, so `verify` returns an `Error`.
      await firstTry(signed(key, 'rsa-sha2-256')),
      await firstTry(signed(damaged, 'ssh-ed25519')),
      await firstTry((protocol) => protocol.authPassword('bruno', 'old', 'new')),
    ]).toEqual(['in', 'refused', 'refused', 'refused']);
  });

  test('a key with a wrong signature is not the one to remember', async () => {
    await open();
    const forged = Object.create(newKey(), { sign: { value: (data) => key.sign(data) } });
    const { client, isIn } = withCode({
      agent: agentWith([forged]).agent,
      authHandler: ['agent', 'password'],
    });
    await isIn;
    await exec(client);
    expect(visits.map((one) => one.key)).toEqual([undefined]);
  });

  test('the door is told the address and whether the client has gone, and its failure ends the connection', async () => {
    await open();
    const bySecret = jest.spyOn(door, 'bySecret').mockRejectedValue(new Error('no memory'));
    const { client } = withCode();
    await until(() => client._sock.destroyed);
    const [[, , address, isGone]] = bySecret.mock.calls;
    expect([address, isGone()]).toEqual(['127.0.0.1', true]);
  });

  test('the deadline ends a login, but neither a wait for the door nor a visit', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate', 'performance'] });
    await open({ loginMs: 1000 });
    let decide;
    jest.spyOn(door, 'bySecret').mockReturnValue({ then: (resolve) => (decide = resolve) });
    const [idle, visiting, waiting] = [withKey(), withKey(), withCode()];
    await Promise.all([idle.isIn, visiting.isIn, until(() => decide)]);
    await exec(visiting.client);
    jest.advanceTimersByTime(1000);
    decide({ name: 'bruno', by: 'code', code: '' });
    expect([await answers(idle.client), await answers(visiting.client), await waiting.isIn]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('neither compression nor a slow cipher is on offer', async () => {
    await open();
    const isIn = (algorithms) => withCode({ algorithms }).isIn;
    expect([
      await isIn({ compress: ['zlib', 'zlib@openssh.com'] }),
      await isIn({ cipher: ['chacha20-poly1305@openssh.com'] }),
      await isIn({ cipher: ['aes128-ctr'] }),
    ]).toEqual([false, false, true]);
  });

  test('after the login service, no other is accepted', async () => {
    await open();
    const again = (protocol) => {
      protocol._handlers.SERVICE_ACCEPT = () => protocol.authNone('bruno');
      protocol.service('ssh-connection');
    };
    expect(await firstTry(again)).toBe('dropped');
  });

  test('a connection has one session, with a small window for input', async () => {
    await open();
    const { client, isIn } = withKey();
    await isIn;
    expect((await exec(client)).outgoing.window).toBe(CLUB_LIMITS.unreadInput);
    expect([Boolean(await exec(client)), visits.length]).toEqual([false, 1]);
  });

  test("a session's values are cut short, and once it runs no request changes it or starts it again", async () => {
    await open();
    const isAlive = await session((protocol, id) => {
      protocol.env(id, 'LANG', 'x'.repeat(500), false);
      protocol.pty(id, 24, 80, 0, 0, 'y'.repeat(500), null, false);
      protocol.shell(id, false);
      protocol.env(id, 'LANG', 'it', false);
      protocol.pty(id, 50, 100, 0, 0, 'xterm', null, false);
      protocol.shell(id, false);
      protocol.exec(id, 'json', false);
    });
    expect([isAlive, ...visits.map(({ terminal }) => terminal.facts)]).toEqual([
      true,
      { env: { LANG: 'x'.repeat(100), TERM: 'y'.repeat(100) }, size: { width: 80, height: 24 } },
    ]);
  });

  test('a dumb terminal gets lines, and so does a size without a terminal', async () => {
    await open();
    await session((protocol, id) => {
      protocol.pty(id, 24, 80, 0, 0, 'dumb', null, false);
      protocol.shell(id, false);
    });
    await session((protocol, id) => {
      protocol.windowChange(id, 24, 80, 0, 0);
      protocol.shell(id, false);
    });
    expect(visits.map(({ terminal }) => terminal.mode)).toEqual(['plain', 'plain']);
  });

  test('a connection is read in small pieces, waits when it has sent its share, and is dropped if it does not read', async () => {
    await open();
    const { client, isIn } = withKey();
    await isIn;
    const [socket] = server.sockets;
    const pieces = [];
    socket.on('data', ({ length }) => pieces.push(length));
    const send = () => client._protocol.channelData(99, Buffer.alloc(10_000));
    send();
    await answers(client);
    expect(Math.max(...pieces.splice(0))).toBe(2048);

    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate', 'performance'] });
    jest.replaceProperty(CLUB_LIMITS, 'bytesInASecond', 1);
    const timers = jest.getTimerCount();
    send();
    await until(() => pieces.length > 0);
    expect([pieces.length, jest.getTimerCount()]).toEqual([1, timers + 1]);

    Object.defineProperty(socket, 'writableLength', { value: CLUB_LIMITS.backlog + 1 });
    jest.runOnlyPendingTimers();
    await until(() => socket.destroyed);
  });

  test('a login waits for its turns, and a visit does not', async () => {
    await open();
    const turn = jest.spyOn(server, 'loginTurn');
    const { client, isIn } = withKey();
    await isIn;
    await exec(client);
    expect(turn).toHaveBeenCalled();
    turn.mockClear();
    await answers(client);
    expect(turn).not.toHaveBeenCalled();
  });

  test("a login's turn is followed by a pause, in which no other has one", async () => {
    await open();
    let [now, turns] = [0, 0];
    jest.spyOn(performance, 'now').mockImplementation(() => now);
    const pause = jest.spyOn(timers, 'setTimeout').mockReturnValueOnce(new Promise(() => {}));
    range(2).forEach(() => server.loginTurn(() => (turns++, (now += 10))));
    await new Promise(setImmediate);
    expect([turns, pause.mock.calls]).toEqual([1, [[30]]]);
  });

  test('input that has not been read earns no more room, however much ssh2 would give', async () => {
    await open();
    const { client, isIn } = withKey();
    await isIn;
    const channel = await exec(client);
    // As it is after a megabyte.
    visits[0].terminal.transport.channel.incoming.window = 10;
    channel.write('x');
    await answers(client);
    expect(channel.outgoing.window).toBe(CLUB_LIMITS.unreadInput - 1);
  });

  test('a client that breaks the protocol is dropped, even if it keeps its own end open', async () => {
    await open();
    const client = net.connect({ port, host: '127.0.0.1', allowHalfOpen: true }).on('error', () => {});
    await once(client, 'data');
    client.write('SSH-2.0-test\r\n');
    await once(client, 'data');
    client.write(Buffer.alloc(16, 255));
    await until(() => server.sockets.size === 0).finally(() => client.destroy());
    expect(visits).toEqual([]);
  });

  test('a damaged host key is refused with its name', async () => {
    await open();
    club.store.setFact('hostKey', 'no key');
    expect(() => new SshServer(club, door)).toThrow('hostKey');
  });
});
