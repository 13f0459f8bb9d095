import { range, sum } from '../../basics';
import { Variation, type Budget } from '../../xtetris/cpu/beam';
import { planForPoints, planSolo } from '../../xtetris/cpu/solo';
import { FLAWLESS_WEIGHTS, SOLO_WEIGHTS } from '../../xtetris/cpu/weights';
import { scoreBound } from '../../xtetris/rules';
import type { Genes } from './evolve';
import { carelessOpening, planner, playOut, soloStart } from './match';

interface Training {
  readonly start: Genes;
  /** How well `genes` play on the games from `seed` on. */
  fitness(genes: Genes, seed: number): number;
}

/** Far below the expert's, to play many games: what is learnt carries over to a deeper search. */
const SMALL: Budget = { nodes: 16, depth: 4 };
/** Those that leave no cell over, or only two. */
const AWKWARD_STOCKS = [5, 5, 9, 10, 15];
const LOST_GAME = -50;

const mean = (games: number, score: (game: number) => number): number => sum(range(games).map(score)) / games;

/** Rewards reaching the maximum, and reaching it without having to widen the search. */
const flawless: Training = {
  start: { ...FLAWLESS_WEIGHTS },
  fitness: (genes, seed) =>
    mean(AWKWARD_STOCKS.length, (game) => {
      let nodes = 0;
      const player = planner((state, noise) => {
        const plan = planSolo(Variation.of(state), { nodes: 64, depth: 8 }, noise, {
          ...FLAWLESS_WEIGHTS,
          ...genes,
        });
        nodes += plan.nodes;
        return plan;
      });
      const start = soloStart(AWKWARD_STOCKS[game]);
      const missed = playOut(start, [player], seed + game).scores[0] < scoreBound(start);
      return -10 * Math.log2(nodes) + (missed ? LOST_GAME : 0);
    }),
};

/** Rewards points after careless openings of every length. */
const solo: Training = {
  start: { ...SOLO_WEIGHTS },
  fitness(genes, seed) {
    const weights = { ...SOLO_WEIGHTS, ...genes };
    const player = planner((state, noise) => planForPoints(Variation.of(state), SMALL, noise, weights));
    return mean(6, (game) => {
      const opening = carelessOpening(3 * game, seed + game, 12);
      if (opening === null) return 0;
      const { scores, ending } = playOut(opening, [player], seed + game);
      return scores[0] + (ending === 'stock' ? 0 : LOST_GAME);
    });
  },
};

export const TRAININGS: ReadonlyMap<string, Training> = new Map(Object.entries({ flawless, solo }));
