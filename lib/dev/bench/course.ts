import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bin } from '#package';
import lessonFiles from '#dist/lessons/forza4.json';
import { slidesOn } from '../../forza4/course/course';
import { BOARD_NAMES } from '../../forza4/rules';
import { agrees, figuresIn, measureRule } from '../forza4/rules-of-thumb';
import { entry, fastestRatio, sees, timeStart } from './processes';
import type { BenchPart, Figure } from './report';

const STARTS = 15;
/** Two runs of the same command differ by about this much. */
const MOST_TIMES = 1.1;

/** Measures the rule behind each figure in a lesson of Forza 4. */
function* rulesOfThumb(cases: number): Iterable<Figure> {
  for (const board of BOARD_NAMES) {
    const slides = lessonFiles
      .filter(({ exercises }) => board in exercises)
      .flatMap((file) => slidesOn(file, board));
    for (const { rules = [], text } of slides) {
      for (const [index, name] of rules.entries()) {
        const [figure, measure] = [figuresIn(text.en)[index], measureRule(name, board, cases)];
        yield {
          work: `${board}, rule of thumb ${name}`,
          measured: `${Math.round(100 * measure.share)}% of ${measure.cases} games`,
          target: `about ${Math.round(100 * figure)}%, as its lesson says`,
          met: agrees(figure, measure),
        };
      }
    }
  }
}

export const courseBench: BenchPart = async function* ({ games }) {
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
  yield* rulesOfThumb(2 * games);
};
