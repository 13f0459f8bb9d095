import type { Random } from '../../../basics';
import { bestRated, movesLeft, UNPLAYABLE } from '../../../xtetris/cpu/network/network';
import type { Duel, Network } from '../../../xtetris/cpu/network/network';
import { drawNoise } from '../../../xtetris/cpu/placements';
import { searchVersus, type Evaluator } from '../../../xtetris/cpu/versus';
import type { Learner } from './learner';
import { drawOpening } from './openings';
import type { Sample } from './replay-buffer';
import { choose, drawOddStyle, drawTrial } from './styles';

/** What being left without a move counts as, in points. */
const STUCK = -60;
/** How much of a later change in value is passed back to the move before: the lambda of TD(lambda). */
const LAMBDA = 0.85;
/** The share of moves whose ratings teach the filter. */
const FILTER_LESSONS = 0.06;

interface Turn {
  readonly duel: Duel;
  /** The network's rating of its favourite move. */
  readonly best: number;
  readonly points: number;
  /** If not, the rest of the game says little about what the duel was worth. */
  readonly isSearched: boolean;
}

export interface Episode {
  readonly turns: readonly Turn[];
  /** The last duel, and its known value. */
  readonly end: Sample;
}

/** Passes each duel that a search rates to `note`, valued at its best move. */
export const observed = (network: Network, note: (sample: Sample) => void): Evaluator => ({
  play: (duel, index) => network.play(duel, index),
  rate(duel, margin) {
    const ratings = network.rate(duel, margin);
    note({ duel, value: Math.max(STUCK, ratings[bestRated(ratings)]) });
    return ratings;
  },
});

/** One game of a search of `nodes` against itself, in which one side may have an odd style. */
export function playEpisode(network: Evaluator, nodes: number, learner: Learner, random: Random): Episode {
  const styles = random() < 0.5 ? [null, drawOddStyle(random)] : [drawOddStyle(random), null];
  const turns: Turn[] = [];
  let duel = drawOpening(random);
  while (movesLeft(duel) > 0) {
    const ratings = network.rate(duel);
    const best = ratings[bestRated(ratings)];
    if (best === UNPLAYABLE) return { turns, end: { duel, value: STUCK } };
    if (random() < FILTER_LESSONS) learner.studyMoves(duel, ratings);
    const style = styles[turns.length % 2] ?? drawTrial(random);
    const index = style
      ? choose(ratings, style, random)
      : searchVersus(network, duel, nodes, drawNoise(random)).line[0].index;
    const { next, points } = network.play(duel, index);
    turns.push({ duel, best, points, isSearched: !style });
    duel = next;
  }
  return { turns, end: { duel, value: 0 } };
}

/** Values each duel as if both players searched from there on. */
export function samplesOf({ turns, end }: Episode): Sample[] {
  const samples = end.value === STUCK ? [end] : [];
  let value = end.value;
  for (const { duel, best, points, isSearched } of turns.toReversed()) {
    value = best + (isSearched ? LAMBDA * (points - value - best) : 0);
    samples.push({ duel, value });
  }
  return samples;
}
