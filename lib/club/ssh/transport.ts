import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { Connection, ServerChannel } from 'ssh2';
import { CLUB_LIMITS } from '../limits';
import type { Transport, TransportListener } from '../remote-terminal';
import { allowInput, answerRequests, forgetLastWrite, onPingAnswer, ping } from './internals';

/** A channel's input, one small piece in each turn of the event loop. The client may send more as it is read. */
class ChannelInput extends Readable {
  /** One character for each byte. As a buffer for each packet, tiny packets would take far more memory. */
  private unread = '';
  /** Bytes that have been read since the client was last allowed more. */
  private taken = 0;
  private isWanted = false;
  private hasEnded = false;

  constructor(
    channel: ServerChannel,
    private readonly allow: (bytes: number) => void,
    onExcess: () => void,
  ) {
    super({ highWaterMark: CLUB_LIMITS.inputPiece });
    channel.on('data', (bytes: Buffer) => {
      if (this.unread.length + bytes.length > CLUB_LIMITS.unreadInput) return onExcess();
      this.unread += bytes.toString('latin1');
      this.handOn();
    });
    channel.on('end', () => {
      this.hasEnded = true;
      this.handOn();
    });
  }

  override _read(): void {
    setImmediate(() => {
      this.isWanted = true;
      this.handOn();
    });
  }

  private handOn(): void {
    if (!this.isWanted || (this.unread === '' && !this.hasEnded)) return;
    const piece = this.unread.slice(0, CLUB_LIMITS.inputPiece);
    this.unread = this.unread.slice(piece.length);
    this.isWanted = false;
    this.taken += piece.length;
    if (this.taken >= CLUB_LIMITS.unreadInput / 2) {
      this.allow(this.taken);
      this.taken = 0;
    }
    this.push(piece === '' ? null : Buffer.from(piece, 'latin1'));
  }
}

/** The SSH channel on which a member's visit runs. */
export class SshTransport implements Transport {
  readonly input: Readable;
  /** Ends the wait for the write that is under way. ssh2 never calls back once the channel has closed. */
  private sent: (() => void) | undefined;
  private isClosed = false;

  constructor(
    private readonly client: Connection,
    private readonly socket: Socket,
    private readonly channel: ServerChannel,
  ) {
    const allow = (bytes: number): void => void (socket.writable && allowInput(client, channel, bytes));
    this.input = new ChannelInput(channel, allow, () => this.drop());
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
