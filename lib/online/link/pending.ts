import type { Socket } from 'node:net';
import { groupsOf } from '../../basics';

interface PendingConnection {
  readonly socket: Socket;
  readonly deadline: NodeJS.Timeout;
  /** What it counts under, in place of its IP address. */
  group?: string;
}

/** The same for a TCP socket and for whatever runs on top of it. */
export const nameOf = ({ remoteAddress, remotePort }: Pick<Socket, 'remoteAddress' | 'remotePort'>): string =>
  `${remoteAddress} ${remotePort}`;

/** The connections that have not yet proved who they are. Each has a deadline, and a flood pushes out only its own kind. */
export class PendingConnections {
  private readonly entries = new Map<string, PendingConnection>();

  constructor(
    private readonly most: number,
    private readonly deadlineMs: number,
  ) {}

  get(name: string): PendingConnection | undefined {
    return this.entries.get(name);
  }

  add(socket: Socket): void {
    const name = nameOf(socket);
    this.remove(name)?.destroy();
    const entry = { socket, deadline: setTimeout(() => socket.destroy(), this.deadlineMs) };
    this.entries.set(name, entry);
    socket.setNoDelay().on('close', () => this.entries.get(name) === entry && this.remove(name));
    if (this.entries.size > this.most) this.remove(this.oldestOfLargestGroup())?.destroy();
  }

  remove(name: string): Socket | undefined {
    const entry = this.entries.get(name);
    clearTimeout(entry?.deadline);
    this.entries.delete(name);
    return entry?.socket;
  }

  close(): void {
    for (const name of this.entries.keys()) this.remove(name)?.destroy();
  }

  private oldestOfLargestGroup(): string {
    const groups = groupsOf(
      [...this.entries],
      ([, { socket, group }]) => group ?? socket.remoteAddress ?? '',
    );
    const [[name]] = groups.reduce((largest, group) => (group.length > largest.length ? group : largest));
    return name;
  }
}
