import type { Readable } from 'node:stream';
import { Refusal } from '../basics/refusal';
import { cliText as text } from '../cli/text';
import { excerpt } from '../basics/printable';

const LONGEST_LINE = 65_536;

/**
 * The lines of a stream, as `readline` gives them, which has no limit on their length.
 * A line past the limit gives a `Refusal` at once, and the rest of it is passed over.
 */
export async function* readLines(input: Readable): AsyncGenerator<string | Refusal> {
  let line: string | null = '';
  let afterReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const parts = (afterReturn ? chunk.replace(/^\n/, '') : chunk).replaceAll('\ufeff', '').split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (line !== null) line += part;
      if (line !== null && line.length > LONGEST_LINE) {
        yield new Refusal(text.lineTooLong(excerpt(line), LONGEST_LINE));
        line = null;
      }
      if (index === parts.length - 1) break;
      if (line !== null) yield line;
      line = '';
    }
  }
  if (line) yield line;
}
