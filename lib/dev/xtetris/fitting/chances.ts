// Fits CHANCES in lib/xtetris/coach/chances.ts, to what the coach says of games between rated players who sometimes look away.
import { clamp, range, seededRandom, sum } from '../../../basics';
import { chancesOf, optimismOf, type ChancesFit } from '../../../xtetris/coach/chances';
import { verdictOn } from '../../../xtetris/coach/verdict';
import { play, type State } from '../../../xtetris/rules';
import { rated, RATED_PIECES, resultAt } from '../../xtetris-people/games';
import { careless, STANDARD_PIECES, versusStart } from '../match';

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
  /** A multiple of the coach's budget. */
  readonly effort: number;
  readonly seed: number;
}

const RATINGS = [400, 600, 900, 1200];
/** The share of moves that go anywhere. A rated player never looks away, and a person does. This is set by hand. */
const LAPSES = 0.1;

/** The states of a game between two equals, where the position alone should predict the result. */
export function gameOfPeople(first: State, seed: number): State[] {
  const random = seededRandom(seed);
  const player = rated(RATINGS[seed % RATINGS.length]);
  const states = [first];
  for (let state = first; state.turn !== null; states.push(state))
    state = play(state, (random() < LAPSES ? careless : player)(state, random));
  return states;
}

/** Pieces of each kind, in turn. The long games show how the chances depend on the moves left. */
const SIZES = [RATED_PIECES, RATED_PIECES, STANDARD_PIECES];
/** Moves that follow each other say much the same, so about this many of each game are searched. */
const SAMPLES = 10;

/** Plays the games, and has the coach estimate some of the moves that have a reply. */
export function observeGames({ games, effort, seed }: ChancesBudget): Observation[] {
  return range(games).flatMap((game) => {
    const states = gameOfPeople(versusStart(0, SIZES[game % SIZES.length]), seed + game);
    const result = resultAt(states[states.length - 1]);
    const step = Math.ceil(states.length / SAMPLES);
    return states.flatMap((state, index) => {
      const [after, drop, reply] = [states[index + 1], states[index + 1]?.last, states[index + 2]?.last];
      if (!drop || !reply || (index + game) % step !== 0) return [];
      return {
        state,
        value: verdictOn(state, drop.move, effort).values[1],
        valueAtReply: -verdictOn(after, reply.move, effort).values[0],
        result: drop.seat === 0 ? result : 1 - result,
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

/** Two grid searches: first the optimism, by least absolute error, and then the curve, by maximum likelihood. */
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
      grid(0.1, 5).map((mostOptimism) => ({ spread: 1, growth: 1, optimismPerPiece, mostOptimism })),
    ),
    optimismError,
  );
  const candidates = grid(0.02, 2).flatMap((spread) =>
    grid(0.05, 1).map((growth) => ({ ...optimism, spread, growth })),
  );
  return leastBy(candidates, (fit) => logLoss(observations, fit));
}
