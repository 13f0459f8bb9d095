import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../basics';
import { readLines } from '../../line-mode/line-reader';
import { CLUB_LIMITS } from '../limits';
import type { RemoteTerminal } from '../remote-terminal';
import { linesText as text } from './text';

/** A program may send lines at once, but they are read this far apart, so that others get their turn. */
const LINE_EVERY_MS = 20;

/** An SSH pty neither echoes nor edits, so Node's readline does both. Ctrl-C and Ctrl-D end the input. */
async function* editedLines({ input, output }: RemoteTerminal): AsyncGenerator<string> {
  const editor = createInterface({ input, output, terminal: true, prompt: '', historySize: 20 });
  // Without a listener, Ctrl-Z would stop the whole club.
  editor.on('SIGTSTP', () => undefined).on('SIGINT', () => editor.close());
  input.on('data', () => editor.line.length > CLUB_LIMITS.line && editor.write('\r'));
  yield* editor;
}

/** The lines that a member types or sends, until they are gone. */
export async function* typedLines(terminal: RemoteTerminal): AsyncGenerator<string | Refusal> {
  let readAt = -Infinity;
  for await (const line of terminal.hasPty ? editedLines(terminal) : readLines(terminal.input)) {
    const wait = readAt + LINE_EVERY_MS - performance.now();
    if (wait > 0) await sleep(wait);
    readAt = performance.now();
    if (terminal.gone.aborted) return;
    const isTooLong = line instanceof Refusal || line.length > CLUB_LIMITS.line;
    yield isTooLong ? new Refusal(text.lineTooLong(CLUB_LIMITS.line)) : line;
  }
}
