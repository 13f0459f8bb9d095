import type { Readable, Transform } from 'node:stream';
import split2 from 'split2';
import { Refusal, t } from '../basics';
import { decodeStream } from '../storage';

export const LONGEST_LINE = 65_536;

const LIMIT = { maxLength: LONGEST_LINE, skipOverflow: true };

export const tooLong = (longest = LONGEST_LINE): Refusal =>
  new Refusal(
    t(`A line is longer than ${longest} characters`, `Una riga supera i ${longest} caratteri`, 'too-long'),
  );

/** split2 sets `overflow` while it passes over a line that has grown too long, and tells of it in no other way. */
type Splitter = Transform & { readonly overflow: boolean };

function* linesIn(splitter: Splitter): Generator<string | Refusal> {
  for (let line: string | null = splitter.read(); line !== null; line = splitter.read())
    yield line.length > LONGEST_LINE ? tooLong() : line;
}

/** The lines of any stream. A line past the limit gives a `Refusal` at once, and the rest of it is passed over. */
export async function* readLines(input: Readable): AsyncGenerator<string | Refusal> {
  const splitter = split2('\n', LIMIT) as Splitter;
  let unfinished = false;
  for await (const piece of decodeStream(input)) {
    if (piece === '') continue;
    const refusedAlready = splitter.overflow && !piece.includes('\n');
    // Files that were joined together have a byte-order mark in the middle.
    splitter.write(piece.replaceAll('\ufeff', ''));
    yield* linesIn(splitter);
    if (splitter.overflow && !refusedAlready) yield tooLong();
    unfinished = !piece.endsWith('\n');
  }
  if (unfinished) splitter.write('\n');
  yield* linesIn(splitter);
}
