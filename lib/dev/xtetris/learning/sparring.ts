import type { Random } from '../../../basics/random';
import { movesLeft, type Duel } from '../../../xtetris/cpu/network/duel';
import { UNPLAYABLE, type Network } from '../../../xtetris/cpu/network/network';
import { bestRated, type Chooser } from './league';
import type { Sample } from './replay-buffer';

/** What being left without a move counts as, in points. */
const STUCK = -60;
/** How much of a later surprise is passed back to the move before: the lambda of TD(lambda). */
const CARRY = 0.8;
/** After a move that is rated this far below the best, the game says little about the best. */
const DEVIATION = 0.4;

interface Turn {
  readonly duel: Duel;
  /** The learner's ratings of its favourite move and of the one played. */
  readonly best: number;
  readonly played: number;
  readonly points: number;
}

export interface Episode {
  readonly turns: readonly Turn[];
  /** The last duel, and its known value. */
  readonly end: Sample;
}

export function spar(opening: Duel, network: Network, players: readonly Chooser[], random: Random): Episode {
  const turns: Turn[] = [];
  let duel = opening;
  while (movesLeft(duel) > 0) {
    const ratings = network.rate(duel);
    const best = ratings[bestRated(ratings)];
    if (best === UNPLAYABLE) return { turns, end: { duel, value: STUCK } };
    const index = players[turns.length % 2](duel, ratings, random);
    const { next, points } = network.play(duel, index);
    turns.push({ duel, best, played: ratings[index], points });
    duel = next;
  }
  return { turns, end: { duel, value: 0 } };
}

/**
 * Values each duel as if both players chose the learner's favourite moves. An exploiter names the player that it
 * is studying, `victim`, and takes that player's moves as they come instead.
 */
export function samplesOf({ turns, end }: Episode, victim?: number): Sample[] {
  const samples = end.value === STUCK ? [end] : [];
  let value = end.value;
  for (let turn = turns.length - 1; turn >= 0; turn--) {
    const { duel, best, played, points } = turns[turn];
    const outcome = points - value;
    if (turn % 2 === victim) value = outcome;
    else value = best + (best - played < DEVIATION ? CARRY * (outcome - played) : 0);
    if (victim === undefined || turn % 2 === victim) samples.push({ duel, value });
  }
  return samples;
}
