import type { Goal, Puzzle } from '../../game';
import { formatMove, parseMove, play, start, type State } from '../rules';
import type { Forza4 } from '../types';

export const startOf = ({ setup, moves }: Omit<Puzzle<Forza4>, 'goal'>): State =>
  moves.map(parseMove).reduce(play, start(setup));

/** The first seat is always the one to move, so an ID need not say who has green. */
export const puzzleAt = ({ board, moves }: State, goal: Goal): Puzzle<Forza4> => ({
  setup: { board, first: moves.length % 2 === 0 ? 0 : 1 },
  moves: moves.map(formatMove),
  goal,
});
