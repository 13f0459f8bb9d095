import stringWidth from 'string-width';
import { glyphsOf, textWidth } from './glyphs';

test.each([
  ['สมศักดิ์', 5],
  ['שָׁלוֹם', 4],
  ['مُحَمَّد', 4],
  ['\u1112\u1161\u11ab', 2],
  ['👨‍👩‍👧🫠', 4],
  ['\u200b\u0301', 0],
])('%s is %i cells wide', (text, width) => expect(textWidth(text)).toBe(width));

const NAMES = [
  'Zoe\u0308 Żółć',
  '小明 ｶﾞｷﾞ さくら',
  '한글',
  'अनीता',
  'Ελένη',
  '🇮🇹🇫🇷🇩',
  '👍🏽☝🏽✌️',
  '1️⃣#⃣©™❤❤️',
  '🏳️‍🌈🧑🏿‍🚀⛹‍♀',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
];

test.each(NAMES)('%s is as wide as string-width says', (name) => {
  expect(textWidth(name)).toBe(stringWidth(name));
  expect(glyphsOf(name).join('')).toBe(name);
});

test('emoji are measured without Intl.Segmenter, which crashes a Node with small ICU', () => {
  const segment = jest.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(glyphsOf('a🇮🇹👩‍👩‍👧').map(textWidth)).toEqual([1, 2, 2]);
  expect(segment).not.toHaveBeenCalled();
});
