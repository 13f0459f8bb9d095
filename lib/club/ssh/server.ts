import net, { type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server, utils, type Algorithms, type ClientInfo, type Connection } from 'ssh2';
import { insist } from '../../basics';
import { RateLimit } from '../../online/limits';
import type { Endpoint } from '../../online/link/invite';
import { nameOf, PendingConnections } from '../../online/link/pending';
import { listen } from '../../online/link/server';
import { savesText } from '../../storage';
import type { Club } from '../club';
import type { Door } from '../door';
import { CLUB_LIMITS } from '../limits';
import { visit } from '../visit';
import { networkOf } from '../wrong-tries';
import { gatherWrites } from './gather-writes';
import { allowRepeatedService, limitInput } from './internals';
import { Authentication, fingerprintOf } from './login';
import { loginTurns, readSlowly, type Turn } from './read-slowly';
import { serveSession } from './session';

const ALGORITHMS = {
  // ssh2's own list has ML-KEM where Node does. Its server lacks group exchange, and large groups hold up the thread.
  kex: {
    remove: [
      'diffie-hellman-group-exchange-sha256',
      'diffie-hellman-group15-sha512',
      'diffie-hellman-group16-sha512',
      'diffie-hellman-group17-sha512',
      'diffie-hellman-group18-sha512',
    ],
    append: [],
    prepend: [],
  },
  // Node has these built in, and they are fast.
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  // Compression would let a small packet take much memory.
  compress: ['none'],
} satisfies Algorithms;
/** How long the farewells may take to leave when the club closes. */
const LINGER_MS = 1000;

// The answers to ssh2's own pings would be taken for answers to ours.
Server.KEEPALIVE_CLIENT_INTERVAL = 0;

export const newHostKey = (): string => utils.generateKeyPairSync('ed25519').private;

/** The club's open port. ssh2 refuses whatever has no listener here: forwarding, file transfer, agents and signals. */
export class SshServer {
  readonly fingerprint: string;
  private readonly sockets = new Set<Socket>();
  private readonly pending = new PendingConnections(CLUB_LIMITS.loggingIn, CLUB_LIMITS.loginMs);

  private readonly loginTurn = loginTurns((error) => this.club.log(error));
  private readonly ssh: Server;
  // ssh2 tells of a connection only after the client's banner, which a silent one never sends.
  private readonly tcp = net.createServer((socket) => this.accept(socket));

  constructor(
    private readonly club: Club,
    private readonly door: Door,
  ) {
    const { hostKey } = club.store.facts;
    const parsed = utils.parseKey(hostKey);
    insist(!(parsed instanceof Error), savesText.inFile('club.db', savesText.invalidField('hostKey')));
    this.fingerprint = fingerprintOf(parsed.getPublicSSH());
    this.ssh = new Server({ hostKeys: [hostKey], algorithms: ALGORITHMS }, (client, info) =>
      this.serve(client, info),
    );
  }

  /** Resolves to the port, or rejects with a `Refusal`. */
  async open(endpoint: Endpoint): Promise<number> {
    const port = await listen(this.tcp, endpoint);
    this.tcp.on('error', this.club.log);
    return port;
  }

  /** `farewell` ends the members' sessions. */
  async close(farewell: () => Promise<void>): Promise<void> {
    const closed = new Promise((resolve) => this.tcp.close(resolve));
    this.pending.close();
    await farewell();
    await Promise.race([closed, sleep(LINGER_MS, undefined, { ref: false })]);
    for (const socket of this.sockets) socket.destroy();
  }

  private accept(socket: Socket): void {
    socket.on('error', () => socket.destroy());
    this.pending.add(socket);
    this.reach(socket, 'connected');
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket));
    const name = nameOf(socket);
    const turn: Turn = (read) => (this.pending.get(name) ? this.loginTurn(read) : read());
    // ssh2 resumes the socket when it is ready for the data.
    socket.once('resume', () => readSlowly(socket, turn));
    this.ssh.injectSocket(gatherWrites(socket));
  }

  /** Each stage is counted apart, so that a flood of silent connections cannot evict a neighbour who is typing. */
  private reach(socket: Socket, stage: 'connected' | 'asked' | 'answered'): void {
    const entry = this.pending.get(nameOf(socket));
    if (entry) entry.group = `${networkOf(socket.remoteAddress ?? '')} ${stage}`;
  }

  private serve(client: Connection, { ip, port }: ClientInfo): void {
    const { club, door, pending } = this;
    const name = nameOf({ remoteAddress: ip, remotePort: port });
    const socket = pending.get(name)?.socket;
    client.on('error', () => socket?.destroy());
    if (!socket) return void client.end();
    allowRepeatedService(client);
    limitInput(client, CLUB_LIMITS.unreadInput);
    const rekeys = new RateLimit(CLUB_LIMITS.rekeys);
    client.on('rekey', () => rekeys.allows() || socket.destroy());

    const authentication = new Authentication(door, socket);
    const fail = (error: unknown): void => {
      club.log(error);
      socket.destroy();
    };
    client.on('authentication', (request) => {
      const isPassword = request.method === 'password';
      this.reach(socket, isPassword ? 'answered' : 'asked');
      const answering = authentication.answer(request).catch(fail);
      if (isPassword) void pending.excuse(name, answering);
    });
    // With no listener left, ssh2 refuses a second session.
    client.once('session', (accept) => {
      const { login, key } = authentication;
      if (!login) return void socket.destroy();
      serveSession(accept(), client, socket, (terminal) => {
        pending.remove(name);
        void visit(club, door, { login, key, address: ip }, terminal);
      });
    });
  }
}
