import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { entry, environment } from './commands';
import { scratch } from './fixtures';
import { until } from './online';

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** A process that prints JSON lines. `gets` takes the first object that fits, and drops those before it. */
function follow(child) {
  children.push(child);
  const [objects, all] = [[], []];
  const output = { text: '', errors: '' };
  const status = once(child, 'close').then(([code]) => code);
  createInterface(child.stdout).on('line', (line) => {
    output.text += `${line}\n`;
    if (line.startsWith('{')) for (const list of [objects, all]) list.push(JSON.parse(line));
  });
  child.stderr.on('data', (bytes) => (output.errors += bytes));
  child.stdin.on('error', () => undefined);
  const gets = async (fits) => {
    await until(
      () => objects.some(fits),
      () => `${fits}\n${output.text.slice(-1500)}${output.errors}`,
    );
    return objects.splice(0, objects.findIndex(fits) + 1).at(-1);
  };
  const send = (line) => child.stdin.write(`${line}\n`);
  const ask = (line, fits) => (objects.splice(0), send(line), gets(fits));
  const refusal = async (line) => (await ask(line, ({ error }) => error)).error;
  const kill = (signal = 'SIGKILL') => (child.kill(signal), status);
  return { child, all, output, status, gets, send, ask, refusal, kill };
}

/** The built club, on loopback. `before` is a shell command that sets its limits. */
export async function startClub(
  folder = scratch(),
  { before = ':', flags = ['--organiser', 'anna', '--organiser', 'zoe'] } = {},
) {
  const words = [entry('forza4'), 'club', folder, '--listen', '127.0.0.1:0', '--json', ...flags];
  const club = follow(
    spawn('sh', ['-c', `${before}; exec "$0" "$@"`, process.execPath, ...words], {
      env: environment(scratch()),
    }),
  );
  const first = await club.gets(({ code }) => code);
  const codeFor = (name) => (name === 'anna' ? first.organiserCode : first.code);
  return { ...club, ...first, origin: first.folder, folder, codeFor };
}

/** One person's machine, with OpenSSH's own client. */
export function sshClient({ hasKey = true } = {}) {
  const home = scratch();
  fs.writeFileSync(`${home}/ask`, '#!/bin/sh\necho "$SECRET"\n', { mode: 0o700 });
  if (hasKey) execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', `${home}/key`]);
  const settings = [
    'UserKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=no',
    'IdentityAgent=none',
    'IdentitiesOnly=yes',
    'NumberOfPasswordPrompts=1',
    'LogLevel=ERROR',
    hasKey ? `IdentityFile=${home}/key` : 'PubkeyAuthentication=no',
  ];
  const argsFor = ({ port }, name, options = []) => [
    '-F',
    '/dev/null',
    ...settings.map((one) => `-o${one}`),
    ...options,
    '-p',
    `${port}`,
    '-l',
    name,
    '127.0.0.1',
  ];
  const ssh = (club, name, secret = '-', { options = [], words = ['json'], env = {} } = {}) =>
    follow(
      spawn('ssh', [...argsFor(club, name, options), ...words], {
        env: {
          ...environment(home),
          SSH_ASKPASS: `${home}/ask`,
          SSH_ASKPASS_REQUIRE: 'force',
          SECRET: secret,
          ...env,
        },
      }),
    );
  /** With a secret and a key, the club is asked to remember the key. */
  const enter = async (club, name, secret?, { remember = hasKey && secret !== undefined } = {}) => {
    const member = ssh(club, name, secret);
    const lobby = await member.gets(({ members }) => members);
    if (remember) await member.ask('remember', ({ remembered }) => remembered);
    return { ...member, lobby };
  };
  /** Runs a script that takes the arguments of `ssh`. */
  const script = (file, club, name) => follow(spawn(process.execPath, [file, ...argsFor(club, name)]));
  return { ssh, enter, script };
}
