import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type Chardet from 'chardet';

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** A file of ours: UTF-8, or what its byte-order mark says. The text has no mark, and LF line ends. */
export const decodeText = (bytes: Buffer): string => withLineFeeds(legacyHookDecode(bytes));

/** The same for the original's save.txt, which on Windows is in Windows-1252. */
export function decodeLegacyText(bytes: Buffer): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and seldom needed
  const chardet: typeof Chardet = require('chardet');
  return withLineFeeds(legacyHookDecode(bytes, chardet.detect(bytes) === 'UTF-8' ? 'utf-8' : 'windows-1252'));
}

/** Both byte-order marks of UTF-16 begin with one of the two highest bytes, which UTF-8 never uses. */
const mayBeHalfAMark = (bytes: Buffer): boolean => bytes.length === 1 && bytes[0] >= 0xfe;

/** `decodeText` for a stream, piece by piece. */
export async function* decodeStream(chunks: AsyncIterable<Buffer | string>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = Buffer.alloc(0);
  let afterReturn = false;
  for await (const chunk of chunks) {
    bytes = Buffer.concat([decoder ? Buffer.alloc(0) : bytes, Buffer.from(chunk)]);
    if (!decoder && mayBeHalfAMark(bytes)) continue;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    const piece = decoder.decode(bytes, { stream: true });
    if (piece === '') continue;
    yield withLineFeeds(afterReturn ? piece.replace(/^\n/, '') : piece);
    afterReturn = piece.endsWith('\r');
  }
  yield decoder?.decode() ?? '';
}
