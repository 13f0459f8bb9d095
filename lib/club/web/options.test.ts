import { spawn } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import tls from 'node:tls';
import { generate } from 'selfsigned';
import { DAY } from '../../game';
import { clubWith } from '../../dev/club';
import { startClub } from '../../dev/testing/club';
import { entry, environment } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { WebClient } from '../../dev/web-client';
import { ownCertificate, readCertificate } from './certificate';
import { webOptions } from './options';

afterEach(() => jest.restoreAllMocks());

async function certificateFiles(name) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }];
  const made = await generate([{ name: 'commonName', value: name }], { keyType: 'ec', extensions });
  const folder = scratch();
  const files = { cert: `${folder}/cert.pem`, key: `${folder}/key.pem` };
  fs.writeFileSync(files.cert, made.cert);
  fs.writeFileSync(files.key, made.private);
  return files;
}

async function certificateAt(link) {
  const socket = tls.connect({
    host: '127.0.0.1',
    port: Number(new URL(link).port),
    rejectUnauthorized: false,
  });
  await once(socket, 'secureConnect');
  const { fingerprint256 } = socket.getPeerCertificate();
  socket.destroy();
  return fingerprint256;
}

test.each([
  [{ cert: 'c', key: 'k' }, 'need --web'],
  [{ web: '8443', cert: 'c' }, 'go together'],
  [{ web: '8080', proxy: 'https://club.example', cert: 'c', key: 'k' }, "is the proxy's"],
  [{ web: '8080', proxy: 'http://club.example' }, 'such as https://'],
  [{ web: '8080', proxy: 'https://school.example/club' }, 'no path'],
  [{ web: '0.0.0.0:8080', proxy: 'https://club.example' }, 'not encrypted'],
  [{ web: '192.0.2.1:8080', proxy: 'https://club.example' }, 'not encrypted'],
])('%j is refused', (flags, cause) => {
  expect(() => webOptions(flags, String)).toThrow(cause);
});

test('behind a proxy a bare port is on loopback, and the link is that of the proxy', async () => {
  expect(webOptions({ web: '8080', proxy: 'https://Club.example/' }, String)).toEqual({
    endpoint: { address: '127.0.0.1', port: 8080 },
    proxy: 'https://club.example',
  });
  const club = await startClub(scratch(), {
    flags: ['--web', '127.0.0.1:0', '--proxy', 'https://club.example'],
  });
  const { body } = await new WebClient(`http://127.0.0.1:${club.webPort}`).ask('/');
  expect([club.web, body]).toEqual(['https://club.example', expect.stringContaining('<svg')]);
});

test("the organiser's certificate is served, and gives the link its name", async () => {
  const { cert, key } = await certificateFiles('club.example');
  const club = await startClub(scratch(), { flags: ['--web', '127.0.0.1:0', '--cert', cert, '--key', key] });
  expect(club.web).toMatch(/^https:\/\/club\.example:\d+$/);
  expect(await certificateAt(club.web)).toBe(new X509Certificate(fs.readFileSync(cert)).fingerprint256);
});

test('a wrong certificate or key is named', async () => {
  const [files, other] = [await certificateFiles('a.example'), await certificateFiles('b.example')];
  expect(() => readCertificate({ ...files, cert: files.key })).toThrow(/key\.pem.*no certificate/);
  expect(() => readCertificate({ ...files, key: files.cert })).toThrow(/cert\.pem.*no private key/);
  expect(() => readCertificate({ ...files, key: other.key })).toThrow('is not the key of');
  expect(() => readCertificate({ ...files, key: 'missing.pem' })).toThrow('missing.pem');
});

test("the club's own certificate is kept until it is about to end", async () => {
  const club = await clubWith(scratch(), []);
  const own = async () => (await ownCertificate(club.store, ['127.0.0.1'])).cert;
  const first = await own();
  expect([await own(), new X509Certificate(first).checkIP('127.0.0.1')]).toEqual([first, '127.0.0.1']);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 750 * DAY);
  expect(await own()).not.toBe(first);
  await club.close();
});

test('only the club bundle has the code of the page', () => {
  const bin = path.join(entry('forza4'), '../../bundles');
  const withWeb = fs
    .readdirSync(bin)
    .filter((name) => /X-Accel-Buffering|selfsigned/.test(fs.readFileSync(`${bin}/${name}`, 'utf8')));
  expect(withWeb).toEqual(['club.js']);
});

test('the invitation has the link, and a square QR code', async () => {
  const words = ['club', scratch(), '--listen', '127.0.0.1:0', '--web', '127.0.0.1:0'];
  const club = spawn(process.execPath, [entry('forza4'), ...words], {
    env: environment(scratch()),
  });
  let printed = '';
  club.stdout.setEncoding('utf8').on('data', (more) => (printed += more));
  await once(club.stderr, 'data');
  club.kill();
  await once(club, 'close');
  const rows = printed.split('\n').filter((line) => /[█▀]/.test(line));
  expect(printed).toContain('https://127.0.0.1:');
  // A character holds two squares, one above the other.
  expect(rows.length).toBe(Math.ceil(rows[0].trim().length / 2));
});
