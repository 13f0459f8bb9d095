import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { Refusal } from '../basics';
import { SEEDED } from '../dev/testing/fixtures';
import { readLines } from './line-reader';

const TEXT = 'Niccolò 🔴\r\n\r\n4\r5\nlast';
const UTF16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test('neither the encoding nor where a stream is cut changes its lines', async () => {
  const encoded = fc.constantFrom(
    Buffer.from(TEXT),
    Buffer.from(`\ufeff${TEXT}`),
    UTF16,
    Buffer.from(UTF16).swap16(),
  );
  const property = fc.asyncProperty(encoded, fc.integer({ min: 1, max: 12 }), async (bytes, size) => {
    const chunks = [...bytes.keys()]
      .filter((at) => at % size === 0)
      .map((at) => bytes.subarray(at, at + size));
    expect(await Readable.from(readLines(Readable.from(chunks))).toArray()).toEqual([
      'Niccolò 🔴',
      '',
      '4',
      '5',
      'last',
    ]);
  });
  await fc.assert(property, SEEDED);
});

test('a line that is too long is refused before it ends, and only once', async () => {
  const input = new PassThrough();
  const lines = readLines(input);
  const long = '4'.repeat(70_000);
  input.write(long);
  expect((await lines.next()).value).toBeInstanceOf(Refusal);
  input.write(long);
  input.end(`\nnext\n${long}\n${long}`);
  expect(await Readable.from(lines).toArray()).toEqual(['next', expect.any(Refusal), expect.any(Refusal)]);
});
