import { describeDay, endOfDay, parseDue } from './due-date';

const WEDNESDAY = '2031-03-05';

test.each([
  ['2031-04-02', '2031-04-02'],
  ['2/4', '2031-04-02'],
  ['2.4.31', '2031-04-02'],
  ['02/04/2031', '2031-04-02'],
  ['5/3', WEDNESDAY],
  ['4/3', '2032-03-04'],
  ['29/2', '2032-02-29'],
  ['2 aprile', '2031-04-02'],
  ['April 2nd, 2031', '2031-04-02'],
  ['Wed 2 Apr', '2031-04-02'],
  ['mar 1 apr', '2031-04-01'],
  ['Mar 9 2031', '2031-03-09'],
  ['oggi', WEDNESDAY],
  ['Tomorrow', '2031-03-06'],
  ['venerdì', '2031-03-07'],
  ["venerdi'", '2031-03-07'],
  ['wednesday', '2031-03-12'],
  ['2030-12-01', '2030-12-01'],
])('"%s" is %s', (typed, day) => expect(parseDue(typed, WEDNESDAY)).toBe(day));

test.each([
  ['soon', 'is not a date'],
  ['15', 'is not a date'],
  ['/', 'is not a date'],
  ['1/2/3/4', 'is not a date'],
  ['4/15', 'the day comes before the month'],
  ['31 April', 'There is no day'],
  ['1/1/9999', 'There is no day'],
])('"%s" is refused', (typed, cause) => expect(() => parseDue(typed, WEDNESDAY)).toThrow(cause));

test.each([
  ['Pacific/Kiritimati', '2031-03-05T10:00Z'],
  ['Europe/Rome', '2031-03-05T23:00Z'],
  ['Pacific/Honolulu', '2031-03-06T10:00Z'],
])('a day ends at the midnight of %s', (zone, end) =>
  expect(endOfDay(WEDNESDAY, zone)).toBe(Date.parse(end)),
);

test('a day is described with its month as a word', () =>
  expect(describeDay(WEDNESDAY)).toEqual({ en: 'Wed 5 Mar', it: 'mer 5 mar' }));
