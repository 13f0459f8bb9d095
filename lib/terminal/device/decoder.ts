import type { InputEvent } from '../drawing/frame';
import { eventsOf, keyEvents, PASTE_LIMIT } from './events';
import { ESC, PASTE_START, tokenAt, type Token } from './tokens';

/** How long a lone Esc waits for the rest of a sequence that a slow link has split. */
export const ESCAPE_WAIT_MS = 250;
/** An unfinished sequence is dropped after this long without input, or this long of input as slow as typing. */
export const PATIENCE_MS = { silence: 750, trickle: 5000 };
/** No key sends more bytes than this. */
const LONGEST_KEY = 8;
const CTRL_C = '\x03';

/** Bounds the memory of a token that never ends. Its last bytes are kept, as they may begin its end marker. */
function shortened(bytes: string): string {
  const kept = PASTE_START.length + PASTE_LIMIT;
  return bytes.length > 2 * kept ? `${bytes.slice(0, kept)} ${bytes.slice(-PASTE_START.length)}` : bytes;
}

/**
 * Turns bytes into events, wherever the reads split them.
 * terminal-kit's parser hangs on a stray byte, and Node's gives the tail of a long sequence as typed keys.
 */
export class Decoder {
  private unfinished = '';
  /** An Esc came just before the unfinished token, and is not yet reported. */
  private escapeBefore = false;
  /** The unfinished token is an Esc that was reported as the key. */
  private escapeReported = false;
  private afterReturn = false;
  private lastRead = 0;
  private trickleStart = 0;

  read(chunk: Buffer, now: number): InputEvent[] {
    const bytes = chunk.toString('latin1');
    const events = this.unfinished && !this.continuesWith(bytes, now) ? this.abandon() : [];
    if (!this.unfinished || bytes.length > LONGEST_KEY) this.trickleStart = now;
    this.lastRead = now;
    this.escapeReported = false;

    const input = this.unfinished + bytes;
    this.unfinished = '';
    for (let at = 0; at < input.length;) {
      const token = tokenAt(input, at);
      at += token.bytes.length;
      if (token.whole || at < input.length) events.push(...this.finish(token));
      else this.unfinished = shortened(token.bytes);
    }
    if (this.unfinished.startsWith(PASTE_START) && bytes.endsWith(CTRL_C))
      events.push(...this.abandon(), ...keyEvents('ctrl-c'));
    return events;
  }

  /** To be called after ESCAPE_WAIT_MS without input: an Esc that nothing followed was the Esc key. */
  idle(): InputEvent[] {
    const events = this.takeEscape();
    if (this.unfinished !== ESC || this.escapeReported) return events;
    this.escapeReported = true;
    return [...events, ...keyEvents('escape')];
  }

  /** Whether `bytes` continue the unfinished token. Late bytes do so only if they do not look like a key. */
  private continuesWith(bytes: string, now: number): boolean {
    const late = now - this.lastRead > PATIENCE_MS.silence || now - this.trickleStart > PATIENCE_MS.trickle;
    if (!late && !this.escapeReported) return true;
    const token = tokenAt(this.unfinished + bytes, 0);
    if (token.kind === 'character' || bytes.length === 1) return false;
    return token.whole || bytes.length > LONGEST_KEY;
  }

  private abandon(): InputEvent[] {
    const events = this.idle();
    this.unfinished = '';
    return events;
  }

  private finish(token: Token): InputEvent[] {
    const endsCrLf = this.afterReturn && token.bytes === '\n';
    this.afterReturn = token.bytes === '\r';
    const before = this.takeEscape();
    this.escapeBefore = token.bytes === ESC;
    const events = token.whole && !endsCrLf ? eventsOf(token) : [];
    // Some terminals send Alt with an arrow or a function key as Esc and then that key's sequence.
    const withAlt = before.length > 0 && token.whole && /^.(O|\[[[\dA-DFHZa-d])/.test(token.bytes);
    return withAlt && token.kind !== 'paste' ? [] : [...before, ...events];
  }

  private takeEscape(): InputEvent[] {
    const events = keyEvents(this.escapeBefore ? 'escape' : undefined);
    this.escapeBefore = false;
    return events;
  }
}
