import fc from 'fast-check';
import { range } from '../basics';
import { LONGEST_ID_INPUT, packId, unpackId, type IdNumber } from './puzzle-id';

const XT = { game: 'xtetris', tag: 'xt' };
const F4 = { game: 'forza4', tag: 'f4' };
const NUMBERS: IdNumber[] = [[3, 5], [0, 2], ...range(6).map((n): IdNumber => [199 * n + 1, 1024])];
const VALUES = NUMBERS.map(([value]) => value);
const ID = packId(XT, NUMBERS);
const open = (id: string, numbers = NUMBERS) =>
  unpackId(XT, id, (take) => numbers.map(([, choices]) => take(choices)));

test('any numbers come back, from an ID that a shell leaves alone', () => {
  const number = fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 1024 }))
    .map(([n, of]): IdNumber => [n % of, of]);
  fc.assert(
    fc.property(fc.array(number, { maxLength: 63, size: 'max' }), (numbers) => {
      const id = packId(XT, numbers);
      expect(id).toMatch(/^xt-[0-9a-z]+$/);
      expect(open(id, numbers)).toEqual(numbers.map(([value]) => value));
    }),
    { seed: 1 },
  );
});

test('the format stays as released', () => {
  expect([ID, packId(F4, [])]).toMatchInlineSnapshot(`
   [
     "xt-709qfs7tzwqyg0d9n1",
     "f4-100zg9",
   ]
  `);
});

test('case, spaces and look-alike letters do not matter', () => {
  expect(open(` ${[...ID.toUpperCase()].join(' ')}\n`)).toEqual(VALUES);
  expect(
    open(
      packId(XT, [[1, 2]])
        .replaceAll('0', 'O')
        .replaceAll('1', 'l'),
      [[1, 2]],
    ),
  ).toEqual([1]);
});

test('every wrong character and every swap of neighbours is refused', () => {
  for (const at of range(ID.length).slice(3)) {
    for (const wrong of '0123456789abcdefghjkmnpqrstuvwxyz!'.replace(ID[at], '')) {
      expect(() => open(ID.slice(0, at) + wrong + ID.slice(at + 1))).toThrow('mistyped');
    }
    const swapped = ID.slice(0, at) + ID.slice(at + 1, at + 2) + ID[at] + ID.slice(at + 2);
    if (swapped !== ID) expect(() => open(swapped)).toThrow(/mistyped|cut off/);
  }
});

test('an ID that is cut off anywhere says so', () => {
  for (const length of range(ID.length).slice(2)) expect(() => open(ID.slice(0, length))).toThrow('cut off');
});

test.each([
  [packId(F4, NUMBERS), 'open it with forza4 puzzle'],
  [packId(F4, NUMBERS).replace('f4', 'xt'), 'mistyped'],
  [`${ID}7`, 'mistyped'],
  ['no-such-id', 'not a puzzle ID'],
  ['', 'not a puzzle ID'],
  [ID.padEnd(LONGEST_ID_INPUT + 1), 'too long'],
  [packId(XT, [...NUMBERS, [1, 2]]), 'no puzzle that this version can open'],
])('"%s" is refused: %s', (id, cause) => {
  expect(() => open(id)).toThrow(cause);
});

test('numbers that would not come back are a bug', () => {
  expect(() => packId(F4, [[7, 7]])).toThrow(RangeError);
  expect(() =>
    packId(
      F4,
      range(64).map(() => [1, 1024]),
    ),
  ).toThrow(RangeError);
});
