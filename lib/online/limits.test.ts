import fc from 'fast-check';
import { attempt, Refusal } from '../basics';
import { SEEDED } from '../dev/testing/fixtures';
import { chatLine, RateLimit } from './limits';

afterEach(() => jest.useRealTimers());

test('a refusal for haste says exactly how long to wait', () => {
  jest.useFakeTimers();
  const limit = new RateLimit({ count: 2, perMs: 1000 });
  const take = () => attempt(() => limit.take());
  take();
  jest.advanceTimersByTime(300);
  take();
  expect(take()).toMatchObject({ text: { code: 'too-often', retryMs: 700 } });
  jest.advanceTimersByTime(700);
  expect(take()).toBeUndefined();
  expect(take()).toMatchObject({ text: { retryMs: 300 } });
});

const BLANKS = [...' \t\u00a0\u2003\u3000\u2800\u3164\uffa0\u115f'];
const INVISIBLE = [...'\u200b\u200c\u200d\u2060\ufeff\u00ad\u034f\ufe0f\u{e0020}\u{e01ef}'];

test('blank and invisible characters cannot pad a line of chat', () => {
  for (const blank of BLANKS)
    expect(chatLine(`hi${blank.repeat(70)}teacher: go home`)).toBe('hi teacher: go home');
  for (const sign of INVISIBLE) {
    expect(chatLine(`hi${` ${sign}`.repeat(70)}the${sign.repeat(3)}re`)).toBe('hi there');
    expect(attempt(() => chatLine(sign))).toBeInstanceOf(Refusal);
  }
});

test('emoji and joined letters stay whole', () => {
  const words = '❤️ 👩‍👩‍👧 🏳️‍🌈 می\u200cروم';
  expect(chatLine(words)).toBe(words);
});

test('a line that was cleaned once is not changed again, so a guest knows its echo', () => {
  const sign = fc.constantFrom(...BLANKS, ...INVISIBLE, 'a', '❤', '\x1b', '[', 'm');
  const property = fc.property(fc.array(sign), fc.array(sign), (before, after) => {
    const once = chatLine([...before, 'è', ...after].join(''));
    expect(chatLine(once)).toBe(once);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
