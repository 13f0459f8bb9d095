import type { Random } from '../../../basics/random';
import { movesLeft, type Duel } from '../../../xtetris/cpu/network/duel';
import { bestRated, UNPLAYABLE, type Network } from '../../../xtetris/cpu/network/network';
import type { Learner } from './learner';
import { drawOpening } from './openings';
import type { Sample } from './replay-buffer';
import { choose, drawStyle, PLAIN } from './styles';

/** What being left without a move counts as, in points. */
const STUCK = -60;
/** How much of a later change in value is passed back to the move before: the lambda of TD(lambda). */
const LAMBDA = 0.8;
/** After a move that is rated this far below the best, the game says little about the best. */
const DEVIATION = 0.4;
const FILTER_MARGIN = 2.2;
/** The share of moves at which every placement is rated, to teach the filter. */
const FULL_RATINGS = 0.03;
/** The share of those at which the player tries a worse move, and how. */
const TRIALS = 0.2;
const TRIAL = { ...PLAIN, noise: 6 };

interface Turn {
  readonly duel: Duel;
  /** The network's ratings of its favourite move and of the one played. */
  readonly best: number;
  readonly played: number;
  readonly points: number;
}

export interface Episode {
  readonly turns: readonly Turn[];
  /** The last duel, and its known value. */
  readonly end: Sample;
}

/** One game of the network against itself, in which one side may have an odd style. */
export function playEpisode(network: Network, learner: Learner, random: Random): Episode {
  const styles = random() < 0.5 ? [PLAIN, drawStyle(random)] : [drawStyle(random), PLAIN];
  const turns: Turn[] = [];
  let duel = drawOpening(random);
  while (movesLeft(duel) > 0) {
    const style = styles[turns.length % 2];
    const teaches = random() < FULL_RATINGS;
    const ratings = network.rate(duel, teaches || style !== PLAIN ? Infinity : FILTER_MARGIN);
    const best = ratings[bestRated(ratings)];
    if (best === UNPLAYABLE) return { turns, end: { duel, value: STUCK } };
    if (teaches) learner.studyMoves(duel, ratings);
    const index = choose(ratings, teaches && random() < TRIALS ? TRIAL : style, random);
    const { next, points } = network.play(duel, index);
    turns.push({ duel, best, played: ratings[index], points });
    duel = next;
  }
  return { turns, end: { duel, value: 0 } };
}

/** Values each duel as if both players chose the network's favourite moves. */
export function samplesOf({ turns, end }: Episode): Sample[] {
  const samples = end.value === STUCK ? [end] : [];
  let value = end.value;
  for (const { duel, best, played, points } of turns.toReversed()) {
    value = best + (best - played < DEVIATION ? LAMBDA * (points - value - played) : 0);
    samples.push({ duel, value });
  }
  return samples;
}
