import { Readable } from 'node:stream';
import Ajv from 'ajv';
import fc from 'fast-check';
import { attempt, Refusal } from '../../basics';
import { readJson, SEEDED } from '../../dev/testing/fixtures';
import { gameForTwo } from '../../dev/testing/online';
import { openSession, writtenMoves } from '../../game';
import { formatDocument, parseDocument } from '../../saves';
import { xtetris } from '../../xtetris/game';
import { formatMessage, parseMessage, readMessages } from './messages';
import { fromSnapshot, toSnapshot } from './snapshot';

const SNAPSHOT = JSON.parse(formatMessage(toSnapshot(openSession(gameForTwo(xtetris, ['T 0 1']).match), 2)));
const MESSAGES = [
  { type: 'hello', protocol: 2, game: 'xtetris', name: 'Zoë 🙂' },
  SNAPSHOT,
  { type: 'move', by: 2, at: 1, move: 'I 1 10' },
  { type: 'act', by: 1, at: 2, action: 'undo' },
  { type: 'say', words: 'però\n' },
  { type: 'ping', token: 7 },
];
const BYTES = Buffer.from(MESSAGES.map(formatMessage).join(''));

async function read(chunks, limit = 4096) {
  const messages = [];
  for await (const message of readMessages(Readable.from(chunks, { highWaterMark: 1 }), limit))
    messages.push(message);
  return messages;
}

const place = fc.nat(BYTES.length - 1);

test('messages are the same however the bytes are split', () =>
  fc.assert(
    fc.asyncProperty(fc.array(place, { maxLength: 60 }), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      expect(await read(edges.map((start, index) => BYTES.subarray(start, edges[index + 1])))).toEqual(
        MESSAGES,
      );
    }),
    SEEDED,
  ));

test('after damage, exactly the lines before the first bad one are read', async () => {
  const isMessage = new Ajv().compile(readJson(require.resolve('./message.schema.json')));
  const parse = (line) => {
    try {
      return JSON.parse(line);
    } catch {
      return null;
    }
  };
  const counts = new Set();
  const noise = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom('1', '-', '"', '\n', ',"x":1', ''));
  const property = fc.asyncProperty(place, noise, fc.nat(3), async (at, inserted, removed) => {
    const chunks = [BYTES.subarray(0, at), Buffer.from(inserted), BYTES.subarray(at + removed)];
    const lines = String(Buffer.concat(chunks))
      .split('\n')
      .map((line) => parse(line.trim()));
    const bad = [...lines, null].findIndex((line) => !isMessage(line));
    expect(await read(chunks)).toEqual(lines.slice(0, bad));
    counts.add(bad);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
  expect(counts.size).toBe(MESSAGES.length + 1);
});

test.each([
  '',
  'null',
  '{"type":"move","by":3,"at":0,"move":"4"}',
  '{"type":"move","by":2,"at":-1,"move":"4"}',
  '{"type":"act","by":2,"at":0,"action":"redo"}',
  '{"type":"ping","token":1,"__proto__":{}}',
  '{"type":"hello","protocol":1,"game":"\\u001b[2J"}',
  `{"type":${'['.repeat(2000)}${']'.repeat(2000)}}`,
])('reading stops at bad line %#', async (line) => {
  expect(await read([Buffer.from(`${line}\n`), BYTES])).toEqual([]);
});

test('a line is refused as soon as it is too long', async () => {
  let taken = 0;
  function* endless() {
    for (;;) yield (taken++, Buffer.alloc(1000, ' '));
  }
  expect(await read(endless())).toEqual([]);
  expect(taken).toBeLessThan(50);
});

test('a game with any field changed is refused, or is a legal game between two people that can be saved', () => {
  const fields = [
    ...Object.keys(SNAPSHOT),
    'goal',
    'undone',
    'resigned',
    'flagged',
    'series',
    'ticket',
    'timeControl',
  ];
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.constantFrom('I 0 1', 'O 0 10', '../x')), fc.nat(3));
  const outcomes = new Set();
  const property = fc.property(fc.constantFrom(...fields), value, (field, changed) => {
    const message = parseMessage(JSON.stringify({ ...SNAPSHOT, [field]: changed }));
    const session = message && attempt(() => fromSnapshot(xtetris, message, 'en'));
    outcomes.add(session?.constructor);
    if (!session || session instanceof Refusal) return;
    const { match } = session;
    expect(match).toMatchObject({ players: [{ kind: 'human' }, { kind: 'human' }], goal: undefined });
    expect(writtenMoves(match)).toEqual(message.moves);
    expect(parseDocument(xtetris, formatDocument(match)).moves).toEqual(message.moves);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
  expect(outcomes).toEqual(new Set([undefined, Refusal, Object]));
});
