import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { SEEDED } from '../dev/testing/fixtures';
import { listenToKeys } from './keyboard';

function keysFrom(...chunks) {
  const [input, keys] = [new PassThrough(), []];
  listenToKeys(input, (key) => keys.push(key));
  for (const chunk of chunks) input.emit('data', Buffer.from(chunk));
  return keys;
}

const KEYS = [
  ['\x1b[D', 'left'],
  ['\x1bOC', 'right'],
  ['\x1b[1;5A', 'up'],
  ['\x1b[Z', 'shift-tab'],
  ['\x1b[3~', 'delete'],
  ['\t', 'tab'],
  ['\r', 'enter'],
  [' ', 'space'],
  ['\x7f', 'backspace'],
  ['\x13', 'ctrl-s'],
  ...[...'4Hè小🎲'].map((character) => [character, character]),
];

test('however the bytes are split across reads, the keys are the same', () => {
  const property = fc.property(fc.array(fc.constantFrom(...KEYS)), fc.array(fc.nat(40)), (keys, cuts) => {
    const bytes = Buffer.from(keys.map(([sequence]) => sequence).join(''));
    const edges = [0, ...cuts.sort((a, b) => a - b), Infinity];
    const chunks = edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
    expect(keysFrom(...chunks)).toEqual(keys.map(([, name]) => name));
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['stray bytes', [[0xb0], 'a', [0xe2], 'b', [0x00, 0xff]], ['a', 'b']],
  ['a paste with its brackets and CRLF', ['\x1b[200~1\r\n2\x1b[201~'], ['1', 'enter', '2']],
  ['Esc with a key hard behind it', ['\x1b2', '\x1b\x1b[A'], ['escape', '2', 'escape', 'up']],
  ['unknown sequences', ['\x1b[15~\x1b[Ia'], ['a']],
  ['Ctrl-C inside a broken sequence', ['\x1b[', '\x03'], ['ctrl-c']],
])('%s lose no key and invent none', (_, chunks, keys) => expect(keysFrom(...chunks)).toEqual(keys));

test('a lone Esc arrives once nothing follows it', async () => {
  const keys = keysFrom('\x1b');
  expect(keys).toEqual([]);
  while (keys.length === 0) await sleep(20);
  expect(keys).toEqual(['escape']);
});
