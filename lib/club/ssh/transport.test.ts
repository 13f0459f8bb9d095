import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import { Client, Server } from 'ssh2';
import { sshClient } from '../../dev/testing/club';
import { until } from '../../dev/testing/online';
import { CLUB_LIMITS } from '../limits';
import { RemoteTerminal } from '../remote-terminal';
import { limitInput } from './internals';
import { readSlowly } from './read-slowly';
import { newHostKey } from './server';
import { SshTransport } from './transport';

jest.mock('../limits', () => ({
  CLUB_LIMITS: { ...jest.requireActual('../limits').CLUB_LIMITS, bytesInASecond: 1e7 },
}));

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

/** A port on which anyone gets a terminal, with no club behind it. */
async function openPort() {
  const ssh = new Server({ hostKeys: [newHostKey()] });
  const tcp = net.createServer((socket) => {
    cleanUps.push(() => socket.destroy());
    socket.setNoDelay().once('resume', () => readSlowly(socket));
    ssh.once('connection', (client) => {
      limitInput(client, CLUB_LIMITS.unreadInput);
      client.on('error', () => {}).on('authentication', (request) => request.accept());
      client.on('session', (accept) =>
        accept().on('exec', (start) =>
          tcp.emit(
            'terminal',
            new RemoteTerminal(new SshTransport(client, socket, start()), { env: {} }, 'json'),
          ),
        ),
      );
    });
    ssh.injectSocket(socket);
  });
  cleanUps.push(() => tcp.close());
  await once(tcp.listen(0, '127.0.0.1'), 'listening');
  return { port: tcp.address().port, terminal: once(tcp, 'terminal').then(([terminal]) => terminal) };
}

/** With ssh2's client, whose internals let a test send what its interface would not. */
async function connect() {
  const { port, terminal } = await openPort();
  const client = new Client().on('error', () => {});
  await once(client.connect({ host: '127.0.0.1', port, username: 'any' }).setNoDelay(), 'ready');
  const channel = await new Promise((resolve) => client.exec('json', (_, channel) => resolve(channel)));
  return { client, channel, terminal: await terminal };
}

test('ssh2 is the version that internals.ts was written for: read that file again before changing this', () =>
  expect(jest.requireActual('ssh2/package.json').version).toBe('2.0.0'));

test('OpenSSH confirms delivery after its input has ended, and just before it is told to exit', async () => {
  const door = await openPort();
  const visit = sshClient({ hasKey: false }).ssh(door, 'any');
  visit.child.stdin.end();
  const terminal = await door.terminal;
  await text(terminal.input);
  terminal.output.write('secret\n');
  const delivered = terminal.delivered();
  terminal.end('', 7);
  expect([await delivered, await visit.status, visit.output.text]).toEqual([true, 7, 'secret\n']);
  expect(terminal.delay()).toBeGreaterThan(0);
});

test('a client that is killed before it has read confirms nothing', async () => {
  const door = await openPort();
  const visit = sshClient({ hasKey: false }).ssh(door, 'any');
  const terminal = await door.terminal;
  visit.child.kill('SIGSTOP');
  terminal.output.write('secret\n');
  const delivered = terminal.delivered();
  await visit.kill();
  expect([await delivered, terminal.gone.aborted]).toEqual([false, true]);
});

test('a request during a session is refused aloud, also after the input has ended', async () => {
  const { client, channel } = await connect();
  const isRefused = () =>
    new Promise((resolve) => {
      channel._callbacks.push(resolve);
      client._protocol.openssh_agentForward(channel.outgoing.id, true);
    });
  expect(await isRefused()).toBe(true);
  channel.eof();
  expect(await isRefused()).toBe(true);
});

test('output that had to wait is not sent again after notices have had to wait', async () => {
  const { client, channel, terminal } = await connect();
  const received = Promise.all([text(channel), text(channel.stderr)]);
  for (const [stream, words] of [
    [terminal.output, 'output'],
    [terminal.notices, 'notice'],
  ]) {
    const sending = terminal.transport.channel;
    sending.outgoing.window = 2;
    stream.write(words);
    await until(() => sending.outgoing.window === 0);
    client._protocol.channelWindowAdjust(channel.outgoing.id, 100);
    await terminal.delivered();
  }
  terminal.end('', 0);
  expect(await received).toEqual(['output', 'notice']);
});

test('a pasted page waits at the client, holds up no ping, and arrives whole in small pieces', async () => {
  const { channel, terminal } = await connect();
  const page = randomBytes(230_000);
  channel.write(page, () => channel.eof());
  expect([await terminal.delivered(), await terminal.delivered()]).toEqual([true, true]);
  expect([channel.outgoing.window, channel.writableLength]).toEqual([0, page.length]);
  let largest = 0;
  terminal.input.on('data', ({ length }) => (largest = Math.max(largest, length)));
  expect((await buffer(terminal.input)).equals(page)).toBe(true);
  expect(largest).toBeLessThanOrEqual(2 * CLUB_LIMITS.inputPiece);
});

test('a client that sends more input than it was allowed is dropped', async () => {
  const { channel, terminal } = await connect();
  channel.outgoing.window = Infinity;
  channel.write(Buffer.alloc(2 * CLUB_LIMITS.unreadInput));
  await until(() => terminal.gone.aborted);
  expect(await terminal.delivered()).toBe(false);
});
