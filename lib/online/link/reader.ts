import { finished, type Readable } from 'node:stream';
import split from 'split2';
import { parseMessage, type Message } from './messages';

/** One message a line. It stops at the first line that is no message or is longer than `limit`, and at any error. */
export async function* readMessages(stream: Readable, limit: number): AsyncGenerator<Message, void> {
  const lines = stream.pipe(split({ maxLength: limit }), { end: false });
  finished(stream, { writable: false }, () => lines.end());
  try {
    for await (const line of lines as AsyncIterable<string>) {
      const message = line.length <= limit && parseMessage(line);
      if (!message) return;
      yield message;
    }
  } catch {
    // split2 fails as soon as an unfinished line passes the limit.
  }
}
