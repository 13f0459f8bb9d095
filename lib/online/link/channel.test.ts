import { Duplex } from 'node:stream';
import { LIMITS } from '../limits';
import { Channel } from './channel';
import { formatMessage } from './messages';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterEach(() => jest.useRealTimers());

/** `answer` plays the peer; without one, nothing is ever read. */
function peer(answer?) {
  const stream = new Duplex({
    read() {},
    write(chunk, _, done) {
      if (!answer) return;
      const reply = answer(JSON.parse(chunk));
      if (reply) stream.push(formatMessage(reply));
      done();
    },
  });
  const channel = new Channel(stream, LIMITS.messageToHost);
  void channel.serve(() => true);
  return { stream, channel };
}

test('a peer that answers pings stays, and is missed within 15 seconds once it stops', async () => {
  let alive = true;
  const { stream } = peer(({ token }) => alive && { type: 'pong', token });
  await jest.advanceTimersByTimeAsync(100 * LIMITS.pingMs + 1);
  expect(stream.destroyed).toBe(false);
  alive = false;
  await jest.advanceTimersByTimeAsync(15_000);
  expect(stream.destroyed).toBe(true);
});

test('a peer that talks but does not read is dropped', async () => {
  const { stream } = peer(({ token }) => ({ type: 'pong', token: token + 1 }));
  await jest.advanceTimersByTimeAsync(15_000);
  expect(stream.destroyed).toBe(true);
});

test('no more than the backlog waits for a peer', () => {
  const { stream, channel } = peer();
  for (let sent = 0; sent < 1000 && !stream.destroyed; sent++)
    channel.send({ type: 'say', words: 'a'.repeat(300) });
  expect(stream.destroyed).toBe(true);
});

test('a flood is cut off, but quick moves are not', async () => {
  const { stream } = peer(() => undefined);
  stream.push(formatMessage({ type: 'move', by: 2, at: 0, move: '4' }).repeat(1000));
  await jest.advanceTimersByTimeAsync(1);
  expect(stream.destroyed).toBe(false);
  stream.push(formatMessage({ type: 'ping', token: 1 }).repeat(LIMITS.messages.count + 1));
  await jest.advanceTimersByTimeAsync(1);
  expect(stream.destroyed).toBe(true);
});
