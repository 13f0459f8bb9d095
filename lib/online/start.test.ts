import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import tls from 'node:tls';
import { leaveGame, openGame } from '../app';
import { range } from '../basics';
import { fixturePath, jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { gameForTwo, invitesOf, LOOPBACK, machine, movesOf, until } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { isOver, openSession } from '../game';
import { xtetris } from '../xtetris/game';
import { LIMITS } from './limits';
import { Channel } from './link/channel';
import { dial } from './link/dial';
import { newCode } from './link/invite';
import { deriveKey } from './link/key';
import { PROTOCOL } from './link/messages';
import { Server } from './link/server';
import { toSnapshot } from './link/snapshot';
import { hostGame, joinGame } from './start';

const HELLO = { type: 'hello', protocol: PROTOCOL, game: 'forza4' };
const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

function kept(running) {
  const { handle, link } = running;
  const news = [];
  for (const source of [handle, link]) source.listen((item) => news.push(item));
  cleanups.push(() => leaveGame(running));
  const act = (action) => (handle.act(action), handle.settled());
  const drop = (digit) => act({ type: 'move', move: forza4.parseMove(digit) });
  return { ...running, act, drop, heard: (type) => news.filter((item) => item.type === type) };
}

async function hosting(digits = '', context = machine(forza4)) {
  const host = kept(await hostGame(context, gameForTwo(forza4, [...digits]), { listen: LOOPBACK }));
  const [invite, watch] = invitesOf(host);
  return { ...host, context, invite, watch };
}

const joining = async (invite, context = machine(forza4), name = 'Bruno') =>
  kept(await joinGame(context, invite, { name }));

/** A changed client: it holds a code, and sends what it likes. */
async function impostor(invite, key?) {
  const channel = new Channel(
    await dial(invite, key ?? (await deriveKey(invite.code)), AbortSignal.timeout(9000)),
    1e6,
  );
  cleanups.push(() => channel.drop());
  channel.send(HELLO);
  const received = [];
  const over = channel.serve((message) => received.push(message) > 0);
  await until(() => received.length > 1);
  return { channel, received, over };
}

/** A changed host, which greets each connection with what `script` returns. */
async function falseHost(script) {
  const code = newCode();
  const key = await deriveKey(code);
  const channels = [];
  const server = new Server({ guest: key, watcher: key }, async (stream) => {
    const channel = new Channel(stream, 1e6);
    for (const message of script(channels.push(channel))) channel.send(message);
    void channel.serve(() => true);
  });
  cleanups.push(() => (server.close(), channels.forEach((channel) => channel.drop())));
  return { invite: { ...LOOPBACK, port: await server.open(LOOPBACK), code }, channels };
}

const snapshot = (digits, changes = {}) => {
  const message = toSnapshot(openSession(gameForTwo(forza4, [...digits]).match), 2);
  return { ...message, id: 'one', ...changes };
};

async function listening(server) {
  await once(server.listen(0, LOOPBACK.address), 'listening');
  cleanups.push(() => server.close());
  return { ...LOOPBACK, port: server.address().port, code: newCode() };
}

describe('two honest sides', () => {
  test('play, chat, resign and rematch, in files that are private and keep the tally', async () => {
    const host = await hosting('4');
    const home = machine(forza4);
    const [guest, watcher] = [await joining(host.invite, home, 'anna\x07'), await joining(host.watch)];
    expect(watcher.handle.match.players.map(({ name }) => name)).toEqual(['Anna', 'anna 2']);
    expect(() => watcher.drop('1')).toThrow(/only watching/);
    expect(() => host.drop('1')).toThrow(/not your turn/);
    const dropped = guest.drop('5');
    expect(movesOf(guest)).toBe('4');
    guest.link.say(' ciao\x1b[31m\x9b ');
    await dropped;
    expect([movesOf(host), movesOf(guest)]).toEqual(['4,5', '4,5']);
    await until(() => watcher.heard('said').length > 0 && guest.link.watchers === 1);
    expect(watcher.heard('said')).toMatchObject([{ type: 'said', by: 1, words: 'ciao' }]);

    await host.act({ type: 'resign' });
    await host.act({ type: 'rematch' });
    await until(() => guest.handle.session.request);
    await guest.act({ type: 'yes' });
    await until(() => watcher.handle.match.series && !isOver(guest.handle.match));
    for (const { library } of [host.context, home]) {
      const files = jsonFiles(library.folder);
      expect(files.map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
      expect(files.map((file) => readJson(file).series?.wins)).toContainEqual([0, 1]);
    }
    expect(jsonFiles(home.library.folder).map((file) => readJson(file).ticket.watchCode)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('a newer connection takes the seat and goes on in the same file, and the older one is told', async () => {
    const host = await hosting('4');
    const home = machine(forza4);
    const older = await joining(host.invite, home);
    const newer = await joining(host.invite, home);
    await until(() => older.heard('dismissed').length > 0);
    await older.drop('1');
    expect(older.heard('answered')[0].reason.en).toMatch(/link is down/);
    await newer.drop('1');
    expect(jsonFiles(home.library.folder).map((file) => readJson(file).moves)).toEqual([['4', '1']]);
  });

  test('chat and requests are limited on both sides', async () => {
    const host = await hosting('44');
    const guest = await joining(host.invite);
    for (const count of range(LIMITS.chat.count + 1)) guest.link.say(`${count}`);
    await until(() => guest.heard('rejected').length > 0);
    expect([host.heard('said').length, guest.heard('rejected').length]).toEqual([LIMITS.chat.count, 1]);
    expect(() => guest.link.say('a'.repeat(301))).toThrow(/at most 300/);
    await host.act({ type: 'resign' });
    for (let asked = 0; asked < LIMITS.requests.count; asked++) {
      await host.act({ type: 'rematch' });
      await until(() => guest.handle.session.request);
      await guest.act({ type: 'no' });
    }
    await host.act({ type: 'rematch' });
    expect(host.heard('answered').at(-1).reason.en).toMatch(/Not so fast/);
  });

  test('a game cannot be hosted twice, nor by one player', async () => {
    const { context } = await hosting();
    const saved = openGame(context, context.library.list().games[0].file);
    await expect(hostGame(context, saved)).rejects.toThrow(/is in use/);
    const { match } = gameForTwo(forza4);
    const solo = { match: { ...match, players: match.players.slice(1) } };
    await expect(hostGame(context, solo, { listen: LOOPBACK })).rejects.toThrow(/game for two/);
  });
});

describe('a first connection that fails', () => {
  test('names its cause', async () => {
    const host = await hosting();
    const newer = await falseHost(() => [{ ...HELLO, protocol: 99, more: true }]);
    const web = await listening(
      net.createServer((socket) => socket.resume().end('HTTP/1.1 400 Bad Request\r\n\r\n')),
    );
    await expect(joining({ ...host.invite, code: newCode() })).rejects.toThrow(/Wrong code/);
    await expect(joining(host.invite, machine(xtetris))).rejects.toThrow(/use forza4 join/);
    await expect(joining(newer.invite)).rejects.toThrow(/version 99.*you must upgrade/);
    await expect(joining(web)).rejects.toThrow(/not the host of a game/);
    expect(host.link.isUp).toBe(false);
    await host.link.close();
    await expect(joining(host.invite)).rejects.toThrow(/Nobody is hosting/);
  });

  test('tells nothing to a server that merely shows a certificate', async () => {
    const file = `${scratch()}/server.pem`;
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', `${file}.key`, '-out', file], {
      stdio: 'ignore',
    });
    let told = '';
    const server = tls.createServer(
      { cert: fs.readFileSync(file), key: fs.readFileSync(`${file}.key`) },
      (socket) => socket.on('error', () => {}).on('data', (chunk) => (told += chunk)),
    );
    await expect(joining(await listening(server))).rejects.toThrow(/not the host of a game/);
    expect(told).toBe('');
  });
});

describe('the host', () => {
  test('never saves by hand over a move that is still being saved', async () => {
    const { handle, autosave, drop } = await hosting();
    const dropped = drop('4');
    const file = await handle.withMatch((match) => autosave.saveByHand(match));
    await dropped;
    expect(readJson(file).moves).toEqual(['4']);
  });

  test('refuses what the rules refuse', async () => {
    const host = await hosting('44');
    const { channel, received } = await impostor(host.invite);
    channel.send({ type: 'move', by: 2, at: 2, move: '1' });
    channel.send({ type: 'move', by: 2, at: 1, move: '1' });
    channel.send({ type: 'move', by: 2, at: 2, move: 'x' });
    channel.send({ type: 'act', by: 2, at: 2, action: 'undo' });
    channel.send({ type: 'act', by: 2, at: 2, action: 'yes' });
    await until(() => received.filter(({ type }) => type === 'refused').length === 4);
    expect(movesOf(host)).toBe('4,4');
  });

  test.each([
    ['a move for the other', 'invite', { type: 'move', by: 1, at: 2, move: '1' }],
    [
      'a time of its own',
      'invite',
      { type: 'act', by: 2, at: 2, action: 'resign', timing: { spent: 1e9, now: 0 } },
    ],
    ['another history', 'invite', snapshot('11')],
    ['a watcher who resigns', 'watch', { type: 'act', by: 2, at: 2, action: 'resign' }],
    ['a message that is too long', 'invite', { ...HELLO, more: 'a'.repeat(LIMITS.messageToHost) }],
  ])('hangs up on %s', async (_, code, message) => {
    const host = await hosting('44');
    const { session } = host.handle;
    const { channel, over } = await impostor(host[code]);
    channel.send(message);
    await over;
    expect(host.handle.session).toBe(session);
  });

  test('lets the guest in past many strangers at the same address, and keeps few of them', async () => {
    const host = await hosting();
    const strangers = range(3 * LIMITS.pending).map(() =>
      net
        .connect(host.invite.port, LOOPBACK.address)
        .on('error', () => {})
        .resume(),
    );
    strangers[150].write('GET / HTTP/1.1\r\n\r\n');
    await until(() => strangers.filter((socket) => !socket.destroyed).length <= LIMITS.pending);
    expect((await joining(host.invite)).link.isUp).toBe(true);
  });

  test('turns away one watcher too many, but not the guest', async () => {
    const host = await hosting();
    const key = await deriveKey(host.watch.code);
    await Promise.all(range(LIMITS.watchers).map(() => impostor(host.watch, key)));
    await expect(joining(host.watch)).rejects.toThrow(/all the watchers/);
    const guest = await joining(host.invite);
    await until(() => guest.link.watchers === LIMITS.watchers);
  });
});

describe('the guest', () => {
  test.each([
    ['a move made for it', { type: 'move', by: 2, at: 1, move: '1' }],
    ['a move out of turn', { type: 'move', by: 1, at: 1, move: '1' }],
    ['an undo that nobody asked for', { type: 'act', by: 1, at: 1, action: 'yes' }],
    ['another history', snapshot('1')],
  ])('hangs up on %s', async (_, message) => {
    const { invite, channels } = await falseHost(() => [HELLO, snapshot('4')]);
    const guest = await joining(invite);
    channels[0].send(message);
    await until(() => guest.heard('link').length > 0);
    expect(movesOf(guest)).toBe('4');
  });

  test('takes no control character or illegal game from the host', async () => {
    const { invite } = await falseHost((count) => [
      HELLO,
      snapshot('4', count > 1 ? { moves: ['9'] } : { names: ['../\x1b[2Jx', 'B'] }),
    ]);
    const home = machine(forza4);
    await (await joining(invite, home)).link.close();
    const [saved] = jsonFiles(home.surroundings.home).map(readJson);
    expect(saved.ticket).toEqual({ role: 'guest', ...invite });
    expect(saved.players).toEqual([
      { name: '../x', kind: 'remote' },
      { name: 'B', kind: 'human' },
    ]);
    await expect(joining(invite, home)).rejects.toThrow(/not valid: move 1/);
  });

  test.each([
    ['one move short', '12345', {}, ['12345', '123456']],
    ['two moves short', '1234', {}, ['1234', '123456']],
    ['short by an agreed undo', '1234', { agreedUndos: 1 }, ['1234']],
    ['short by more than an agreed undo', '12', { agreedUndos: 1 }, ['12', '123456']],
  ])(
    'keeps its own version, and is told, only if moves are lost: a host that is %s',
    async (_, digits, changes, saves) => {
      const { invite, channels } = await falseHost((count) => [
        HELLO,
        count > 1 ? snapshot(digits, changes) : snapshot('123456'),
      ]);
      const home = machine(forza4);
      const guest = await joining(invite, home);
      channels[0].drop();
      await until(() => guest.link.isUp && guest.handle.match.played === digits.length);
      expect(
        jsonFiles(home.library.folder)
          .map((file) => readJson(file).moves.join(''))
          .sort(),
      ).toEqual(saves);
      expect(guest.heard('warning')).toHaveLength(saves.length - 1);
    },
  );
});

describe('everyone is told', () => {
  test('who left on purpose, what was said meanwhile, and who plays on under the old name', async () => {
    const host = await hosting('4');
    const [bruno, watcher] = [await joining(host.invite), await joining(host.watch)];
    await bruno.drop('4');
    await bruno.link.close();
    await until(() => host.heard('left').length > 0 && watcher.heard('left').length > 0);
    host.link.say('ci sei?');
    const dario = await joining(host.invite, machine(forza4), 'Dario');
    await until(
      () =>
        [host, watcher, dario].every((one) => one.heard('took').length > 0) && dario.heard('said').length > 0,
    );
    expect(dario.handle.match.players[1].name).toBe('Bruno');

    await dario.act({ type: 'resign' });
    const again = await joining(host.invite, machine(forza4), 'Dario');
    await again.act({ type: 'rematch' });
    await host.act({ type: 'yes' });
    await until(() => [host, watcher, again].every(({ handle }) => handle.match.players[1].name === 'Dario'));
    expect([again.heard('said'), host.heard('left').length]).toEqual([[], 1]);
  });

  test('what the host said before it was restarted, once', async () => {
    const { context, link } = await hosting();
    link.say('a domani');
    const [{ file }] = context.library.list().games;
    await link.close();
    const host = kept(await hostGame(context, openGame(context, file)));
    const guest = await joining(invitesOf(host)[0]);
    await until(() => guest.heard('said').length > 0 && !readJson(file).ticket.unheard);
    expect(guest.heard('said')).toMatchObject([{ by: 0, words: 'a domani' }]);
  });

  test('when the host cannot save, and play goes on', async () => {
    const host = await hosting();
    const guest = await joining(host.invite);
    fs.rmSync(host.context.library.folder, { recursive: true });
    fs.writeFileSync(host.context.library.folder, '');
    await host.drop('4');
    await until(() => guest.heard('warning').length > 0);
    expect([movesOf(guest), host.autosave.failure.en]).toEqual(['4', expect.stringContaining('Not saved')]);
  });

  test('of a friend whose protocol is older', async () => {
    const host = await hosting();
    const stream = await dial(host.invite, await deriveKey(host.invite.code), AbortSignal.timeout(9000));
    stream
      .on('error', () => {})
      .resume()
      .write(`${JSON.stringify({ ...HELLO, protocol: 1 })}\n`);
    await until(() => host.heard('warning').length > 0);
    expect(host.heard('warning')[0].reason.en).toContain('your friend must upgrade');
  });

  test('that an address which says nothing has timed out', async () => {
    const silent = await listening(net.createServer((socket) => socket.resume()));
    await expect(dial(silent, await deriveKey(silent.code), AbortSignal.timeout(50))).rejects.toThrow(
      /Timed out/,
    );
  });
});

test('a game that the last release hosted goes on with the same codes', async () => {
  const context = machine(forza4);
  const file = `${context.library.folder}/old.json`;
  fs.cpSync(fixturePath('v2/forza4-host.json'), file);
  const host = kept(await hostGame(context, openGame(context, file), { listen: LOOPBACK }));
  const guest = await joining({
    ...invitesOf(host)[0],
    code: readJson(fixturePath('v2/forza4-host.json')).ticket.code,
  });
  await guest.drop('2');
  expect(readJson(file).moves).toEqual(['4', '2']);
});
