import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IPty } from 'node-pty';
import { bin } from '#package';
import { range } from '../../basics';
import type { GameTypes } from '../../game';
import type { Size } from '../../terminal';
import { distinctRotations, PIECES } from '../../xtetris/pieces';
import { xtetrisProgram } from '../../xtetris/program';
import { recordingPainter } from '../emulator';
import { GALLERY } from '../pictures/gallery';
import { playing, RAGGED, xtetrisMatch } from '../samples';
import type { Simulator } from '../simulator';
import { entry, exit, fastestRatio, launch, sees, timeStart } from './processes';
import type { BenchPart, Figure } from './report';

const PROFILES = 20;
const PROFILE_RUNS = 21;
/** As quick as with one, within what two runs of the same work differ by. */
const PROFILES_BOUND = 1.05;
const SIZES = [
  { width: 80, height: 24 },
  { width: 160, height: 48 },
];
const STARTS = 21;
const SETTLING_MS = 2000;
const IDLE_MS = 3000;
const CLOCK_MS = 20_000;
const CLOCK_BYTES_TARGET = 40;
const FRAMES = 2000;
const FIRST_FRAME_TARGET = 4.5;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function startUp(game: string, args: string[], home: string): Promise<Figure> {
  const ratio = await fastestRatio(
    STARTS,
    () => timeStart([entry(game), ...args], home, sees('help')),
    () => timeStart(['-e', '0'], home, exit),
  );
  return {
    work: `first frame of ${[game, ...args].join(' ')}`,
    measured: `${ratio.toFixed(1)}x node -e 0`,
    target: `at most ${FIRST_FRAME_TARGET}x`,
    met: ratio <= FIRST_FRAME_TARGET,
  };
}

/** Every piece in every rotation, a step at a time from wall to wall and back. */
function bytesPerStep(folder: string, size: Size, moves: readonly string[]): Figure {
  const simulator = playing(xtetrisProgram, { folder, size }, xtetrisMatch(moves));
  const paint = recordingPainter('256');
  const cost = (key: string): number => Buffer.byteLength(paint(simulator.press(key).frame));
  const steps = PIECES.flatMap((piece) => {
    cost(piece);
    return distinctRotations(piece).flatMap(() => {
      cost('up');
      return ['left', 'right'].flatMap((key) => range(9).map(() => cost(key)));
    });
  }).filter((bytes) => bytes > 0);
  const worst = Math.max(...steps);
  return {
    work: `bytes to move a piece, ${size.width}x${size.height}, ${moves.length} pieces down`,
    measured: `median ${median(steps)}, worst ${worst}`,
  };
}

/** The processor time of an arrow key, from the key to the bytes. */
async function frameTime(folder: string, screen: string): Promise<Figure> {
  const simulator = (await GALLERY[screen]({ folder })) as Simulator<GameTypes>;
  const paint = recordingPainter('256');
  const began = process.cpuUsage();
  for (const frame of range(FRAMES)) paint(simulator.press(frame % 2 ? 'left' : 'right').frame);
  const { user, system } = process.cpuUsage(began);
  return {
    work: `drawing and diffing a frame of ${screen}`,
    measured: `${((user + system) / FRAMES / 1000).toFixed(2)} ms`,
  };
}

/** What a screen writes in so many milliseconds, once its animations have ended. */
async function bytesUntilKilled(child: IPty, milliseconds: number): Promise<number> {
  await sleep(SETTLING_MS);
  let bytes = 0;
  const counting = child.onData((data) => (bytes += Buffer.byteLength(data)));
  await sleep(milliseconds);
  counting.dispose();
  child.kill();
  await exit(child);
  return bytes;
}

async function idle(home: string): Promise<Figure> {
  const child = launch([entry('xtetris'), 'play'], home);
  await sees('help')(child);
  const idleBytes = await bytesUntilKilled(child, IDLE_MS);
  const { timers } = playing(xtetrisProgram, { folder: home }, xtetrisMatch([])).press('enter').wait(IDLE_MS);
  return {
    work: 'while idle',
    measured: `${idleBytes} bytes, ${timers.size} timers`,
    target: 'none',
    met: idleBytes + timers.size === 0,
  };
}

/** A timed game after each player's first move, while nobody presses a key. */
async function runningClock(game: string, keys: string, home: string): Promise<Figure> {
  const child = launch([entry(game), 'play', '--clock', '5+3', '--p2', 'human'], home);
  await sees('help')(child);
  child.write(keys);
  const perSecond = (await bytesUntilKilled(child, CLOCK_MS)) / (CLOCK_MS / 1000);
  return {
    work: `a running clock in ${game}`,
    measured: `${perSecond.toFixed(0)} bytes a second`,
    target: `from 1 to ${CLOCK_BYTES_TARGET}`,
    met: perSecond >= 1 && perSecond <= CLOCK_BYTES_TARGET,
  };
}

/** With several profiles the first frame asks who is playing, unless the command line says so. */
async function manyProfiles(alone: string): Promise<Figure> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  for (const number of range(PROFILES - 1))
    await exit(launch([entry('forza4'), 'profiles', 'add', `P${number}`], home));
  const firstFrame =
    (folder: string, ...args: string[]) =>
    (): Promise<number> =>
      timeStart([entry('forza4'), ...args], folder, sees('help'));
  const asking = await fastestRatio(PROFILE_RUNS, firstFrame(home), firstFrame(alone));
  const named = await fastestRatio(PROFILE_RUNS, firstFrame(home, '--profile', 'P7'), firstFrame(alone));
  fs.rmSync(home, { recursive: true });
  return {
    work: `first frame with ${PROFILES} profiles: who is playing, and one profile's menu`,
    measured: `${asking.toFixed(2)}x and ${named.toFixed(2)}x that with one`,
    target: `at most ${PROFILES_BOUND}x`,
    met: Math.max(asking, named) <= PROFILES_BOUND,
  };
}

export const terminalBench: BenchPart = async function* () {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  for (const game of Object.keys(bin))
    for (const args of [[], ['play']]) yield await startUp(game, args, home);
  yield await manyProfiles(home);
  for (const size of SIZES) for (const moves of [[], RAGGED]) yield bytesPerStep(home, size, moves);
  yield await frameTime(home, 'forza4-play');
  yield await frameTime(home, 'xtetris-versus');
  yield await idle(home);
  yield await runningClock('forza4', '12', home);
  yield await runningClock('xtetris', 'o\ri\r', home);
  fs.rmSync(home, { recursive: true });
};
