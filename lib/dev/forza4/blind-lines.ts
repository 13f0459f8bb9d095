// Looks for a list of columns that beats a level when typed blind, whatever the seed.
import { range, sum } from '../../basics/numbers';
import { seededRandom } from '../../basics/random';
import type { Seat } from '../../game/seat';
import { solver } from '../../forza4/cpu/brain';
import { isLookaheadLevel, LOOKAHEADS } from '../../forza4/cpu/levels';
import { promisingColumns } from '../../forza4/cpu/lookahead';
import { drawIndex, People } from '../../forza4/people/people';
import { isOpen, play, start, type BoardName, type Column, type State } from '../../forza4/rules';
import { digitsOf } from '../book/games';

const TYPIST: Seat = 0;
const CELLS = 42;
const STUDIED_GAMES = 32;
/** The more alike the games of each line are, the more lines are followed. */
const DISTINCT_GAMES_KEPT = 150;
/** With each disc to the end of a game, its exact score says this much less about blind play. */
const FADING = 0.95;

export interface Contest {
  readonly board: BoardName;
  readonly first: Seat;
  /** The chance that the CPU plays each column. */
  readonly replies: (state: State) => readonly number[];
}

/** Some columns, and the games that they have led to on each seed. */
interface Trial {
  readonly line: readonly Column[];
  readonly games: readonly State[];
}

function onceForEachGame<T>(compute: (state: State) => T): (state: State) => T {
  const known = new Map<string, T>();
  return (state) => {
    const digits = digitsOf(state);
    if (!known.has(digits)) known.set(digits, compute(state));
    return known.get(digits) as T;
  };
}

/** Against a rating, or a level other than `perfect`. */
export function contestWith(level: string, board: BoardName, first: Seat): Contest {
  function replies(state: State): number[] {
    if (!isLookaheadLevel(level)) return new People(solver(), state).chances(Number(level));
    const columns = promisingColumns(state, LOOKAHEADS[level]);
    return state.columns.map((_, column) => Number(columns.includes(column)) / columns.length);
  }
  return { board, first, replies: onceForEachGame(replies) };
}

function answered({ replies }: Contest, state: State, seed: number): State {
  if (state.turn === null || state.turn === TYPIST) return state;
  return play(state, drawIndex(seededRandom(seed, state.moves.length), replies(state)));
}

const takes = (state: State, column: Column): boolean => state.turn !== null && isOpen(state, column);

/** A full column is refused, and the next one typed takes its turn. */
const typed = (contest: Contest, state: State, column: Column, seed: number): State =>
  takes(state, column) ? answered(contest, play(state, column), seed) : state;

const winsIn = (games: readonly State[]): number => games.filter(({ winner }) => winner === TYPIST).length;

/** A beam search over many games at once, which the solver steers towards quick wins. */
export function bestBlindLine(contest: Contest): readonly Column[] {
  const scoresOf = onceForEachGame((state) => solver().columnScores(state));
  const hopeOf = (state: State, column: Column, games: readonly State[]): number => {
    if (!takes(state, column)) return Number(state.winner === TYPIST);
    const score = scoresOf(state)[column] ?? 0;
    const discsToEnd = CELLS - state.moves.length - 2 * Math.abs(score);
    // One list of columns is more likely to suit games that are alike.
    const alike = games.filter(({ moves }) =>
      moves.every((move, index) => move === state.moves[index]),
    ).length;
    return ((alike / games.length) * (1 + Math.sign(score) * FADING ** discsToEnd)) / 2;
  };
  const empty = start(contest);
  let best: Trial = { line: [], games: range(STUDIED_GAMES).map((seed) => answered(contest, empty, seed)) };
  for (let beam = [best]; beam.length > 0;) {
    let room = DISTINCT_GAMES_KEPT;
    beam = beam
      .flatMap((trial) =>
        range(empty.columns.length)
          .filter((column) => trial.games.some((state) => takes(state, column)))
          .map((column) => ({
            ...trial,
            column,
            hope: sum(trial.games.map((state) => hopeOf(state, column, trial.games))),
          })),
      )
      .sort((a, b) => b.hope - a.hope)
      .filter(({ games }) => (room -= new Set(games.map(digitsOf)).size) >= 0)
      .map(({ line, games, column }) => ({
        line: [...line, column],
        games: games.map((state, seed) => typed(contest, state, column, seed)),
      }));
    for (const trial of beam) if (winsIn(trial.games) > winsIn(best.games)) best = trial;
  }
  return best.line;
}

/** The share of games that a line wins, on seeds that the search for it has not seen. */
export function shareWonBlind(contest: Contest, line: readonly Column[], games: number): number {
  const ends = range(games)
    .map((game) => STUDIED_GAMES + game)
    .map((seed) =>
      line.reduce(
        (state, column) => typed(contest, state, column, seed),
        answered(contest, start(contest), seed),
      ),
    );
  return winsIn(ends) / games;
}
