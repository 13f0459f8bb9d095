import type { Brain } from '../runner';
import { createCoach } from './coach/coach';
import { advise, chooseMove, solver } from './cpu/brain';
import { createPuzzleMaker } from './puzzles/maker';
import type { Forza4 } from './types';

export const brain: Brain<Forza4> = {
  chooseMove,
  advise,
  ...createCoach(solver),
  ...createPuzzleMaker(solver),
};
