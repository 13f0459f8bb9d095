import { pick, type Random } from '../../core/random';
import { openColumns, type Column, type State } from '../rules';
import { Solver } from '../solver/solver';
import type { Level } from './levels';
import { promisingColumns, type Style } from './lookahead';

export interface Advice {
  /** One of the best columns. */
  readonly move: Column;
  /** The exact score that each column leads to for the side to move, or null for a full one. */
  readonly scores: readonly (number | null)[];
}

const STYLES: Record<Exclude<Level, 'perfect'>, Style> = {
  easy: { depth: 1, tolerance: 12 },
  medium: { depth: 3, tolerance: 4 },
  hard: { depth: 8, tolerance: 0 },
};

let sharedSolver: Solver | undefined;

/** Made on first use, so a game without it pays neither its memory nor its start-up. */
const solver = (): Solver => (sharedSolver ??= new Solver({ book: true }));

/** Tries columns in random order, since showing that one keeps the score is cheaper than scoring all. */
function perfectMove(state: State, random: Random): Column {
  const score = solver().score(state);
  let untried = openColumns(state);
  for (;;) {
    const column = pick(random, untried);
    if (untried.length === 1 || solver().achieves(state, column, score)) return column;
    untried = untried.filter((other) => other !== column);
  }
}

export function chooseMove(state: State, level: Level, random: Random): Column {
  return level === 'perfect'
    ? perfectMove(state, random)
    : pick(random, promisingColumns(state, STYLES[level]));
}

export function advise(state: State, random: Random): Advice {
  const scores = solver().columnScores(state);
  const best = Math.max(...scores.filter((score) => score !== null));
  const bestColumns = openColumns(state).filter((column) => scores[column] === best);
  return { move: pick(random, bestColumns), scores };
}
