import net, { type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server, utils, type Algorithms, type ClientInfo, type Connection } from 'ssh2';
import { insist } from '../../basics';
import type { Endpoint } from '../../online/link/invite';
import { nameOf, PendingConnections } from '../../online/link/pending';
import { listen } from '../../online/link/server';
import { savesText } from '../../storage';
import type { Club } from '../club';
import { CLUB_LIMITS } from '../limits';
import { Authentication, fingerprintOf, PasswordTries } from './login';
import { serveSession } from './session';

/** Node has these built in, and they are fast. No compression, which would let a small packet take much memory. */
const ALGORITHMS = {
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  compress: ['none'],
} satisfies Algorithms;
/** How long the farewells may take to leave when the club closes. */
const LINGER_MS = 1000;

export const newHostKey = (): string => utils.generateKeyPairSync('ed25519').private;

/** The club's open port. ssh2 refuses whatever has no listener here: forwarding, file transfer, agents and signals. */
export class SshServer {
  readonly fingerprint: string;
  private readonly sockets = new Set<Socket>();
  private readonly pending = new PendingConnections(CLUB_LIMITS.loggingIn, CLUB_LIMITS.loginMs);
  private readonly passwordTries = new PasswordTries();
  private readonly ssh: Server;
  // ssh2 tells of a connection only after the client's banner, which a silent one never sends.
  private readonly tcp = net.createServer((socket) => this.accept(socket));

  constructor(private readonly club: Club) {
    const { hostKey } = club.state;
    const parsed = utils.parseKey(hostKey);
    insist(!(parsed instanceof Error), savesText.inFile('club.json', savesText.invalidField('hostKey')));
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
    this.sockets.add(socket);
    let allowance = 0;
    const refill = (): void => {
      allowance = CLUB_LIMITS.bytesInASecond;
      if (socket.writableLength > CLUB_LIMITS.backlog) socket.destroy();
      else socket.resume();
    };
    const timer = setInterval(refill, 1000);
    socket.on('close', () => {
      clearInterval(timer);
      this.sockets.delete(socket);
    });
    this.ssh.injectSocket(socket);
    // A client that sends too much is simply not read for the rest of that second.
    socket.on('data', ({ length }) => (allowance -= length) <= 0 && socket.pause());
    refill();
  }

  private serve(client: Connection, { ip, port }: ClientInfo): void {
    const { club, pending } = this;
    const name = nameOf({ remoteAddress: ip, remotePort: port });
    const socket = pending.get(name)?.socket;
    client.on('error', () => socket?.destroy());
    if (!socket) return void client.end();
    const authentication = new Authentication(club, this.passwordTries, socket);
    const fail = (error: unknown): void => {
      club.log(error);
      socket.destroy();
    };
    client.on('authentication', (request) => void authentication.answer(request).catch(fail));
    // With no listener left, ssh2 refuses a second session.
    client.once('session', (accept) => {
      if (!authentication.login) return void socket.destroy();
      serveSession(club, authentication.login, accept(), socket, () => pending.remove(name));
    });
  }
}
