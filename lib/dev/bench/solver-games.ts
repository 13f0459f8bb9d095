import { range, sum } from '../../core/numbers';
import { seededRandom } from '../../core/random';
import { chooseMove } from '../../forza4/cpu/brain';
import { LEVELS, type Level } from '../../forza4/cpu/levels';
import { adviceOf, perfectMove } from '../../forza4/cpu/perfect';
import { play, start, type BoardName, type State } from '../../forza4/rules';
import { Solver } from '../../forza4/solver/solver';
import { digitsOf, quietPosition } from '../book/games';
import { cpuMilliseconds } from '../cpu-time';

const LONGEST_RANDOM_OPENING = 12;

export interface Wait {
  readonly seconds: number;
  readonly moves: string;
}

/** The share of the points that one level takes from another, each starting every second game. */
export function shareOfPoints(board: BoardName, levels: readonly [Level, Level], games: number): number {
  const points = range(games).map((seed) => {
    const random = seededRandom(seed);
    let state = start({ board, first: seed % 2 === 0 ? 0 : 1 });
    while (state.turn !== null) state = play(state, chooseMove(state, levels[state.turn], random));
    return state.winner === null ? 0.5 : 1 - state.winner;
  });
  return sum(points) / games;
}

/**
 * After a random opening, `perfect` plays someone who asks for a hint at every turn and then plays
 * like one of the levels. The solver is new, so the first wait includes loading it.
 */
function* waitsInGame(board: BoardName, seed: number): Iterable<Wait> {
  const random = seededRandom(seed);
  const solver = new Solver({ book: true });
  const level = LEVELS[seed % LEVELS.length];
  const perfectSeat = Math.round(random());
  let state: State = quietPosition(board, seed % (LONGEST_RANDOM_OPENING + 1), random);
  while (state.turn !== null) {
    const began = cpuMilliseconds();
    const isPerfect = state.turn === perfectSeat;
    const best = isPerfect ? perfectMove(solver, state, random) : adviceOf(solver, state, random).move;
    yield { seconds: (cpuMilliseconds() - began) / 1000, moves: digitsOf(state) };
    state = play(state, isPerfect || level === 'perfect' ? best : chooseMove(state, level, random));
  }
}

export const longestWait = (board: BoardName, games: number): Wait =>
  range(games)
    .flatMap((seed) => [...waitsInGame(board, seed)])
    .reduce((longest, wait) => (wait.seconds > longest.seconds ? wait : longest));
