import { Socket } from 'node:net';
import { nameOf, PendingConnections } from './pending';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a deadline stands still while we keep the connection waiting, and then starts anew', async () => {
  const pending = new PendingConnections(1, 1000);
  const socket = new Socket();
  pending.add(socket);
  void pending.excuse(nameOf(socket), new Promise((resolve) => setTimeout(resolve, 5000)));
  await jest.advanceTimersByTimeAsync(5999);
  expect(socket.destroyed).toBe(false);
  await jest.advanceTimersByTimeAsync(1);
  expect(socket.destroyed).toBe(true);
});
