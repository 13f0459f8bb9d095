import { formatDay, formatTime, nextDayAt, parseTimeZone } from './dates';

test.each([
  ['Europe/Rome', 'Europe/Rome'],
  [' europe/rome ', 'Europe/Rome'],
  [':Europe/Rome', 'Europe/Rome'],
  ['utc', 'UTC'],
  ['Etc/UTC', 'UTC'],
  ['america/port-au-prince', 'America/Port-au-Prince'],
])('the time zone "%s" is %s', (typed, name) => expect(parseTimeZone(typed)).toBe(name));

test.each(['', 'Rome', 'Europe/Atlantis', 'BST', '+01:00', ':/etc/localtime', 'CET-1CEST,M3.5.0'])(
  '"%s" is no time zone',
  (typed) => expect(() => parseTimeZone(typed)).toThrow('such as Europe/Rome'),
);

test.each([
  ['2031-01-01T22:59Z', 'Europe/Rome', '2031-01-01 23:59'],
  ['2031-01-01T23:00Z', 'Europe/Rome', '2031-01-02 00:00'],
  ['2031-03-30T00:59Z', 'Europe/Rome', '2031-03-30 01:59'],
  ['2031-03-30T01:00Z', 'Europe/Rome', '2031-03-30 03:00'],
  ['2031-01-01T03:00Z', 'America/Los_Angeles', '2030-12-31 19:00'],
  ['2031-01-01T00:00Z', 'Asia/Kathmandu', '2031-01-01 05:45'],
])('%s in %s is %s', (time, zone, shown) => expect(formatTime(Date.parse(time), zone)).toBe(shown));

test.each([
  ['a day of 23 hours', '2031-03-29T23:00Z', 'Europe/Rome', '2031-03-30T22:00Z'],
  ['a day of 25 hours', '2031-10-25T22:00Z', 'Europe/Rome', '2031-10-26T23:00Z'],
  ['its last moment', '2031-01-01T22:59:59.999Z', 'Europe/Rome', '2031-01-01T23:00Z'],
  ['a day whose midnight is skipped', '2018-11-03T15:00Z', 'America/Sao_Paulo', '2018-11-04T03:00Z'],
])('the next day after %s', (_, time, zone, next) =>
  expect(nextDayAt(Date.parse(time), zone)).toBe(Date.parse(next)),
);

test("without a zone it is this machine's time, and Intl is not started", () => {
  const started = jest.spyOn(Intl, 'DateTimeFormat');
  const noon = +new Date(2031, 0, 1, 12);
  expect([formatDay(noon), nextDayAt(noon)]).toEqual(['2031-01-01', +new Date(2031, 0, 2)]);
  expect(started).not.toHaveBeenCalled();
  started.mockRestore();
  expect(formatTime(noon, 'Unknown/Here')).toBe('2031-01-01 12:00');
});
