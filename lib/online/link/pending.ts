import type { Socket } from 'node:net';
import { groupsOf } from '../../basics';

interface PendingConnection {
  readonly socket: Socket;
  deadline: NodeJS.Timeout;
  /** The group in which it is counted when the list is full. By default this is its IP address. */
  group?: string;
}

/** Identifies a connection by address and port, which a TCP socket shares with the TLS or SSH stream over it. */
export const nameOf = ({ remoteAddress, remotePort }: Pick<Socket, 'remoteAddress' | 'remotePort'>): string =>
  `${remoteAddress} ${remotePort}`;

/** Connections with a deadline, such as those that have not authenticated yet. When full, drop the oldest of the address that has the most. */
export class PendingConnections {
  private readonly entries = new Map<string, PendingConnection>();

  constructor(
    private readonly most: number,
    private readonly deadlineMs: number,
  ) {}

  get(name: string): PendingConnection | undefined {
    return this.entries.get(name);
  }

  add(socket: Socket, group?: string): void {
    const name = nameOf(socket);
    this.remove(name)?.destroy();
    const entry = { socket, group, deadline: this.deadlineFor(socket) };
    this.entries.set(name, entry);
    socket.setNoDelay().on('close', () => this.entries.get(name) === entry && this.remove(name));
    if (this.entries.size > this.most) this.remove(this.oldestOfLargestGroup())?.destroy();
  }

  /** Stops a connection's deadline while it waits for our own `work`, and then starts it anew. */
  async excuse<T>(name: string, work: Promise<T>): Promise<T> {
    const entry = this.entries.get(name);
    clearTimeout(entry?.deadline);
    return work.finally(() => {
      if (entry && this.entries.get(name) === entry) entry.deadline = this.deadlineFor(entry.socket);
    });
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

  private deadlineFor(socket: Socket): NodeJS.Timeout {
    return setTimeout(() => socket.destroy(), this.deadlineMs);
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
