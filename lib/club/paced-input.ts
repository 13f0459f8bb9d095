import { Readable } from 'node:stream';
import { CLUB_LIMITS } from './limits';

/** A connection's input, one small piece in each turn of the event loop, so that it holds up nobody else. */
export class PacedInput extends Readable {
  /** One character for each byte. As a buffer for each packet, tiny packets would take far more memory. */
  private unread = '';
  /** Bytes that have been read since `onRoom` was last called. */
  private taken = 0;
  private isWanted = false;
  private hasEnded = false;

  /** `onRoom` is told how many more bytes the client may send. */
  constructor(private readonly onRoom?: (bytes: number) => void) {
    super({ highWaterMark: CLUB_LIMITS.inputPiece });
  }

  /** False if too much would be unread. */
  add(bytes: Buffer): boolean {
    if (this.unread.length + bytes.length > CLUB_LIMITS.unreadInput) return false;
    this.unread += bytes.toString('latin1');
    this.handOn();
    return true;
  }

  finish(): void {
    this.hasEnded = true;
    this.handOn();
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
      this.onRoom?.(this.taken);
      this.taken = 0;
    }
    this.push(piece === '' ? null : Buffer.from(piece, 'latin1'));
  }
}
