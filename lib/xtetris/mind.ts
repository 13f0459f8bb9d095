import type { Brain } from '../core/rules';
import { chooseMove } from './cpu/brain';
import type { XTetris } from './types';

export const brain: Brain<XTetris> = {
  chooseMove,
  advise: (state, random) => ({ move: chooseMove(state, 'expert', random) }),
};
