// A club in a process of its own, and SSH connections to it.
import { spawn } from 'node:child_process';
import { once, type EventEmitter } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Client, utils, type ClientChannel, type ParsedKey } from 'ssh2';
import { range } from '../../basics';
import { hashPassword } from '../../club/passwords';
import { gatherWrites } from '../../club/ssh/gather-writes';
import { fingerprintOf } from '../../club/ssh/login';
import type { AnyMatch } from '../../club/store/games';
import { person } from '../../game';
import { beginGame, clubWith, lobbyOf } from '../club';
import { forza4Match, SAVE_PAR_MOVES } from '../samples';
import { WebClient } from '../web-client';
import { entry } from './processes';

const KEY = utils.generateKeyPairSync('ed25519').private;
const PTY = { term: 'xterm-256color', cols: 80, rows: 24 };
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** All of one length, so that every game's frames differ in the same cells, and without 0 and 1, which look like letters. */
export const nameOf = (member: number): string =>
  `member${member
    .toString(8)
    .padStart(5, '0')
    .replace(/\d/g, (digit) => String(Number(digit) + 2))}`;

export const PASSWORD = 'correcthorse';
export const DRAWN_GAME = `${SAVE_PAR_MOVES}5`;

interface Contents {
  /** The members who are paired off in new games. They are numbered from 0. */
  readonly players: number;
  /** The members who follow those. */
  readonly others?: number;
  /** Shared among the players. */
  readonly finishedGames?: number;
}

/** Makes a club whose members all have the same key and password, and returns its folder. */
export async function prepare(
  root: string,
  { players, others = 0, finishedGames = 0 }: Contents,
): Promise<string> {
  const folder = fs.mkdtempSync(root + path.sep);
  const names = range(players + others).map(nameOf);
  const club = await clubWith(folder, names, [
    fingerprintOf((utils.parseKey(KEY) as ParsedKey).getPublicSSH()),
  ]);
  const { db, games, members } = club.store;
  const [hash, drawn] = [await hashPassword(PASSWORD), forza4Match(DRAWN_GAME) as unknown as AnyMatch];
  const pairs = range(players / 2).map((game) => names.slice(2 * game, 2 * game + 2));
  db.transaction(() => {
    for (const name of names) members.setPassword(members.named(name).id, hash);
    for (const game of range(finishedGames)) {
      const pair = pairs[game % pairs.length].map((name) => members.named(name));
      const match = { ...drawn, id: games.newId(), players: pair.map(({ name }) => person(name)) };
      games.write({ match, players: pair.map(({ id }) => id), changed: 0 });
    }
  });
  for (const [first, second] of pairs)
    beginGame(lobbyOf(club, first), lobbyOf(club, second), 'forza4', { first: '1' });
  await club.close();
  return folder;
}

/** All that another process needs to reach a club. */
export interface Access {
  readonly folder: string;
  readonly port: number;
  readonly key: string;
}

export interface RunningClub extends Access {
  /** The address of its page. */
  readonly web: string;
  stop(): Promise<NodeJS.ResourceUsage>;
}

export async function start(folder: string): Promise<RunningClub> {
  const command = [
    entry('forza4'),
    'club',
    folder,
    '--json',
    '--listen',
    '127.0.0.1:0',
    '--web',
    '127.0.0.1:0',
  ];
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, ...command], {
    env: { HOME: folder },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const kill = (): boolean => child.kill();
  process.on('exit', kill);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const { port, web } = JSON.parse((await lines.next()).value);
  const stop = async (): Promise<NodeJS.ResourceUsage> => {
    process.off('exit', kill);
    kill();
    return JSON.parse((await lines.next()).value);
  };
  return { folder, port, web, key: KEY, stop };
}

export interface Visit {
  /** Without one, the visit is on the full screen, which always has a pty. */
  readonly command?: 'plain' | 'json';
  readonly hasPty?: boolean;
  /** Without one, the member logs in with a key. */
  readonly password?: string;
}

/** Resolves once the lobby has begun to come. What the club sends is thrown away, unless someone listens. */
export async function logIn(club: Access, member: number, visit: Visit = {}): Promise<ClientChannel> {
  const { command, hasPty, password } = visit;
  const secret = password ? { password } : { privateKey: club.key };
  const client = new Client().on('error', () => undefined);
  const sock = gatherWrites(net.connect({ host: '127.0.0.1', port: club.port, noDelay: true }));
  client.connect({ sock, username: nameOf(member), ...secret });
  await once(client, 'ready');
  const channel = await new Promise<ClientChannel>((resolve, reject) => {
    const done = (error: Error | undefined, opened: ClientChannel): void =>
      error ? reject(error) : resolve(opened);
    if (command) client.exec(command, { pty: hasPty && PTY }, done);
    else client.shell(PTY, done);
  });
  channel.stderr.resume();
  await once(channel.on('close', () => client.end()).resume(), 'data');
  return channel;
}

/** A member's full screen, over SSH or in a browser. */
export type Screen = EventEmitter & { write(keys: string): unknown };

export async function logInByBrowser(club: RunningClub, member: number): Promise<Screen> {
  const client = new WebClient(club.web);
  await client.logIn(nameOf(member), PASSWORD);
  return client.visit({ size: { width: PTY.cols, height: PTY.rows } });
}

const PATIENCE_MS = 30_000;

/** Resolves to the time at which what arrives from now on first matches `sign`. */
export const arrival = (channel: Screen, sign: RegExp, patience = PATIENCE_MS): Promise<number> =>
  new Promise((resolve, reject) => {
    let arrived = '';
    const fail = (): void =>
      reject(new Error(`${sign} never came in ${JSON.stringify(arrived.slice(-300))}`));
    const timer = setTimeout(fail, patience);
    const look = (bytes: Buffer): void => {
      if (!sign.test((arrived += bytes.toString('latin1')))) return;
      resolve(performance.now());
      clearTimeout(timer);
      channel.off('data', look);
    };
    channel.on('data', look);
  });
