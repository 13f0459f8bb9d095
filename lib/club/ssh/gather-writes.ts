import type { Socket } from 'node:net';

/** Sends all that is written in one go as one TCP packet. ssh2 writes each message in three or four parts. */
export function gatherWrites(socket: Socket): Socket {
  const write = socket.write.bind(socket);
  const send = (): void => socket.uncork();
  socket.write = (...parts: unknown[]): boolean => {
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(send);
    }
    return Reflect.apply(write, socket, parts);
  };
  return socket;
}
