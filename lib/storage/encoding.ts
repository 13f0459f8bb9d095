import { isUtf8 } from 'node:buffer';

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  const [first, second] = bytes;
  // Without a byte-order mark, the first character is still ASCII, so one of its two bytes is zero.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return null;
}

/** The text of a file as any editor may have saved it, without byte-order mark and with LF line ends. */
export function decodeText(bytes: Buffer): string {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1 and loses letters such as Š.
  const decoded = new TextDecoder(encoding).decode(bytes, { stream: true });
  return decoded.replace(/^(\ufeff|ï»¿)+/, '').replace(/\r\n?/g, '\n');
}
