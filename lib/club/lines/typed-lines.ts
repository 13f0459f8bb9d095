import { Transform, type Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../basics';
import { LineEditor } from '../../line-mode/line-editor';
import { readLines, tooLong } from '../../line-mode/line-reader';
import { CLUB_LIMITS } from '../limits';
import type { RemoteTerminal } from '../remote-terminal';
import { linesText as text } from './text';

/** A program may send lines at once, but they are read this far apart, so that others get their turn. */
const LINE_EVERY_MS = 20;
/** Input that comes with no longer gap than this is one paste. A connection's bytes are handed on once a second. */
const PASTE_GAP_MS = 1500;

/** Passes on what a person types. A page that was pasted by mistake is dropped, since each of its lines would be obeyed. */
function withoutLongPastes(onDropped: () => void): Transform {
  let [waiting, lastAt] = [0, -Infinity];
  return new Transform({
    // The whole paste is seen at once, however slowly its first lines are obeyed.
    readableHighWaterMark: 2 * CLUB_LIMITS.paste,
    transform(bytes: Buffer, _, done) {
      const now = performance.now();
      const gap = now - lastAt;
      const wasDropping = waiting > CLUB_LIMITS.paste && gap < PASTE_GAP_MS;
      // Nobody types as much as a byte in a millisecond.
      if (!wasDropping) waiting = bytes.length + (gap < PASTE_GAP_MS ? Math.max(0, waiting - gap) : 0);
      lastAt = now;
      if (waiting <= CLUB_LIMITS.paste) return done(null, bytes);
      if (!wasDropping) onDropped();
      // Ctrl-U clears the part of a line that has got through.
      done(null, wasDropping ? undefined : '\x15');
    },
  });
}

export interface TypedLines {
  /** Everything for the member is printed here. */
  readonly output: Writable;
  /** What they type or send, until they are gone. */
  lines(): AsyncGenerator<string | Refusal>;
}

/** An SSH pty neither echoes nor edits, so with one the club does both. */
export function typedLines(terminal: RemoteTerminal, refuse: (refusal: Refusal) => void): TypedLines {
  const options = { longest: CLUB_LIMITS.line, columns: () => terminal.size().width };
  const typed =
    terminal.hasPty && terminal.input.pipe(withoutLongPastes(() => refuse(new Refusal(text.longPaste))));
  const editor = typed ? new LineEditor(typed, terminal.output, options) : undefined;
  if (editor) terminal.beforeEnd = () => editor.close();
  async function* lines(): AsyncGenerator<string | Refusal> {
    let readAt = -Infinity;
    for await (const line of editor?.lines() ?? readLines(terminal.input)) {
      const wait = readAt + LINE_EVERY_MS - performance.now();
      if (wait > 0) await sleep(wait);
      readAt = performance.now();
      if (terminal.gone.aborted) return;
      yield line instanceof Refusal || line.length > CLUB_LIMITS.line ? tooLong(CLUB_LIMITS.line) : line;
    }
  }
  return { output: editor?.output ?? terminal.output, lines };
}
