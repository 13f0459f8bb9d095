import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AT_THE_CPU, CLASS_SIZE, disturber, PAGE_BYTES, type DisturbanceName } from './club-disturbances';
import { Crowd, Pair } from './club-players';
import {
  arrival,
  DRAWN_GAME,
  logIn,
  nameOf,
  PASSWORD,
  prepare,
  start,
  type RunningClub,
} from './club-process';
import { FIELD, LEAGUE, timeTournaments } from './club-tournaments';
import { WebClient } from '../web-client';
import type { BenchPart, Figure } from './report';

const SMALLER_CLUB = 400;
const IN_BROWSERS = 200;
const FINISHED_GAMES = 100_000;
const BOUNDS = { move: 5, memoryMb: 800, history: 2, firstVisitKb: 400 };
/** The first game is not counted, since the club's code is not yet compiled. A crowd warms it up as it gathers. */
const EMPTY_CLUB = { warmUp: DRAWN_GAME.length, moves: 400, pauseMs: 20 };
/** Long enough for every game to end once. */
const PLAY_MS = 45_000;
const STARTS = 7;

const DISTURBANCES: Record<DisturbanceName, string> = {
  keepCpuBusy: `${SMALLER_CLUB} members, and ${AT_THE_CPU} more at the CPU`,
  paste: `  while ${PAGE_BYTES / 1000} KB are pasted`,
  pasteOnPty: `  while ${PAGE_BYTES / 1000} KB are pasted on a pty`,
  classLogsIn: `  while ${CLASS_SIZE} log in with passwords`,
  review: '  while a member has games reviewed',
  backUp: '  during a backup',
};

const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

function describe(times: readonly number[]): string {
  const [median, tail, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  return `median ${median} ms, 99% ${tail} ms, worst ${worst} ms, of ${times.length}`;
}

function againstEmpty(work: string, times: readonly number[], empty: readonly number[]): Figure {
  const ratio = percentile(times, 0.99) / percentile(empty, 0.99);
  const measured = `${ratio.toFixed(1)}x (${describe(times)})`;
  return { work, measured, target: `${BOUNDS.move}x`, met: ratio <= BOUNDS.move };
}

function memory({ maxRSS }: NodeJS.ResourceUsage): Figure {
  const peak = Math.round(maxRSS / 1024);
  return {
    work: '  peak memory',
    measured: `${peak} MB`,
    target: `${BOUNDS.memoryMb} MB`,
    met: peak < BOUNDS.memoryMb,
  };
}

/** Two members, who move as soon as the board is at rest. */
async function timeEmptyClub(root: string): Promise<number[]> {
  const club = await start(await prepare(root, { players: 2 }));
  const pair = await Pair.seated(club, 0);
  const times: number[] = [];
  while (times.length < EMPTY_CLUB.warmUp + EMPTY_CLUB.moves) {
    await sleep(EMPTY_CLUB.pauseMs);
    times.push(await pair.move());
  }
  await club.stop();
  return times.slice(EMPTY_CLUB.warmUp);
}

async function* largeClub(root: string, players: number, empty: readonly number[]): AsyncGenerator<Figure> {
  const club = await start(await prepare(root, { players }));
  const crowd = await Crowd.gather(club, players / 2);
  yield againstEmpty(`${players} members`, await crowd.timesDuring(() => sleep(PLAY_MS)), empty);
  await crowd.stop();
  yield memory(await club.stop());
}

/** Counts all that comes for the login form, the club's page, every file that they name, and the lobby. */
async function firstVisit(club: RunningClub): Promise<Figure> {
  const client = new WebClient(club.web);
  await client.ask('/');
  await client.logIn(nameOf(0), PASSWORD);
  const filesIn = (source: string): string[] => source.match(/[\w-]+\.(js|css|svg|woff2)\b/g) ?? [];
  const files = filesIn((await client.ask('/')).body);
  const style = await new WebClient(club.web).ask(`/page/${files.find((name) => name.endsWith('.css'))}`);
  for (const name of [...files, ...filesIn(style.body)])
    await client.ask(`/page/${name}`, undefined, { 'accept-encoding': 'gzip' });
  const visit = await client.visit({ size: { width: 120, height: 40 } });
  await sleep(1000);
  const kilobytes = Math.round(client.bytesRead / 1000);
  visit.response.destroy();
  const target = `${BOUNDS.firstVisitKb} KB`;
  return {
    work: "a browser's first visit",
    measured: `${kilobytes} KB`,
    target,
    met: kilobytes < BOUNDS.firstVisitKb,
  };
}

async function* clubWithBrowsers(root: string, empty: readonly number[]): AsyncGenerator<Figure> {
  const club = await start(await prepare(root, { players: 2 * IN_BROWSERS }));
  yield await firstVisit(club);
  const crowd = await Crowd.gather(club, IN_BROWSERS, { haveBrowsers: true });
  const work = `${IN_BROWSERS} in browsers play ${IN_BROWSERS} on SSH`;
  yield againstEmpty(work, await crowd.timesDuring(() => sleep(PLAY_MS)), empty);
  await crowd.stop();
  yield memory(await club.stop());
}

async function* disturbedClub(folder: string, empty: readonly number[]): AsyncGenerator<Figure> {
  const club = await start(folder);
  const crowd = await Crowd.gather(club, SMALLER_CLUB / 2);
  for (const [name, work] of Object.entries(DISTURBANCES)) {
    const disturb = await disturber(name as DisturbanceName, club, SMALLER_CLUB);
    yield againstEmpty(work, await crowd.timesDuring(disturb), empty);
  }
  await crowd.stop();
  yield memory(await club.stop());
}

async function* tournamentClub(root: string, empty: readonly number[]): AsyncGenerator<Figure> {
  const club = await start(await prepare(root, { players: FIELD, others: FIELD + LEAGUE }));
  const crowd = await Crowd.gather(club, FIELD / 2);
  yield { work: `${FIELD} members play, and ${FIELD + LEAGUE} more are here`, measured: '' };
  for await (const [work, times] of timeTournaments(club, FIELD, crowd))
    yield againstEmpty(work, times, empty);
  await crowd.stop();
  yield memory(await club.stop());
}

/** The milliseconds of each step, from the start of a club to its first standings. */
async function timeFirstVisit(folder: string): Promise<Record<string, number>> {
  const began = performance.now();
  const club = await start(folder);
  const started = performance.now();
  const channel = await logIn(club, 0, { command: 'json' });
  const loggedIn = performance.now();
  await sleep(100);
  const asked = performance.now();
  channel.write('standings forza4\n');
  const answered = await arrival(channel, /"standings".*\n/s);
  await club.stop();
  return { starting: started - began, 'logging in': loggedIn - started, standings: answered - asked };
}

/** Each side of a ratio is its fastest run, since other work on the machine only ever adds time. */
async function* costOfHistory(old: string, young: string): AsyncGenerator<Figure> {
  const runs: Record<string, number>[][] = [];
  while (runs.length < STARTS) runs.push([await timeFirstVisit(old), await timeFirstVisit(young)]);
  for (const step of Object.keys(runs[0][0])) {
    const [slow, fast] = [0, 1].map((side) => Math.min(...runs.map((run) => run[side][step])));
    yield {
      work: `${step} with ${FINISHED_GAMES} finished games`,
      measured: `${(slow / fast).toFixed(2)}x (${slow.toFixed(1)} ms)`,
      target: `${BOUNDS.history}x`,
      met: slow / fast <= BOUNDS.history,
    };
  }
}

/** `--games` is the number of members of the large club here. The smaller one has the finished games. */
export const clubBench: BenchPart = async function* ({ games: members }) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  try {
    const empty = await timeEmptyClub(root);
    yield { work: "an empty club, to an animation's first frame", measured: describe(empty) };
    yield* clubWithBrowsers(root, empty);
    yield* tournamentClub(root, empty);
    yield* largeClub(root, members + (members % 2), empty);
    const smaller = { players: SMALLER_CLUB, others: CLASS_SIZE };
    const old = await prepare(root, { ...smaller, finishedGames: FINISHED_GAMES });
    yield* costOfHistory(old, await prepare(root, smaller));
    yield* disturbedClub(old, empty);
  } finally {
    fs.rmSync(root, { recursive: true });
  }
};
