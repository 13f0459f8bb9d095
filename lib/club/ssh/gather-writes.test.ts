import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { gatherWrites } from './gather-writes';

test('what is written in one go leaves together, and in order', async () => {
  const packets: string[] = [];
  const writev = (parts: { chunk: Buffer }[], done: () => void) => {
    packets.push(parts.map(({ chunk }) => chunk).join(''));
    done();
  };
  const socket = gatherWrites(new Writable({ writev }) as Socket);
  for (const message of ['abc', 'de']) {
    for (const part of message) socket.write(part);
    await new Promise(setImmediate);
  }
  expect(packets).toEqual(['abc', 'de']);
});
