import { range, seededRandom, sum } from '../../basics';
import type { Remark } from '../../game';
import { coach } from '../../xtetris/coach/coach';
import type { Level } from '../../xtetris/cpu/levels';
import type { State } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { rated, ratedGame, resultAt } from '../xtetris-people/games';
import { cpu, playOut, soloStart, versusStart, type Contestant } from '../xtetris/match';
import { Stopwatch } from '../xtetris/stopwatch';
import type { BenchPart, Figure } from './report';

const SEED = 1;
const MOST_TIMES = 3;

/** Before each move of `level`, the expert chooses one of its own, so both are timed on the same positions. */
function reviewFigure(first: State, level: Level): Figure {
  const [playing, reviewing] = [new Stopwatch(), new Stopwatch()];
  const expert = playing.timing(cpu('expert'));
  const player: Contestant = (state, random) => {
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

/** Of the games of other contests, this share is reviewed. */
const REVIEWED_SHARE = 0.1;
const RATINGS = [500, 900, 1300, 1700];

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(0)}%`;

interface ReviewedGame {
  readonly remarks: readonly Remark<XTetris>[];
  /** What the first seat took: 1, a half or 0. */
  readonly result: number;
}

function reviewedGame(player: Contestant, seed: number): ReviewedGame {
  const states = ratedGame([player, player], seed);
  const remarks = states.flatMap(({ last }, index) =>
    last ? [coach.review(states[index - 1], last.move, seededRandom(0))] : [],
  );
  return { remarks, result: resultAt(states[states.length - 1]) };
}

function* reasonFigures(games: readonly ReviewedGame[]): Iterable<Figure> {
  const reasons = games.flatMap(({ remarks }) => remarks.flatMap(({ reason }) => reason ?? []));
  const count = (name: string): number => reasons.filter((reason) => reason === name).length;
  yield {
    work: 'graded versus moves that are deep',
    measured: `${percent(count('deep'), reasons.length)} of ${reasons.length}`,
    target: '20%',
    met: count('deep') <= 0.2 * reasons.length,
  };
  const named = [...new Set(reasons)].sort((a, b) => count(b) - count(a));
  const shares = named.map((name) => `${name} ${percent(count(name), reasons.length)}`);
  yield { work: 'their reasons', measured: shares.join(', ') };
}

/** Over all positions: what the coach gives the player whom it favours, and what that player then takes. */
function chancesFigure(games: readonly ReviewedGame[]): Figure {
  const pairs = games.flatMap(({ remarks, result }) =>
    remarks.map(({ chances = 0.5 }) => (chances >= 0.5 ? [chances, result] : [1 - chances, 1 - result])),
  );
  const [given, taken] = [0, 1].map((side) => percent(sum(pairs.map((pair) => pair[side])), pairs.length));
  return { work: 'chances of the favourite', measured: `${given} given, ${taken} taken` };
}

export const reviewBench: BenchPart = function* ({ games }) {
  const reviewed = range(Math.ceil(games * REVIEWED_SHARE)).map((seed) =>
    reviewedGame(rated(RATINGS[seed % RATINGS.length]), seed),
  );
  yield* reasonFigures(reviewed);
  yield chancesFigure(reviewed);
  const { remarks } = reviewedGame(cpu('expert'), SEED);
  const graded = remarks.filter(({ grade }) => grade).length;
  yield { work: "the expert's versus moves that get a grade", measured: `${graded} of ${remarks.length}` };
  for (const first of [soloStart(), versusStart(0)]) {
    for (const level of ['expert', 'medium', 'easy'] as const) yield reviewFigure(first, level);
  }
};
