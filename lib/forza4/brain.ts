import type { Brain } from '../runner';
import { createCoach } from './coach/coach';
import { advise, chooseMove, likelyColumns, solver } from './cpu/brain';
import { createPuzzleMaker } from './puzzles/maker';
import { openColumns } from './rules';
import type { Forza4 } from './types';

export const brain: Brain<Forza4> = {
  chooseMove,
  advise,
  likelyMoves(state, rating) {
    const chances = likelyColumns(state, rating);
    return openColumns(state).map((move) => ({ move, chance: chances[move] }));
  },
  ...createCoach(solver),
  ...createPuzzleMaker(solver),
};
