import { PassThrough } from 'node:stream';
import { LIMITS } from '../online/limits';
import { CLUB_LIMITS } from './limits';
import { RemoteTerminal, type TransportListener } from './remote-terminal';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterEach(() => jest.useRealTimers());

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

/** A terminal whose client takes what was sent, in order, only when the test calls `read`. */
function connect() {
  const onItsWay: (Buffer | 'ping' | number)[] = [];
  const client = { text: '', status: undefined, isDropped: false, listener: {} as TransportListener };
  const input = new PassThrough();
  const terminal = new RemoteTerminal(
    {
      input,
      listen: (listener) => (client.listener = listener),
      send: async (bytes) => void onItsWay.push(bytes),
      ping: () => onItsWay.push('ping'),
      finish: (status) => onItsWay.push(status),
      drop: () => ((client.isDropped = true), client.listener.closed()),
    },
    { env: {} },
    'json',
  );
  const read = async (count = Infinity) => {
    for (await pass(); count-- > 0 && onItsWay.length > 0 && !client.isDropped; await pass()) {
      const next = onItsWay.shift();
      if (next === 'ping') client.listener.answered();
      else if (typeof next !== 'number') client.text += next;
      else {
        client.status = next;
        return client.listener.closed();
      }
    }
  };
  return { terminal, client, input, read };
}

test('a client that answers stays, its delay is measured, and it is dropped within 15 seconds of falling silent', async () => {
  const { terminal, client, read } = connect();
  await pass(70);
  await read();
  expect(terminal.delay()).toBe(70);
  for (let second = 0; second < 60; second++) await pass(1000).then(() => read());
  expect(client.isDropped).toBe(false);
  await pass(15_000);
  expect([client.isDropped, terminal.gone.aborted]).toEqual([true, true]);
});

test('an answer that came while the club was stalled is read before the client is given up', async () => {
  const { client } = connect();
  setTimeout(() => client.listener.answered(), 3 * LIMITS.pingMs);
  await pass(3 * LIMITS.pingMs + 1);
  expect(client.isDropped).toBe(false);
});

test.each([false, true])('a client that reads a lot slowly gets it all (sent away: %s)', async (isEnded) => {
  const { terminal, client, read } = connect();
  const text = 'x'.repeat(300_000);
  terminal.output.write(text);
  if (isEnded) terminal.end('', 0);
  for (let turn = 0; turn < 200 && client.text !== text; turn++) await pass(2000).then(() => read(1));
  expect([client.isDropped, client.text.length]).toEqual([false, text.length]);
});

test('a client that talks but does not read is dropped when too much waits for it', async () => {
  const { terminal, client } = connect();
  for (let kilobytes = 0; kilobytes < (2 * CLUB_LIMITS.backlog) / 1024; kilobytes++) {
    terminal.output.write('x'.repeat(1024));
    client.listener.heard();
    await pass(100);
  }
  expect([client.isDropped, terminal.output.writableLength]).toEqual([true, 0]);
});

test('delivery waits for a ping that follows the output, also after the input has ended and just before the end', async () => {
  const { terminal, client, input, read } = connect();
  input.end();
  terminal.output.write('one');
  terminal.notices.write('two');
  const confirmed = terminal.delivered().then((isDelivered) => [isDelivered, client.text]);
  terminal.end('', 3);
  await read();
  expect([await confirmed, client.status]).toEqual([[true, 'onetwo'], 3]);
});

test('nothing counts as delivered if the connection goes first', async () => {
  const { terminal, client, read } = connect();
  terminal.output.write('password');
  const delivered = terminal.delivered();
  await read(2);
  client.listener.closed();
  expect([await delivered, await terminal.delivered()]).toEqual([false, false]);
});
