import { range } from '../basics';
import { isValidName, looksLike, plainName } from './names';

const NAMES =
  `anna Niccolò Niccolo\u0300 a.b-c_9 Łukasz Søren Weiß Đorđe Ștefan Þór Guðrún İpek Yılmaz Nguyễn Phương
  Æsa Chloë Əli Ħanna Ọlọ́run Ɗanjuma O'Brien D’Angelo Kaʻiulani Ciro Cleo`.split(/\s+/);

test.each(NAMES)('%s is a name, which logs in in small and in capital letters', (name) => {
  expect(isValidName(name)).toBe(true);
  for (const typed of [name.toLowerCase(), name.toUpperCase(), name.normalize('NFD')])
    expect([plainName(typed), looksLike(typed, name)]).toEqual([plainName(name), true]);
});

test.each([
  ...['', '9a', '../x', 'a b', 'a:', 'a\n', 'a\x1b[2J', 'an\u200bna', 'a\u0301\u0302', 'a'.repeat(21)],
  ...[
    'аnna',
    'Αnna',
    'ａnna',
    'ᴀnna',
    'ɑnna',
    'Cǀara',
    'Ⅰvan',
    'ſara',
    'ﬁona',
    'ßruno',
    "'anna",
    "anna'",
    "a''b",
  ],
  ...['C.P.U', 'cpù', 'Club', 'cIub', 'ClRCOLO', '0rganiser', 'organizzatore', 'Forza-4', 'X-Tetris'],
])('%j is none', (name) => expect(isValidName(name)).toBe(false));

test.each([
  ['Bill', 'bi1I'],
  ['Clara', 'CIara'],
  ['Ivan', 'lvan'],
  ['bruno', 'brun0'],
  ['Niccolò', 'nicc0lo.'],
  ['Marco', 'rnarco'],
  ['walter', 'vvalter'],
  ['Łukasz', 'lukasz'],
  ['Søren', 'Soren'],
  ['Đorđe', 'Ðorðe'],
  ['Ștefan', 'Ştefan'],
  ['İpek', 'ipek'],
  ["O'Brien", 'o.brien'],
])('%s and %s look alike', (one, other) => {
  expect([looksLike(one, other), looksLike(other, one)]).toEqual([true, true]);
  expect(looksLike(one, `${other}2`)).toBe(false);
});

test.each([
  ['ciara', 'clara'],
  ['Ciara', 'Clara'],
  ['CIARA', 'CLARA'],
  ['Ian', 'Lan'],
  ['Eli', 'Ell'],
  ['anna1', 'anna2'],
])('%s and %s do not', (one, other) =>
  expect([looksLike(one, other), looksLike(other, one)]).toEqual([false, false]),
);

test('a name with an apostrophe logs in without it', () =>
  expect(["O'Brien", 'O’Brien'].map(plainName)).toEqual(['obrien', 'obrien']));

test('the letters that stored clubs may hold stay valid, and stand for the same member', () => {
  const letters = range(0x180)
    .map((code) => String.fromCharCode(code))
    .filter((letter) => /^[a-z]\p{M}?$/u.test(letter.toLowerCase().normalize('NFD')));
  expect(letters.filter(isValidName).map(plainName)).toEqual(letters.map((letter) => letter.toLowerCase()));
});
