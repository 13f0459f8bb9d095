import type { Socket } from 'node:net';
import { CLUB_LIMITS } from '../limits';

/** ssh2 decrypts all that it is given at once, while everyone else waits. */
const PIECE_BYTES = 2048;
/** A connection that has been idle may send this much of its allowance without a pause. */
const CREDIT_MS = 500;

/** Has the socket emit its data in small pieces, at a limited rate. Hangs up on a client that sends and never reads. */
export function readSlowly(socket: Socket): void {
  let pausedUntil = -Infinity;
  let isPaused = false;
  const resume = (): void => {
    isPaused = false;
    read();
  };
  const read = (): void => {
    if (isPaused || socket.destroyed) return;
    const piece: Buffer | null = socket.read(Math.min(socket.readableLength, PIECE_BYTES));
    if (!piece) return;
    if (socket.writableLength > CLUB_LIMITS.backlog) socket.destroy();
    const now = performance.now();
    pausedUntil = Math.max(pausedUntil, now - CREDIT_MS) + (1000 * piece.length) / CLUB_LIMITS.bytesInASecond;
    isPaused = true;
    if (pausedUntil > now) setTimeout(resume, pausedUntil - now);
    else setImmediate(resume);
  };
  // With a listener for this event, data flows only when `read` is called.
  socket.on('readable', read);
}
