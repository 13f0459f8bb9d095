// One club to a folder. Its owner listens on a socket, so the system itself says whether the owner lives.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net, { type Server, type Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../basics';
import { errorCode, PRIVATE } from '../../storage';
import { folderText as text } from './text';

export const LOCK_FILE = /^\.club-\w+\.sock$/;
const TRIES = 3;

/** Windows has no sockets in folders, but a pipe's name can be taken only once. */
const pipeOf = (root: string): string | undefined =>
  process.platform === 'win32'
    ? `\\\\.\\pipe\\club-${createHash('sha256').update(fs.realpathSync.native(root)).digest('hex')}`
    : undefined;

function addressesIn(root: string): string[] {
  const pipe = pipeOf(root);
  return pipe
    ? [pipe]
    : fs.readdirSync(root).flatMap((name) => (LOCK_FILE.test(name) ? path.join(root, name) : []));
}

/** A connection to the folder's owner, if it has one. A suspended owner counts, since the system accepts for it. */
export async function connectToOwner(root: string, except?: string): Promise<Socket | undefined> {
  for (const address of addressesIn(root).filter((other) => other !== except)) {
    const socket = net.connect(address);
    try {
      await once(socket, 'connect');
      return socket.on('error', () => socket.destroy());
    } catch (error) {
      if (!['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(errorCode(error) ?? '')) throw error;
      if (!pipeOf(root)) fs.rmSync(address, { force: true });
    }
  }
  return undefined;
}

/**
 * The folder is ours until the server is closed. Each club listens under a name of its own and only then looks
 * for others, so of two that start together at least one sees the other, and tries again.
 */
export async function lockFolder(root: string): Promise<Server> {
  for (let tries = 0; tries < TRIES; tries++) {
    const address = pipeOf(root) ?? path.join(root, `.club-${randomBytes(4).toString('hex')}.sock`);
    const server = net.createServer((socket) =>
      socket
        .on('error', () => socket.destroy())
        .resume()
        .unref(),
    );
    try {
      await once(server.listen(address), 'listening');
      // Whoever can connect can reset a password.
      if (!pipeOf(root)) fs.chmodSync(address, PRIVATE.file);
      const other = await connectToOwner(root, address);
      if (!other) return server.unref();
      other.destroy();
    } catch (error) {
      // EAGAIN is a suspended owner with a full queue. ENOENT is a club that took our new socket for a dead one.
      if (!['EADDRINUSE', 'EAGAIN', 'ENOENT'].includes(errorCode(error) ?? '')) {
        server.close();
        throw error;
      }
    }
    server.close();
    await sleep(100 * Math.random());
  }
  throw new Refusal(text.alreadyRunning);
}
