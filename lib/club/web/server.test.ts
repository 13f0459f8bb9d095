import { once } from 'node:events';
import net from 'node:net';
import tls from 'node:tls';
import { accountOf, clubWith, lobbyOf } from '../../dev/club';
import { scratch } from '../../dev/testing/fixtures';
import { until } from '../../dev/testing/online';
import { WebClient } from '../../dev/web-client';
import { Door } from '../door';
import { CLUB_LIMITS, WEB_LIMITS } from '../limits';
import { Organiser } from '../organiser';
import { serveWeb } from './server';

jest.mock('../limits', () => {
  const limits = jest.requireActual('../limits');
  return { ...limits, WEB_LIMITS: { ...limits.WEB_LIMITS, requestMs: 1500, idleMs: 3000 } };
});

const PROXY = 'https://club.example';
const PASSWORD = 'correct horse';
const cleanUps = [];
afterEach(async () => {
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

async function open(proxy?) {
  const log = [];
  const club = await clubWith(scratch(), ['anna', 'bruno'], [], (entry) => log.push(String(entry)));
  await accountOf(lobbyOf(club, 'bruno')).changePassword(PASSWORD);
  const server = await serveWeb(club, new Door(club), { endpoint: { address: '127.0.0.1', port: 0 }, proxy });
  cleanUps.push(() => (server.close(), club.close()));
  const browser = (headers = {}) =>
    proxy
      ? new WebClient(`http://127.0.0.1:${server.port}`, { origin: proxy, ...headers })
      : new WebClient(server.links[0], headers);
  const loggedIn = async (more = {}, headers = {}) => {
    const client = browser(headers);
    expect((await client.logIn('bruno', PASSWORD, more)).status).toBe(303);
    return client;
  };
  return { club, log, port: server.port, browser, loggedIn, organiser: new Organiser(club, 1) };
}

const isIn = async (client) => (await client.ask('/')).body.includes('id="logout"');

async function inLobby(client, arrival = {}) {
  const visit = await client.visit(arrival);
  const output = { text: '' };
  visit.on('data', (bytes) => (output.text += bytes));
  await until(() => output.text.includes('bruno'));
  return Object.assign(visit, { output });
}

/** Connects, sends `words` and resolves once the club has hung up. */
async function hungUpOn(port, words?) {
  const address = { host: '127.0.0.1', port, rejectUnauthorized: false };
  const socket = words === undefined ? net.connect(address) : tls.connect(address, () => socket.write(words));
  socket.on('error', () => undefined).resume();
  await until(() => socket.destroyed);
}

describe('logging in', () => {
  test('goes through the same door as ssh', async () => {
    const { club, browser } = await open();
    const { code } = club.store.facts;
    const problem = async (name, secret) => {
      const { status, body, headers } = await browser().logIn(name, secret);
      expect([status, headers['set-cookie']]).toEqual([403, undefined]);
      return /role="alert">([^<]*)/.exec(body)[1];
    };
    expect(await problem('bruno', 'wrong')).toContain('password is wrong');
    expect(await problem('brun0', code)).toContain('bruno');
    expect(await problem('bruno', code)).toContain('bruno');
    const carla = browser();
    const [, password] = /class="secret">([^<]+)/.exec((await carla.logIn('carla', code)).body);
    expect([await isIn(carla), (await browser().logIn('Carla', password)).status]).toEqual([true, 303]);
  });

  test('shows what was typed as text, in the language of the browser', async () => {
    const { browser } = await open();
    const { body } = await browser({ 'accept-language': 'it-IT,it' }).logIn('"><script>', 'x');
    expect(body).toContain('value="&quot;&gt;&lt;script&gt;"');
    expect(body).toContain('non sono giusti');
  });

  test('gives a cookie that scripts, other sites and plain HTTP do not get, which stays only on request', async () => {
    const { browser } = await open();
    const cookieOf = async (more) =>
      (await browser().logIn('bruno', PASSWORD, more)).headers['set-cookie'][0];
    expect(await cookieOf({})).toMatch(
      /^__Host-club-\d+=[\w-]{43}; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
    );
    expect(await cookieOf({ stay: 'on' })).toContain(`Max-Age=${WEB_LIMITS.stayMs / 1000}`);
  });

  test('leaves no secret in the log, an address or the database', async () => {
    const { club, log, browser } = await open();
    const client = browser();
    await client.logIn(PASSWORD, 'bruno');
    const { headers } = await client.logIn('bruno', PASSWORD);
    await inLobby(client);
    const kept = JSON.stringify([log, headers.location, club.store.db.all('SELECT * FROM sessions')]);
    expect(kept).toContain('wrong password');
    expect(kept).not.toMatch(new RegExp(`horse|${client.cookie.split('=')[1]}`));
  });

  test('checks one password at a time on a connection', async () => {
    const { port, log } = await open();
    const body = 'name=bruno&password=x';
    const head = `POST / HTTP/1.1\r\nHost: h\r\nOrigin: https://h\r\nContent-Length: ${body.length}\r\n\r\n`;
    await hungUpOn(port, (head + body).repeat(4));
    expect(log.filter((line) => line.includes('wrong password')).length).toBeLessThan(2);
  });
});

describe('a session', () => {
  test.each([
    ['a reset', ({ organiser }) => organiser.resetPassword('bruno')],
    ['a removal', ({ organiser }) => (organiser.remove('bruno'), organiser.restore('bruno'))],
    ['logging out', (_, client) => client.ask('/logout', '')],
  ])('ends with %s, and so does its visit', async (_, end) => {
    const opened = await open();
    const client = await opened.loggedIn({ stay: 'on' });
    const { cookie } = client;
    const thief = opened.browser({ cookie });
    const visit = await inLobby(thief);
    await end(opened, client);
    await until(() => visit.response.closed);
    expect([await isIn(thief), (await thief.visit()).response.statusCode]).toEqual([false, 401]);
  });

  test('ends when its member quits, unless they chose to stay logged in', async () => {
    const { loggedIn } = await open();
    const clients = [await loggedIn(), await loggedIn({ stay: 'on' })];
    for (const client of clients) {
      const visit = await inLobby(client);
      visit.write('quit\n');
      await visit.closed;
    }
    expect(await Promise.all(clients.map(isIn))).toEqual([false, true]);
  });

  test('ends when it has not been used for long', async () => {
    const { loggedIn } = await open();
    const clients = [await loggedIn(), await loggedIn({ stay: 'on' })];
    const now = Date.now();
    const after = (ms) => (jest.spyOn(Date, 'now').mockReturnValue(now + ms), Promise.all(clients.map(isIn)));
    expect(await after(WEB_LIMITS.sessionMs + 1)).toEqual([false, true]);
    expect(await after(WEB_LIMITS.stayMs + 1)).toEqual([false, false]);
  });

  test("gives way to its member's newer ones", async () => {
    jest.replaceProperty(WEB_LIMITS, 'sessionsOfMember', 2);
    const { loggedIn } = await open();
    const clients = [await loggedIn(), await loggedIn(), await loggedIn()];
    expect(await Promise.all(clients.map(isIn))).toEqual([false, true, true]);
  });

  test('has no more visits than a member has connections over ssh, and alone can type in them', async () => {
    const { loggedIn } = await open();
    const [client, other] = [await loggedIn(), await loggedIn()];
    const visits = [];
    for (let count = 0; count <= CLUB_LIMITS.connectionsOfMember; count++) visits.push(await inLobby(client));
    await until(() => visits[0].response.closed);
    const typing = JSON.stringify({ visit: '2', keys: 'who\n' });
    expect([(await other.ask('/input', typing)).status, (await client.ask('/input', typing)).status]).toEqual(
      [410, 204],
    );
  });
});

describe('the open port', () => {
  test.each(['/', '/logout', '/visit', '/input'])('%s acts only for our own page', async (path) => {
    const { loggedIn } = await open();
    const client = await loggedIn();
    for (const origin of ['https://evil.example', 'https://127.0.0.1:1', 'null', undefined]) {
      const { status, body } = await client.ask(path, '{"visit":"1"}', { origin });
      expect([status, body]).toEqual([403, expect.stringContaining('own page')]);
    }
    expect(await isIn(client)).toBe(true);
  });

  test('forbids its pages anything from elsewhere, inline scripts, frames and caches', async () => {
    const { browser, loggedIn } = await open();
    for (const client of [browser(), await loggedIn()]) {
      const { headers, body } = await client.ask('/');
      const policy = headers['content-security-policy'];
      expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
      expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
      expect(headers['cache-control']).toBe('no-store');
      for (const [, file] of body.matchAll(/(?:src|href)="([^"]*)"/g))
        expect((await client.ask(file)).status).toBe(200);
    }
  });

  test('serves no file but those of the page', async () => {
    const { browser } = await open();
    for (const path of ['/bin/forza4.js', '/page/../bin/forza4.js', '/page/..%2fbin/forza4.js', '/page/'])
      expect((await browser().ask(path)).status).toBe(404);
  });

  test('refuses a body that is too large, or not what the page sends', async () => {
    const { loggedIn } = await open();
    const client = await loggedIn();
    const large = 'x'.repeat(WEB_LIMITS.bodyBytes + 1);
    expect((await client.ask('/', large)).status).toBe(413);
    expect((await client.ask('/input', large, { 'transfer-encoding': 'chunked' })).status).toBe(413);
    for (const body of ['', '[', '{"visit":"1","size":{"width":-1,"height":1}}', '{"visit":"1","pongs":1e9}'])
      expect((await client.ask('/input', body)).status).toBe(400);
  });

  test('limits the requests of an address, without shutting out its members', async () => {
    jest.replaceProperty(WEB_LIMITS, 'requests', { count: 10, perMs: 60_000 });
    const { port, browser, loggedIn } = await open();
    const statuses = async (client) => {
      const seen = new Set();
      for (let count = 0; count < 11; count++) seen.add((await client.ask('/')).status);
      return [...seen];
    };
    const member = await loggedIn();
    expect([await statuses(browser()), await statuses(member)]).toEqual([
      [200, 429],
      [200, 429],
    ]);
    const refused = tls.connect({ host: '127.0.0.1', port, rejectUnauthorized: false });
    await expect(once(refused, 'secureConnect')).rejects.toThrow();
  });

  test('hangs up on those who are slow with the handshake, the head, the body or the next request', async () => {
    const { port, club } = await open();
    const slow = [
      undefined,
      'GET / HTTP/1.1\r\nHost:',
      'POST / HTTP/1.1\r\nHost: h\r\nOrigin: https://h\r\nContent-Length: 9\r\n\r\nname',
      'GET / HTTP/1.1\r\nHost: h\r\n\r\n',
    ];
    await expect(Promise.all(slow.map((words) => hungUpOn(port, words)))).resolves.toHaveLength(4);
    expect(club.present.all.size).toBe(0);
  });

  test("drops the oldest stranger's connection when there are too many, and no member's", async () => {
    jest.replaceProperty(CLUB_LIMITS, 'loggingIn', 3);
    const { port, loggedIn } = await open();
    const visit = await inLobby(await loggedIn());
    const strangers = [];
    for (let count = 0; count < 5; count++) {
      strangers.push(
        net
          .connect(port, '127.0.0.1')
          .on('error', () => undefined)
          .resume(),
      );
      await once(strangers[count], 'connect');
    }
    await until(() => strangers[1].destroyed);
    expect(strangers.map(({ destroyed }) => destroyed)).toEqual([true, true, false, false, false]);
    expect(visit.response.closed).toBe(false);
  });

  test('ends a visit that sends more than the club can read', async () => {
    jest.replaceProperty(CLUB_LIMITS, 'unreadInput', 1000);
    const { loggedIn } = await open();
    const visit = await inLobby(await loggedIn());
    visit.write('who\n'.repeat(251));
    await until(() => visit.response.closed);
    expect(visit.messages.filter((message) => 'end' in message)).toEqual([]);
  });

  test.each([
    [undefined, '127.0.0.1'],
    [PROXY, '192.0.2.7'],
  ])('with the proxy %s takes a forwarded visitor to come from %s', async (proxy, address) => {
    const { log, loggedIn } = await open(proxy);
    await inLobby(await loggedIn({}, { 'x-forwarded-for': '198.51.100.1, 192.0.2.7' }));
    expect(log).toContain(`bruno came from ${address}`);
  });

  test("behind a proxy, takes the proxy's address as its origin", async () => {
    const { browser, port } = await open(PROXY);
    const { status, body } = await browser({ origin: `https://127.0.0.1:${port}` }).logIn('bruno', PASSWORD);
    expect([status, body]).toEqual([403, expect.stringContaining(PROXY)]);
  });
});
