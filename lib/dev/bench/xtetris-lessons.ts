import { course } from '../../xtetris/course/course';
import { seededRandom, sum } from '../../basics';
import type { Puzzle } from '../../game';
import { chooseMove } from '../../xtetris/cpu/brain';
import type { Move } from '../../xtetris/pieces';
import { maker } from '../../xtetris/puzzles/maker';
import { notation } from '../../xtetris/puzzles/notation';
import { stateIn } from '../../xtetris/puzzles/position';
import type { XTetris } from '../../xtetris/types';
import { agrees, measure, taughtShares } from '../xtetris/rules-of-thumb';
import { runNode } from './first-puzzle';
import type { BenchPart, Figure } from './report';

const LONG_GOALS = ['four', 'play-win', 'play-draw', 'attack', 'first-attack', 'tower'];
const RATINGS = [600, 1000, 1400];
/** As a multiple of `node -e 0`. */
const SLOWEST_VERDICT = 20;

function microseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** The time of each verdict in one try by a rated player. It finds the plan too, so hints and replies then need no search. */
function verdictTimes(puzzle: Puzzle<XTetris>, rating: number): number[] {
  const [random, tried, times] = [seededRandom(rating), [] as Move[], [] as number[]];
  for (let status = 'open'; status === 'open';) {
    const state = stateIn(puzzle, tried);
    tried.push(state.turn === 0 ? chooseMove(state, rating, random) : maker.solution(puzzle, tried)[0]);
    times.push(microseconds(() => ({ status } = maker.judgeTry(puzzle, tried))));
  }
  return times;
}

function verdictSpeed(): Figure {
  const puzzles = course()
    .flatMap(({ exercises }) => exercises.map(notation.parseId))
    .filter(({ goal }) => LONG_GOALS.includes(goal.kind));
  const bare = runNode(['-e', '0']).time;
  const times = puzzles.flatMap((puzzle) => RATINGS.flatMap((rating) => verdictTimes(puzzle, rating)));
  const [mean, worst] = [sum(times) / times.length / bare, Math.max(...times) / bare];
  return {
    work: `${times.length} verdicts in the long exercises`,
    measured: `${mean.toFixed(1)}x node -e 0, ${worst.toFixed(0)}x at worst`,
    target: `${SLOWEST_VERDICT}x`,
    met: worst <= SLOWEST_VERDICT,
  };
}

export const xtetrisLessonsBench: BenchPart = function* ({ games }) {
  yield verdictSpeed();
  for (const [rule, inTen] of taughtShares()) {
    const measured = measure(rule, games);
    yield {
      work: `rule of thumb ${rule}`,
      measured: `holds in ${Math.round(100 * measured.share)}% of ${measured.told} games`,
      target: `about ${inTen} in 10, as the lesson says`,
      met: agrees(inTen, measured),
    };
  }
};
