import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../../basics';
import { CLUB_LIMITS } from '../limits';

/** ssh2 decrypts all that it is given at once, while everyone else waits. */
const PIECE_BYTES = 2048;
/** A connection that has been idle may send this much of its allowance without a pause. */
const CREDIT_MS = 500;

/** Runs `read`, now or later. */
export type Turn = (read: () => void) => void;

/** Has the socket emit its data in small pieces, at a limited rate. Hangs up on a client that sends and never reads. */
export function readSlowly(socket: Socket, turn: Turn = (read) => read()): void {
  let pausedUntil = -Infinity;
  let isPaused = false;
  const resume = (): void => {
    isPaused = false;
    askForTurn();
  };
  const askForTurn = (): void => {
    if (isPaused || socket.destroyed) return;
    // Reading nothing lets the socket fetch more, or notice its end.
    if (socket.readableLength === 0) return void socket.read(0);
    isPaused = true;
    turn(read);
  };
  const read = (): void => {
    if (socket.destroyed) return;
    const piece: Buffer = socket.read(Math.min(socket.readableLength, PIECE_BYTES));
    if (socket.writableLength > CLUB_LIMITS.backlog) socket.destroy();
    const now = performance.now();
    pausedUntil = Math.max(pausedUntil, now - CREDIT_MS) + (1000 * piece.length) / CLUB_LIMITS.bytesInASecond;
    if (pausedUntil > now) setTimeout(resume, pausedUntil - now);
    else setImmediate(resume);
  };
  // With a listener for this event, data flows only when `read` is called.
  socket.on('readable', askForTurn);
}

/**
 * Turns for the connections that are logging in, one at a time with a pause after each. A login takes some
 * milliseconds of cryptography, so a class that came at once would otherwise hold up every move.
 */
export function loginTurns(onError: (error: unknown) => void): Turn {
  const queue = new Queue();
  return (read) =>
    void queue
      .add(async () => {
        const began = performance.now();
        read();
        await sleep((performance.now() - began) * (1 / CLUB_LIMITS.loginsShareOfThread - 1));
      })
      .catch(onError);
}
