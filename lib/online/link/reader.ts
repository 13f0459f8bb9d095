import { parseMessage, type Message } from './messages';

const NEWLINE = 0x0a;

/** One message a line. It stops at the first line that is no message, or as soon as one passes `limit` bytes. */
export async function* readMessages(
  chunks: AsyncIterable<Buffer>,
  limit: number,
): AsyncGenerator<Message, void> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      size += end - start;
      if (size > limit) return;
      parts.push(chunk.subarray(start, end));
      if (newline < 0) break;
      const message = parseMessage(Buffer.concat(parts).toString());
      if (!message) return;
      [parts, size, start] = [[], 0, end + 1];
      yield message;
    }
  }
}
