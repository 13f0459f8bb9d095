import fc from 'fast-check';
import { SEEDED } from '../../dev/testing/fixtures';
import { Decoder, PASTE_LIMIT, PATIENCE_MS } from './decoder';

const key = (name) => ({ type: 'key', key: name });
const mouse = (action, x, y) => ({ type: 'mouse', action, x, y });
const paste = (text) => ({ type: 'paste', text });
const IDLE = Symbol('nothing comes for a while');
const LONG = PATIENCE_MS.silence + 1;

/** A number among the reads is a wait in milliseconds. */
function decode(...reads) {
  const decoder = new Decoder();
  let now = 0;
  return reads.flatMap((read) => {
    if (read === IDLE) return decoder.idle();
    if (typeof read !== 'number') return decoder.read(Buffer.from(read), now);
    now += read;
    return [];
  });
}

const KEYS = Object.entries({
  '\x1b[D': 'left',
  '\x1bOC': 'right',
  '\x1b[1;5A': 'up',
  '\x1b[Z': 'shift-tab',
  '\x1b\t': 'shift-tab',
  '\x1b[3~': 'delete',
  '\x1b[1~': 'home',
  '\x1bOF': 'end',
  '\x1b[6;2~': 'pagedown',
  '\x1bOp': '0',
  '\x1bOt': '4',
  '\x1bOk': '+',
  '\x1bOm': '-',
  '\x1bOM': 'enter',
  '\t': 'tab',
  '\r': 'enter',
  '\r\n': 'enter',
  ' ': 'space',
  '\x7f': 'backspace',
  '\x13': 'ctrl-s',
  ...Object.fromEntries([...'4H[è小🎲'].map((character) => [character, character])),
}).map(([bytes, name]) => [bytes, [key(name)]]);

const REPORTS = [
  ['\x1b[<0;3;2M', [mouse('click', 2, 1)]],
  ['\x1b[<18;300;55M', [mouse('right-click', 299, 54)]],
  ['\x1b[<35;1;1M', [mouse('point', 0, 0)]],
  ['\x1b[<64;5;5M\x1b[<65;5;5M', [mouse('wheel-up', 4, 4), mouse('wheel-down', 4, 4)]],
  [[0x1b, 0x5b, 0x4d, 0x20, 0xc3, 0xa8], [mouse('click', 162, 135)]],
  ['\x1b[200~q3 è\r\n\x1b[A\x1b[201~', [paste('q3 è\n\x1b[A')]],
];

const NOT_KEYS = [
  ...[
    '\x1b1',
    '\x1bq',
    '\x1b\r',
    '\x1b ',
    '\x1bè',
    '\x1b🎲',
    '\x1b[1;3D',
    '\x1b[3;9~',
    '\x1b\x1b[A',
    '\x1bO3A',
  ],
  ...['\x1b[27;2;13~', '\x1b[13;2u', '\x1b[15~', '\x1bOP', '\x1b[[A', '\x1b[2$', '\x1b[I', '\x1b[201~'],
  ...['\x1b[?62;4c', '\x1b[12;40R', '\x1b[?2004;1$y', '\x1b[<0;9;9m', '\x1b[M#44', '\x1b[<66;1;1M'],
  ...['\x1b]10;rgb:12/34/56\x07', '\x1b]l“Ü 1”\x1b\\', '\x1bP>|term 3.4\x1b\\', '\x1b_Gi=1;OK\x1b\\'],
  ...['\x1b^1\r2\x1b\\', '\x1bX3\x1b\\', [0x9b, 0x31, 0x6e], [0x9d, 0x31, 0x9c], [0xb0], [0xff, 0x00]],
].map((bytes) => [bytes, []]);

const KNOWN = [...KEYS, ...REPORTS, ...NOT_KEYS];

function cut(bytes, cuts) {
  const edges = [0, ...cuts.map((at) => at % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
}

test('each input means its events, whole or byte by byte, and the next key is a key', () => {
  for (const [input, events] of KNOWN) {
    const singly = [...Buffer.from(input)].map((byte) => [byte]);
    const wanted = [...events, key('5')];
    expect([input, decode(input, '5'), decode(...singly, '5')]).toEqual([input, wanted, wanted]);
  }
});

test('a run of inputs means the same wherever the reads split it', () => {
  const property = fc.property(fc.array(fc.constantFrom(...KNOWN)), fc.array(fc.nat()), (inputs, cuts) => {
    const bytes = Buffer.concat(inputs.map(([input]) => Buffer.from(input)));
    expect(decode(...cut(bytes, cuts))).toEqual(inputs.flatMap(([, events]) => events));
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

test('after any noise, split anywhere, Ctrl-C works at once and a key works after a pause', () => {
  const piece = fc.oneof(
    fc.uint8Array({ minLength: 1, maxLength: 3 }),
    fc.constantFrom('\x1b', '\x1b[', '\x1b]', '\x1bP', '\x1bO', '\x1b[M', '\x1b[200~', '1;', '\x1b\\'),
  );
  const property = fc.property(fc.array(piece), fc.array(fc.nat()), (pieces, cuts) => {
    const noise = cut(Buffer.concat(pieces.map((bytes) => Buffer.from(bytes))), cuts);
    expect(decode(...noise, '\x03').at(-1)).toEqual(key('ctrl-c'));
    expect(decode(...noise, IDLE, LONG, 'c').at(-1)).toEqual(key('c'));
    expect(decode(...noise, IDLE, LONG, '\x1b[D').at(-1)).toEqual(key('left'));
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test.each([
  ['Esc waits', ['\x1b'], []],
  ['Esc acts once', ['\x1b', IDLE, IDLE, '3'], [key('escape'), key('3')]],
  ['Esc twice', ['\x1b', '\x1b', IDLE], [key('escape'), key('escape')]],
  ['Esc as the mouse moves', ['\x1b', '\x1b[<35;1;1M'], [key('escape'), mouse('point', 0, 0)]],
  ['a reply that stalls after its Esc', ['\x1b', IDLE, '[?1;2c'], [key('escape')]],
  ['a reply that stalls', ['\x1b]11;rgb:1', IDLE, LONG, '1/22/33\x07'], []],
  ['a paste that stalls', ['\x1b[200~12', IDLE, LONG, '3\x1b[201~'], [paste('123')]],
  ['a paste that holds a Ctrl-C', ['\x1b[200~1\x032\x1b[201~'], [paste('1\x032')]],
  ['half a character', [[0xe2], 'b'], [key('b')]],
])('%s', (_, reads, events) => expect(decode(...reads)).toEqual(events));

test('typing without a pause gets out of a sequence that never ends', () => {
  const typing = Array(PATIENCE_MS.trickle / 100 + 1).fill([100, 'a']);
  expect(decode('\x1b]', ...typing.flat())).toEqual([key('a')]);
});

test('a paste is cut at the limit, and nothing of a huge one or of a huge reply is typed', () => {
  const reads = Array(200).fill('4'.repeat(4096));
  expect(decode('\x1b[200~', ...reads, '\x1b[2', '01~')).toEqual([paste('4'.repeat(PASTE_LIMIT))]);
  expect(decode('\x1b]52;', ...reads, '\x1b', '\\', 'a')).toEqual([key('a')]);
});
