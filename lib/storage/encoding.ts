import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../basics';
import { savesText } from './text';

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** UTF-8, or what the byte-order mark says; any other bytes are refused. The text has no mark, and LF line ends. */
export function decodeText(bytes: Buffer): string {
  try {
    return withLineFeeds(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(savesText.notUtf8);
  }
}

/** Like `decodeText`, but invalid bytes become replacement characters instead of being refused. */
export const decodeLeniently = (bytes: Buffer): string => withLineFeeds(legacyHookDecode(bytes));

/** Like `decodeLeniently`, but reads non-UTF-8 as Windows-1252, in which the original wrote save.txt on Windows. */
export const decodeLegacyText = (bytes: Buffer): string =>
  withLineFeeds(legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252'));

/** Both byte-order marks of UTF-16 begin with one of the two highest bytes, which UTF-8 never uses. */
const mayBeHalfAMark = (bytes: Buffer): boolean => bytes.length === 1 && bytes[0] >= 0xfe;

/** `decodeLeniently` for a stream, piece by piece. */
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
