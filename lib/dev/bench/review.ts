import { seededRandom } from '../../basics/random';
import { coach } from '../../xtetris/coach/coach';
import type { Level } from '../../xtetris/cpu/levels';
import type { State } from '../../xtetris/rules';
import { cpu, playOut, soloStart, versusStart, type Player } from '../xtetris/match';
import { Stopwatch } from '../xtetris/stopwatch';
import type { BenchPart, Figure } from './report';

const SEED = 1;
const MOST_TIMES = 3;

/** Before each move of `level`, the expert chooses one of its own, so both are timed on the same positions. */
function reviewFigure(first: State, level: Level): Figure {
  const [playing, reviewing] = [new Stopwatch(), new Stopwatch()];
  const expert = playing.timing(cpu('expert'));
  const player: Player = (state, random) => {
    const expertsMove = expert(state, random);
    const move = level === 'expert' ? expertsMove : cpu(level)(state, random);
    reviewing.timing(() => coach.review(state, move, seededRandom(0)).best[0])(state, random);
    return move;
  };
  playOut(first, [player, player], SEED);
  const times = reviewing.mean / playing.mean;
  return {
    work: `review of a ${first.setup.mode} game by ${level}`,
    measured: `${reviewing.mean.toFixed(1)} ms a move, ${times.toFixed(1)}x the expert's time`,
    target: `${MOST_TIMES}x`,
    met: times <= MOST_TIMES,
  };
}

export const reviewBench: BenchPart = function* () {
  for (const first of [soloStart(), versusStart(0)]) {
    for (const level of ['expert', 'medium', 'easy'] as const) yield reviewFigure(first, level);
  }
};
