// Tunes a set of solo weights for lib/xtetris/cpu/weights.ts, by playing games with variants of it.
import { range, seededRandom, sum } from '../../../basics';
import { Variation, type Budget } from '../../../xtetris/cpu/beam';
import { planForPoints, planSolo } from '../../../xtetris/cpu/solo';
import { SOLO_WEIGHTS, type Weights } from '../../../xtetris/cpu/weights';
import { scoreBound } from '../../../xtetris/rules';
import { carelessOpening, planner, playOut, soloStart } from '../match';
import { evolve } from './evolve';

/** Where a run has got to. */
export interface Checkpoint {
  readonly generation: number;
  readonly weights: Weights;
}

export interface TuningBudget {
  readonly generations: number;
  /** Pairs of variants in each generation. */
  readonly pairs: number;
  /** Games for each variant. */
  readonly games: number;
  readonly seed: number;
}

const NAMES = Object.keys(SOLO_WEIGHTS) as (keyof Weights)[];
export const ZERO_WEIGHTS = Object.fromEntries(NAMES.map((name) => [name, 0])) as Record<
  keyof Weights,
  number
>;

/** Far below the expert's budgets, to play many games. What is learnt carries over to a deeper search. */
const SOLO_SEARCH: Budget = { nodes: 16, depth: 4 };
const FLAWLESS_SEARCH: Budget = { nodes: 64, depth: 8 };
/** With so many of each piece, the maximum leaves no cell over, or only two. */
const TIGHT_STOCKS = [5, 5, 9, 10, 15];
const RANDOM_OPENING_MOVES = [0, 3, 6, 9, 12, 15];
const LOST_GAME = -50;

/** For each set, how well `weights` do in a variant's game number `game`. */
export const FITNESS = {
  /** Rewards points, after random openings of several lengths. */
  solo(weights: Weights, game: number, seed: number): number {
    const opening = carelessOpening(RANDOM_OPENING_MOVES[game % RANDOM_OPENING_MOVES.length], seed, 12);
    if (opening === null) return 0;
    const player = planner((state, noise) => planForPoints(Variation.of(state), SOLO_SEARCH, noise, weights));
    const { scores, ending } = playOut(opening, [player], seed);
    return scores[0] + (ending === 'stock' ? 0 : LOST_GAME);
  },
  /** Rewards reaching the maximum, and with few nodes. Where that fails, SOLO_WEIGHTS play on, so tune those first. */
  flawless(weights: Weights, game: number, seed: number): number {
    let nodes = 0;
    const player = planner((state, noise) => {
      const plan = planSolo(Variation.of(state), FLAWLESS_SEARCH, noise, weights);
      nodes += plan.nodes;
      return plan;
    });
    const start = soloStart(TIGHT_STOCKS[game % TIGHT_STOCKS.length]);
    const missed = playOut(start, [player], seed).scores[0] < scoreBound(start);
    return -10 * Math.log2(nodes) + (missed ? LOST_GAME : 0);
  },
};

/** Yields the weights after each generation, and the mean fitness of its variants. */
export function* tuneWeights(
  set: keyof typeof FITNESS,
  { generations, pairs, games, seed }: TuningBudget,
  from: Checkpoint = { generation: 0, weights: ZERO_WEIGHTS },
): Generator<Checkpoint & { fitness: number }> {
  let { weights } = from;
  for (let generation = from.generation; generation < generations; generation++) {
    // All the variants of a generation play the same games, so that luck does not choose among them.
    const firstSeed = seed + generation * games;
    const fitness = (variant: Weights): number =>
      sum(range(games).map((game) => FITNESS[set](variant, game, firstSeed + game))) / games;
    const next = evolve(weights, fitness, pairs, seededRandom(firstSeed));
    weights = next.genes;
    yield { generation: generation + 1, weights, fitness: next.meanFitness };
  }
}
