import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, utils, type ClientChannel, type ParsedKey } from 'ssh2';
import { range, seededRandom } from '../../basics';
import { fingerprintOf } from '../../club/ssh/login';
import { formatDocument } from '../../saves';
import { beginGame, clubWith, lobbyOf } from '../club';
import { forza4Match, SAVE_PAR_MOVES } from '../samples';
import { entry, fastestRatio } from './processes';
import type { BenchPart } from './report';

const BUSY_MEMBERS = 10;
/** Each member moves every two seconds, so a game has a move every second. */
const MOVE_EVERY_MS = 1000;
const DRAWN_GAME = `${SAVE_PAR_MOVES}5`;
const FINISHED_GAMES = 100_000;
const KEY = utils.generateKeyPairSync('ed25519').private;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

const nameOf = (member: number): string =>
  `member${member.toString(8).replace(/\d/g, (digit) => String(Number(digit) + 2))}`;

/** A club in which the first members are paired off in `games` games. */
async function prepare(root: string, games: number): Promise<string> {
  const folder = fs.mkdtempSync(root + path.sep);
  const key = fingerprintOf((utils.parseKey(KEY) as ParsedKey).getPublicSSH());
  const club = await clubWith(folder, range(2 * games + BUSY_MEMBERS).map(nameOf), [key]);
  for (const game of range(games)) {
    const [first, second] = [0, 1].map((seat) => lobbyOf(club, nameOf(2 * game + seat)));
    beginGame(first, second, 'forza4', { first: '1' });
  }
  await club.close();
  return folder;
}

interface RunningClub {
  readonly port: number;
  stop(): Promise<NodeJS.ResourceUsage>;
}

async function start(folder: string): Promise<RunningClub> {
  const words = [
    '--import',
    REPORT_USAGE,
    entry('forza4'),
    'club',
    folder,
    '--json',
    '--listen',
    '127.0.0.1:0',
  ];
  const child = spawn(process.execPath, words, {
    env: { HOME: folder },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const { port } = JSON.parse((await lines.next()).value);
  return { port, stop: async () => (child.kill(), JSON.parse((await lines.next()).value)) };
}

/** Resolves once the lobby has come: on the full screen, or with `json` by lines. */
async function logIn({ port }: RunningClub, member: number, command?: 'json'): Promise<ClientChannel> {
  const client = new Client().connect({ host: '127.0.0.1', port, username: nameOf(member), privateKey: KEY });
  client.setNoDelay(true);
  await once(
    client.on('error', () => undefined),
    'ready',
  );
  const channel = await new Promise<ClientChannel>((resolve, reject) => {
    const done = (error: Error | undefined, opened: ClientChannel): void =>
      error ? reject(error) : resolve(opened);
    if (command) client.exec(command, done);
    else client.shell({ term: 'xterm-256color', cols: 80, rows: 24 }, done);
  });
  channel.stderr.resume();
  await once(channel.on('close', () => client.end()).resume(), 'data');
  return channel;
}

/** A board at rest says whose move it is, which it does not during an animation. */
const comesToRest = (screen: ClientChannel): Promise<void> =>
  new Promise((resolve) => {
    const look = (bytes: Buffer): unknown => bytes.includes('move') && resolve(void screen.off('data', look));
    screen.on('data', look);
  });

/** For each move, the milliseconds from the key to the first byte of it on the opponent's screen. */
async function timeGame(seats: readonly ClientChannel[], random: () => number): Promise<number[]> {
  const times = [];
  await sleep(MOVE_EVERY_MS * random());
  for (const [index, digit] of [...DRAWN_GAME].entries()) {
    const next = [
      sleep(MOVE_EVERY_MS * (0.8 + 0.4 * random())),
      ...(index + 1 < DRAWN_GAME.length ? seats.map(comesToRest) : []),
    ];
    const began = performance.now();
    seats[index % 2].write(digit);
    await once(seats[1 - (index % 2)], 'data');
    times.push(performance.now() - began);
    await Promise.all(next);
  }
  return times;
}

/** Half of them watch the strongest CPU play itself, and half have games reviewed, without a pause. */
function keepBusy(channel: ClientChannel, member: number): void {
  const request =
    member % 2
      ? 'xtetris play --p1 expert --p2 expert --pieces 5\nquit\n'
      : `forza4 analyze --moves ${DRAWN_GAME}\n`;
  channel.write(request.repeat(1000));
}

async function timeMoves(
  root: string,
  games: number,
  busy: number,
): Promise<{ times: number[]; usage: NodeJS.ResourceUsage }> {
  const club = await start(await prepare(root, games));
  const screens: ClientChannel[] = [];
  for (const member of range(2 * games)) screens.push(await logIn(club, member));
  for (const member of range(busy)) keepBusy(await logIn(club, 2 * games + member, 'json'), member);
  await sleep(1000);
  for (const screen of screens) await Promise.all([comesToRest(screen), screen.write('\r')]);
  await sleep(2000);
  const random = seededRandom(1);
  const times = await Promise.all(
    range(games).map((game) => timeGame(screens.slice(2 * game, 2 * game + 2), random)),
  );
  return { times: times.flat().sort((a, b) => a - b), usage: await club.stop() };
}

async function timeStartAndLogin(folder: string): Promise<number> {
  const began = performance.now();
  const club = await start(folder);
  await logIn(club, 0, 'json');
  const elapsed = performance.now() - began;
  await club.stop();
  return elapsed;
}

const percentile = (sorted: readonly number[], share: number): number =>
  sorted[Math.floor(share * sorted.length)];

/** `--games` is the number of members here. */
export const clubBench: BenchPart = async function* ({ games: members }) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  const describe = (times: number[]): string =>
    `median ${percentile(times, 0.5).toFixed(1)} ms, 99% ${percentile(times, 0.99).toFixed(1)} ms`;
  const empty = (await timeMoves(root, 1, 0)).times;
  yield { work: 'a move in an empty club', measured: describe(empty) };
  for (const busy of [0, BUSY_MEMBERS]) {
    const { times, usage } = await timeMoves(root, members / 2, busy);
    const ratio = percentile(times, 0.99) / percentile(empty, 0.99);
    const work = `${members} members, ${busy} more at the CPU`;
    yield { work, measured: `${ratio.toFixed(1)}x (${describe(times)})`, target: '5x', met: ratio <= 5 };
    const [peak, seconds] = [usage.maxRSS / 1024, (usage.userCPUTime + usage.systemCPUTime) / 1e6];
    yield {
      work: '  peak memory',
      measured: `${Math.round(peak)} MB (${seconds.toFixed(0)} s of processor time)`,
      target: '500 MB',
      met: peak < 500,
    };
  }

  const [young, old] = [await prepare(root, 1), await prepare(root, 1)];
  const finished = formatDocument(forza4Match(DRAWN_GAME));
  for (const game of range(FINISHED_GAMES))
    fs.writeFileSync(path.join(old, 'games', `${game + 2}.json`), finished);
  const ratio = await fastestRatio(
    5,
    () => timeStartAndLogin(old),
    () => timeStartAndLogin(young),
  );
  yield {
    work: `start and login with ${FINISHED_GAMES} finished games`,
    measured: `${ratio.toFixed(2)}x`,
    target: '2x',
    met: ratio <= 2,
  };
  fs.rmSync(root, { recursive: true });
};
