import { textWidth } from './glyphs';

test.each([
  ['สมศักดิ์', 5],
  ['שָׁלוֹם', 4],
  ['مُحَمَّد', 4],
  ['\u1112\u1161\u11ab', 2],
  ['👨‍👩‍👧🫠', 4],
  ['\u200b\u0301', 0],
])('%s is %i cells wide', (text, width) => expect(textWidth(text)).toBe(width));
