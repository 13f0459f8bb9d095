import type { Brain } from '../runner';
import { coach } from './coach/coach';
import { advise, chooseMove } from './cpu/brain';
import { maker } from './puzzles/maker';
import type { XTetris } from './types';

export const brain: Brain<XTetris> = { chooseMove, advise, ...coach, ...maker };
