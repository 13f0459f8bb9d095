import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bin } from '#package';
import { entry, fastestRatio, sees, timeStart } from './processes';
import type { BenchPart } from './report';

const STARTS = 15;
/** Two runs of the same command differ by about this much. */
const MOST_TIMES = 1.1;

export const courseBench: BenchPart = async function* () {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  for (const game of Object.keys(bin)) {
    const firstFrame = (...args: string[]): Promise<number> =>
      timeStart([entry(game), ...args], home, sees('help'));
    const ratio = await fastestRatio(
      STARTS,
      () => firstFrame('learn', '4'),
      () => firstFrame('play'),
    );
    yield {
      work: `first frame of a lesson of ${game}`,
      measured: `${ratio.toFixed(2)}x that of a game`,
      target: `at most ${MOST_TIMES}x`,
      met: ratio <= MOST_TIMES,
    };
  }
  fs.rmSync(home, { recursive: true });
};
