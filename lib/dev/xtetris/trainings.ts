import { range, sum } from '../../core/numbers';
import type { Budget } from '../../xtetris/cpu/beam';
import { Line } from '../../xtetris/cpu/line';
import { planForPoints, planSolo } from '../../xtetris/cpu/solo';
import { planVersus } from '../../xtetris/cpu/versus';
import { FLAWLESS_WEIGHTS, SOLO_WEIGHTS, VERSUS_WEIGHTS } from '../../xtetris/cpu/weights';
import { scoreBound, type State } from '../../xtetris/rules';
import { attacker } from './baselines';
import type { Genes } from './evolve';
import { carelessOpening, planner, playOut, soloStart, versusStart, type Player } from './match';

interface Training {
  readonly start: Genes;
  /** How well `genes` play on the games from `seed` on. They are a variation of `parent`. */
  fitness(genes: Genes, parent: Genes, seed: number): number;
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
  fitness: (genes, _parent, seed) =>
    mean(AWKWARD_STOCKS.length, (game) => {
      let nodes = 0;
      const player = planner((state, whims) => {
        const plan = planSolo(Line.ofMover(state), { nodes: 64, depth: 8 }, whims, {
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
  fitness(genes, _parent, seed) {
    const weights = { ...SOLO_WEIGHTS, ...genes };
    const player = planner((state, whims) => planForPoints(Line.ofMover(state), SMALL, whims, weights));
    return mean(6, (game) => {
      const opening = carelessOpening(3 * game, seed + game, 12);
      if (opening === null) return 0;
      const { scores, ending } = playOut(opening, [player], seed + game);
      return scores[0] + (ending === 'stock' ? 0 : LOST_GAME);
    });
  },
};

function margin({ scores, ending, winner }: State): number {
  if (ending === 'stock') return scores[0] - scores[1];
  return winner === 0 ? -LOST_GAME : 2 * LOST_GAME;
}

const duellist = (genes: Genes): Player =>
  planner((state, whims) => planVersus(state, SMALL, whims, { ...VERSUS_WEIGHTS, ...genes }));

/** Rewards the winning margin against the parent, and against two other styles so as not to learn only one. */
const versus: Training = {
  start: { ...VERSUS_WEIGHTS },
  fitness(genes, parent, seed) {
    const soloist = planner((state, whims) => planForPoints(Line.ofMover(state), SMALL, whims, SOLO_WEIGHTS));
    const rivals = [duellist(parent), duellist(parent), attacker, soloist];
    return mean(rivals.length, (game) =>
      margin(playOut(versusStart(seed + game), [duellist(genes), rivals[game]], seed + game)),
    );
  },
};

export const TRAININGS: ReadonlyMap<string, Training> = new Map(Object.entries({ flawless, solo, versus }));
