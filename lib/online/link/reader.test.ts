import fc from 'fast-check';
import { Refusal, attempt } from '../../basics/refusal';
import { openSession } from '../../game/session';
import { SEEDED } from '../../dev/testing/fixtures';
import { gameForTwo } from '../../dev/testing/online';
import { xtetris } from '../../xtetris/game';
import { formatMessage } from './messages';
import { readMessages } from './reader';
import { fromSnapshot, toSnapshot } from './snapshot';

const SNAPSHOT = JSON.parse(formatMessage(toSnapshot(openSession(gameForTwo(xtetris, ['T 0 1']).match), 2)));
const MESSAGES = [
  { type: 'hello', protocol: 1, game: 'xtetris', name: 'Zoë 🙂' },
  SNAPSHOT,
  { type: 'move', by: 2, at: 1, move: 'I 1 10' },
  { type: 'act', by: 1, at: 2, action: 'undo' },
  { type: 'say', by: 2, words: 'però\n' },
  { type: 'ping', token: 7 },
];
const BYTES = Buffer.from(MESSAGES.map(formatMessage).join(''));

async function read(chunks, limit = 4096) {
  const messages = [];
  for await (const message of readMessages(chunks, limit)) messages.push(message);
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

test('damage never throws, and spares the messages before it', () =>
  fc.assert(
    fc.asyncProperty(place, fc.uint8Array(), fc.nat(5), async (at, noise, removed) => {
      const whole = BYTES.toString('latin1', 0, at).split('\n').length - 1;
      const messages = await read([BYTES.subarray(0, at), Buffer.from(noise), BYTES.subarray(at + removed)]);
      expect(messages.slice(0, whole)).toEqual(MESSAGES.slice(0, whole));
    }),
    { ...SEEDED, numRuns: 2000 },
  ));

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
  expect(taken).toBe(5);
});

test('a game with any field changed is refused, or is a legal game for two', () => {
  const fields = [...Object.keys(SNAPSHOT.save), 'goal', 'undone', 'resigned', 'series', 'ticket'];
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.constantFrom('I 0 1', 'O 0 10', '../x')), fc.nat(3));
  fc.assert(
    fc.property(fc.constantFrom(...fields), value, (field, changed) => {
      const message = { ...SNAPSHOT, save: { ...SNAPSHOT.save, [field]: changed } };
      const session = attempt(() => fromSnapshot(xtetris, message, 'en'));
      if (session instanceof Refusal) return expect(session.message).toMatch(/not valid/);
      expect(session.match.players.map(({ kind }) => kind)).toEqual(['remote', 'human']);
      expect(session.match.moves).toHaveLength(session.match.played);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
