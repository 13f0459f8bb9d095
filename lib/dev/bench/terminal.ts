import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bin } from '#package';
import { spawn, type IPty } from 'node-pty';
import { xtetrisProduct } from '../../xtetris/product';
import { range } from '../../core/numbers';
import { distinctRotations, PIECES } from '../../xtetris/pieces';
import { recordingPainter } from '../emulator';
import { playing, xtetrisMatch } from '../samples';
import type { BenchPart, Figure } from './report';

const STARTS = 21;
const IDLE_MS = 3000;
const TARGETS = { firstFrame: 4.5, bytesPerStep: 130 };

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const entry = (game: string): string => require.resolve(`#dist/bin/${game}.js`);

/** A bare environment: NODE_EXTRA_CA_CERTS alone would triple the baseline. */
const launch = (args: string[], home: string): IPty =>
  spawn(process.execPath, args, {
    cols: 80,
    rows: 24,
    cwd: home,
    name: 'xterm-256color',
    env: { HOME: home, LANG: 'C.UTF-8' },
  });

/** Resolves when the key line, the last of a frame, has arrived. */
const firstFrame = (child: IPty): Promise<void> =>
  new Promise((resolve) => {
    let output = '';
    child.onData((data) => (output += data).includes('help') && resolve());
  });

const exit = (child: IPty): Promise<unknown> => new Promise((resolve) => child.onExit(resolve));

async function timeStart(
  args: string[],
  home: string,
  until: (child: IPty) => Promise<unknown>,
): Promise<number> {
  const began = performance.now();
  const child = launch(args, home);
  const exited = exit(child);
  await until(child);
  const elapsed = performance.now() - began;
  child.kill();
  await exited;
  return elapsed;
}

async function startUp(game: string, args: string[], home: string): Promise<Figure> {
  const [baseline, command] = [[], []] as number[][];
  while (command.length < STARTS) {
    baseline.push(await timeStart(['-e', '0'], home, exit));
    command.push(await timeStart([entry(game), ...args], home, firstFrame));
  }
  // Other work on the machine only ever adds time, and more to the longer run.
  const ratio = Math.min(...command) / Math.min(...baseline);
  return {
    work: `first frame of ${[game, ...args].join(' ')}`,
    measured: `${ratio.toFixed(1)}x node -e 0`,
    target: `at most ${TARGETS.firstFrame}x`,
    met: ratio <= TARGETS.firstFrame,
  };
}

/** Every piece in every rotation, a step at a time from wall to wall and back. */
function bytesPerStep(folder: string): Figure {
  const simulator = playing(xtetrisProduct, { folder }, xtetrisMatch([]));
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
    work: 'bytes to move a piece and its ghost',
    measured: `median ${median(steps)}, worst ${worst}`,
    target: `at most ${TARGETS.bytesPerStep}`,
    met: worst <= TARGETS.bytesPerStep,
  };
}

async function idle(home: string): Promise<Figure> {
  const child = launch([entry('xtetris'), 'play'], home);
  await firstFrame(child);
  await new Promise((resolve) => setTimeout(resolve, 500));
  let bytes = 0;
  child.onData((data) => (bytes += data.length));
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  const idleBytes = bytes;
  child.kill();
  await exit(child);
  const { timers } = playing(xtetrisProduct, { folder: home }, xtetrisMatch([])).press('enter').wait(IDLE_MS);
  return {
    work: 'while idle',
    measured: `${idleBytes} bytes, ${timers.size} timers`,
    target: 'none',
    met: idleBytes + timers.size === 0,
  };
}

export const terminalBench: BenchPart = async function* () {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  for (const game of Object.keys(bin))
    for (const args of [[], ['play']]) yield await startUp(game, args, home);
  yield bytesPerStep(home);
  yield await idle(home);
  fs.rmSync(home, { recursive: true });
};
