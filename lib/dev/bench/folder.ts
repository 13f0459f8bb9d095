import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { IPty } from 'node-pty';
import { range } from '../../basics';
import { formatDocument } from '../../saves';
import { xtetrisMatch } from '../samples';
import { entry, exit, fastestRatio, sees, timeStart } from './processes';
import type { BenchPart } from './report';
import { wholeGame } from './saves';

const GAMES = { few: 5, many: 5000 };
const RUNS = 11;
const TARGETS = { ratio: 4, megabytes: 150 };

/** A home folder with so many whole solo games of the default length. */
function homeWith(games: number): string {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  const folder = path.join(home, '.local/share/forza4-xtetris/xtetris');
  const match = xtetrisMatch(wholeGame('solo', 20));
  fs.mkdirSync(folder, { recursive: true });
  for (const number of range(games))
    fs.writeFileSync(
      path.join(folder, `${number}.json`),
      formatDocument(match, { savedAt: new Date(number * 1e8).toISOString() }),
    );
  fs.writeFileSync(
    path.join(home, 'peak.js'),
    `process.on('exit', () => require('fs').appendFileSync('peaks', process.resourceUsage().maxRSS + ' '));`,
  );
  return home;
}

/** Quits by itself, so that its memory is noted. */
const reaches =
  (words: string, keys = '') =>
  async (child: IPty): Promise<void> => {
    await sees('help')(child);
    child.write(keys);
    if (keys) await sees(words)(child);
    child.write('\x03');
    await exit(child);
  };

const WORKS = {
  'first frame': { args: [], until: reaches('help') },
  'list of games': { args: [], until: reaches('filter', '\x1b[F\r1') },
  scores: { args: ['scores'], until: exit },
};

export const folderBench: BenchPart = async function* () {
  const [few, many] = [GAMES.few, GAMES.many].map(homeWith);
  const time = ({ args, until }: (typeof WORKS)[keyof typeof WORKS], home: string): Promise<number> =>
    timeStart(['-r', './peak.js', entry('xtetris'), ...args], home, until);
  const peak = (): number => {
    const peaks = fs.readFileSync(path.join(many, 'peaks'), 'utf8').trim().split(' ').map(Number);
    fs.rmSync(path.join(many, 'peaks'));
    return Math.round(Math.max(...peaks) / 1024);
  };

  const cold = (await time(WORKS.scores, many)) / (await time(WORKS.scores, few));
  yield {
    work: `scores of ${GAMES.many} games, with no index yet`,
    measured: `${cold.toFixed(1)}x that of ${GAMES.few}, ${peak()} MB`,
  };
  for (const [name, work] of Object.entries(WORKS)) {
    const ratio = await fastestRatio(
      RUNS,
      () => time(work, many),
      () => time(work, few),
    );
    const megabytes = peak();
    yield {
      work: `${name} with ${GAMES.many} games`,
      measured: `${ratio.toFixed(1)}x that of ${GAMES.few}, ${megabytes} MB`,
      target: `at most ${TARGETS.ratio}x, ${TARGETS.megabytes} MB`,
      met: ratio <= TARGETS.ratio && megabytes <= TARGETS.megabytes,
    };
  }
  for (const home of [few, many]) fs.rmSync(home, { recursive: true });
};
