import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo, Server as NetServer, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import { Refusal } from '../../basics';
import { errorCode } from '../../storage';
import { LIMITS } from '../limits';
import type { Endpoint } from './invite';
import { KEY_BYTES, TLS_OPTIONS, type Key } from './key';
import { nameOf, PendingConnections } from './pending';
import { netText as text } from './text';

const ROLES = ['guest', 'watcher'] as const;
export type Role = (typeof ROLES)[number];

/** Connections that may wait to be accepted. A whole club may return at once, and Node's default is 511. */
const BACKLOG = 4096;

/** Resolves to the port, or rejects with a `Refusal`. With `orAnyPort`, a port that is taken is no error. */
export async function listen(
  server: NetServer,
  { address, port }: Endpoint,
  { orAnyPort = false } = {},
): Promise<number> {
  try {
    await once(server.listen({ port, host: address || undefined, backlog: BACKLOG }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (code === 'EADDRINUSE' && orAnyPort) return listen(server, { address, port: 0 });
    if (code === 'EADDRINUSE') throw new Refusal(text.portTaken(port));
    const foreign = /^(EADDRNOTAVAIL|ENOTFOUND|EAI_)/.test(code);
    throw new Refusal(foreign ? text.notOurAddress(address) : text.cannotListen(port, code));
  }
}

/** The host's open port. It lets in only those who hold a code, and strangers cannot crowd them out. */
export class Server {
  private readonly pending = new PendingConnections(LIMITS.pending, LIMITS.handshakeMs);
  private readonly server: tls.Server;

  constructor(
    private readonly keys: Readonly<Record<Role, Key>>,
    /** Takes a connection that holds a code. It counts as pending until the promise resolves. */
    private readonly admit: (stream: Duplex, role: Role) => Promise<void>,
  ) {
    this.server = tls
      .createServer({ ...TLS_OPTIONS, pskCallback: (socket, identity) => this.keyFor(socket, identity) })
      .on('connection', (socket: Socket) => this.pending.add(socket))
      .on('secureConnection', (socket) => void this.pass(socket))
      // A connection that cannot be accepted, as when file descriptors run out, must not end the game.
      .on('error', () => {});
  }

  open(endpoint: Endpoint, options?: { orAnyPort?: boolean }): Promise<number> {
    return listen(this.server, endpoint, options);
  }

  close(): void {
    this.server.close();
    this.pending.close();
  }

  private keyFor(socket: Socket, identity: string): Buffer {
    const role = ROLES.find((candidate) => this.keys[candidate].identity === identity);
    const entry = this.pending.get(nameOf(socket));
    // Count a caller that names a valid key by its role, so that a flood from its IP address cannot evict it.
    if (entry) entry.group = role;
    // For an unknown identity, a random key fails the handshake with the alert that clients read as "wrong code".
    return role ? this.keys[role].psk : randomBytes(KEY_BYTES);
  }

  private async pass(socket: tls.TLSSocket): Promise<void> {
    const name = nameOf(socket);
    const entry = this.pending.get(name);
    // The handshake has succeeded, so the caller holds the key of the role that it named.
    const role = ROLES.find((candidate) => candidate === entry?.group);
    if (!role) return void socket.destroy();
    await this.admit(socket, role);
    if (this.pending.get(name) === entry) this.pending.remove(name);
  }
}
