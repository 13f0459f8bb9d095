import { isValidName, lookalikeKey } from './names';

test.each(['anna', 'Niccolò', 'Niccolo\u0300', 'a.b-c_9'])('%s is a name', (name) =>
  expect(isValidName(name)).toBe(true),
);

test.each([
  '',
  '9a',
  '../x',
  'a b',
  'a\x1b[2J',
  'аnna',
  'an\u200bna',
  'a\u0301\u0302',
  'C.P.U',
  'a'.repeat(21),
])('%j is none', (name) => expect(isValidName(name)).toBe(false));

test.each([
  ['Bill', 'bi1I'],
  ['Niccolò', 'nicc0lo.'],
  ['marco', 'rnarco'],
])('%s and %s look alike', (one, other) => {
  expect(lookalikeKey(one)).toBe(lookalikeKey(other));
  expect(lookalikeKey(one)).not.toBe(lookalikeKey(`${other}2`));
});
