// Fits CHANCES in lib/xtetris/coach/chances.ts, to what the search says of games between rated players.
import { clamp, range, sum } from '../../../basics';
import { chancesOf, optimismOf, type ChancesFit } from '../../../xtetris/coach/chances';
import { predictBest, predictMove } from '../../../xtetris/cpu/brain';
import { piecesLeft, start, type State } from '../../../xtetris/rules';
import { rated, ratedGame, resultAt } from '../../xtetris-people/games';

/** One move of a game. Values are final leads and, like the result, are the mover's. */
export interface Observation {
  readonly state: State;
  /** The search's value of the move that was played. */
  readonly value: number;
  /** The value of the same position, from the search for the opponent's reply. */
  readonly valueAtReply: number;
  /** 1, a half or 0. */
  readonly result: number;
}

export interface ChancesBudget {
  readonly games: number;
  /** For each search. */
  readonly nodes: number;
  readonly seed: number;
}

/** Each plays itself: between equals, the position alone should predict the result. */
const RATINGS = [600, 1200];

/** Plays the games, and searches each move that has a reply as the coach does. */
export function observeGames({ games, nodes, seed }: ChancesBudget): Observation[] {
  return range(games).flatMap((game) => {
    const player = rated(RATINGS[(game >> 1) % RATINGS.length]);
    const states = ratedGame([player, player], seed + game);
    const result = resultAt(states[states.length - 1]);
    return states.flatMap((after, index) => {
      if (after.last === null || after.turn === null) return [];
      const state = states[index - 1];
      return {
        state,
        value: predictMove(state, after.last.move, nodes / 2).value,
        valueAtReply: -predictBest(after, nodes).value,
        result: after.last.seat === 0 ? result : 1 - result,
      };
    });
  });
}

/** `step`, twice `step` and so on, up to `last`. */
const grid = (step: number, last: number): number[] =>
  range(Math.round(last / step)).map((index) => Number(((index + 1) * step).toFixed(2)));

function leastBy<T>(candidates: readonly T[], cost: (candidate: T) => number): T {
  const costs = candidates.map(cost);
  return candidates[costs.indexOf(Math.min(...costs))];
}

/** The mean cross-entropy of the results under the chances that `fit` gives. A coin scores ln 2. */
export function logLoss(observations: readonly Observation[], fit: ChancesFit): number {
  const losses = observations.map(({ state, value, result }) => {
    const chances = clamp(chancesOf(state, value, fit), 1e-6, 1 - 1e-6);
    return -result * Math.log(chances) - (1 - result) * Math.log(1 - chances);
  });
  return sum(losses) / losses.length;
}

/** Two grid searches: first the optimism, by least absolute error, and then the spread, by maximum likelihood. */
export function fitChances(observations: readonly Observation[]): ChancesFit {
  // Each of the two searches overrates its own player, so their values differ by twice the optimism.
  const optimismError = (fit: ChancesFit): number =>
    sum(
      observations.map(({ state, value, valueAtReply }) =>
        Math.abs((value - valueAtReply) / 2 - optimismOf(state, fit)),
      ),
    );
  const optimism = leastBy(
    grid(0.01, 0.3).flatMap((optimismPerPiece) =>
      grid(0.1, 5).map((mostOptimism) => ({ spread: 1, optimismPerPiece, mostOptimism })),
    ),
    optimismError,
  );
  // Late in a game most results are certain whatever the spread, and one upset would outweigh all the rest.
  const firstHalf = observations.filter(
    ({ state }) => 2 * piecesLeft(state.stock) > piecesLeft(start(state.setup).stock),
  );
  const candidates = grid(0.05, 4).map((spread) => ({ ...optimism, spread }));
  return leastBy(candidates, (fit) => logLoss(firstHalf, fit));
}
