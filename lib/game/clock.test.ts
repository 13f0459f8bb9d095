import { formatTimeLeft, parseTimeControl } from './clock';

test.each([
  ['5+3', { minutes: 5, seconds: 3 }],
  [' 0,5 + 0', { minutes: 0.5, seconds: 0 }],
  ['3D', { days: 3 }],
])('"%s" is a clock', (typed, control) => expect(parseTimeControl(typed)).toEqual(control));

test.each(['', '5', '0+5', '0d', '61d', '601+0', '5+601', '-1+0', '5+3+1', '1e3+0'])(
  '"%s" is none',
  (typed) => expect(() => parseTimeControl(typed)).toThrow('is not a clock'),
);

test('the time left is rounded up', () => {
  const shown = [0, 1, 59_001, 3_600_000, 3_600_001, 3 * 86_400_000 - 1].map(
    (left) => formatTimeLeft(left).en,
  );
  expect(shown).toEqual(['0:00', '0:01', '1:00', '60:00', '1h 01m', '3d 00h']);
});
