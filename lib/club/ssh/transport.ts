import type { Socket } from 'node:net';

import type { Connection, ServerChannel } from 'ssh2';
import { PacedInput } from '../paced-input';
import type { Transport, TransportListener } from '../remote-terminal';
import { allowInput, answerRequests, forgetLastWrite, onPingAnswer, ping } from './internals';

/** The SSH channel on which a member's visit runs. */
export class SshTransport implements Transport {
  readonly input: PacedInput;
  /** Ends the wait for the write that is under way. ssh2 never calls back once the channel has closed. */
  private sent: (() => void) | undefined;
  private isClosed = false;

  constructor(
    private readonly client: Connection,
    private readonly socket: Socket,
    private readonly channel: ServerChannel,
  ) {
    const allow = (bytes: number): void => void (socket.writable && allowInput(client, channel, bytes));
    this.input = new PacedInput(allow);
    channel.on('data', (bytes: Buffer) => this.input.add(bytes) || this.drop());
    channel.on('end', () => this.input.finish());
    answerRequests(client, channel);
  }

  listen(listener: TransportListener): void {
    const { client, socket, channel } = this;
    const close = (): void => {
      this.isClosed = true;
      listener.closed();
      this.sent?.();
    };
    onPingAnswer(client, listener.answered);
    socket.on('data', listener.heard).on('end', close).on('close', close);
    channel.on('close', close).on('error', close).stderr.on('error', close);
  }

  send(bytes: Buffer, isNotice: boolean): Promise<void> {
    const { channel } = this;
    return new Promise((resolve) => {
      if (!this.isWritable) return resolve();
      this.sent = resolve;
      (isNotice ? channel.stderr : channel).write(bytes, () => {
        forgetLastWrite(channel);
        resolve();
      });
    });
  }

  ping(): void {
    // An answer would vouch for output that `send` has had to discard.
    if (this.isWritable) ping(this.client);
  }

  finish(status: number): void {
    if (!this.isWritable) return;
    this.channel.exit(status);
    this.channel.end();
  }

  drop(): void {
    this.socket.destroy();
  }

  private get isWritable(): boolean {
    return !this.isClosed && this.channel.writable && this.socket.writable;
  }
}
