import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bin } from '#package';
import { xtetrisProduct } from '../../xtetris/product';
import { range } from '../../basics/numbers';
import type { Size } from '../../terminal/drawing/frame';
import { distinctRotations, PIECES } from '../../xtetris/pieces';
import { recordingPainter } from '../emulator';
import { playing, RAGGED, xtetrisMatch } from '../samples';
import { entry, exit, fastestRatio, launch, sees, timeStart } from './processes';
import type { BenchPart, Figure } from './report';

const SIZES = [
  { width: 80, height: 24 },
  { width: 160, height: 48 },
];
const STARTS = 21;
const IDLE_MS = 3000;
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
  const simulator = playing(xtetrisProduct, { folder, size }, xtetrisMatch(moves));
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

async function idle(home: string): Promise<Figure> {
  const child = launch([entry('xtetris'), 'play'], home);
  await sees('help')(child);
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
  for (const size of SIZES) for (const moves of [[], RAGGED]) yield bytesPerStep(home, size, moves);
  yield await idle(home);
  fs.rmSync(home, { recursive: true });
};
