import { formatInvite, joinLine, newCode, parseEndpoint, parseInvite, usableAddresses } from './invite';

const INVITE = { address: '192.0.2.7', port: 7404, code: 'K7M0-1XQ4-ZZ9A' };

test.each([
  '192.0.2.7:7404/K7M0-1XQ4-ZZ9A',
  '  192.0.2.7:7404/k7m0-1xq4-zz9a \r\n',
  'forza4 join 192.0.2.7:7404/K7M0-1XQ4-ZZ9A',
  "$ forza4 join '192.0.2.7:7404/K7M0-1XQ4-ZZ9A' --name Bruno",
  '[18:02] Anna: “forza4 join 192.0.2.7:7404/K7M0–1XQ4–ZZ9A”.',
  'http://192.0.2.7:7404/K7MOLXQ4ZZ9A',
  '192.0.2.7:7404 / k7mo ixq4 zz9a',
  '\u200e192.0.2.7:7404/K7M0-\u200b1XQ4-ZZ9A',
])('reads %j', (typed) => expect(parseInvite(typed)).toEqual(INVITE));

test.each(['2001:db8::7', '::1', 'fe80::1%eth0', 'anna-pc.local'])(
  'an invite to %s survives its own line',
  (address) => {
    const invite = { ...INVITE, address, code: newCode() };
    expect(parseInvite(formatInvite(invite))).toEqual(invite);
    expect(parseInvite(joinLine('xtetris', invite))).toEqual(invite);
  },
);

test('brackets are quoted for the shell', () => {
  expect(joinLine('forza4', { ...INVITE, address: '::1' })).toBe('forza4 join "[::1]:7404/K7M0-1XQ4-ZZ9A"');
});

test.each([
  ['', /is not an invite/],
  ['192.0.2.7/K7M0-1XQ4-ZZ9A', /ADDRESS:PORT\/CODE/],
  ['192.0.2.7:70000/K7M0-1XQ4-ZZ9A', /is not an invite/],
  ['192.0.2.7:7404/K7M0-1XQ4-ZZ', /12 letters and digits, not 10/],
  ['\x1b[2J' + 'a'.repeat(100_000), /^"a+\.\.\." is not an invite/],
])('refuses bad invite %#', (typed, cause) => expect(() => parseInvite(typed)).toThrow(cause));

test('reads where to listen', () => {
  expect(['0', ':81', 'localhost:81', '[::1]:81'].map(parseEndpoint)).toEqual([
    { address: '', port: 0 },
    { address: '', port: 81 },
    { address: 'localhost', port: 81 },
    { address: '::1', port: 81 },
  ]);
  for (const typed of ['', 'localhost', '65536', '127.0.0.1', '127.0.0.1:'])
    expect(() => parseEndpoint(typed)).toThrow(/is not PORT or ADDRESS:PORT/);
});

test('offers the likeliest address first, and none that a friend cannot use', () => {
  const entry = (address, internal = false) => ({
    address,
    internal,
    family: address.includes(':') ? 'IPv6' : 'IPv4',
  });
  const lo = [entry('127.0.0.1', true)];
  const interfaces = {
    lo,
    docker0: [entry('172.17.0.1')],
    eth0: [entry('fe80::1'), entry('2001:db8::7'), entry('192.0.2.7'), entry('169.254.3.3')],
  };
  expect(usableAddresses('', interfaces)).toEqual(['192.0.2.7', '2001:db8::7', '172.17.0.1']);
  expect(usableAddresses('0.0.0.0', interfaces)).toEqual(['192.0.2.7', '172.17.0.1']);
  expect(usableAddresses('::1', interfaces)).toEqual(['::1']);
  expect(usableAddresses('', { lo })).toEqual(['127.0.0.1']);
});
