import { TOWER } from '../../samples';
import { forza4, xtetris, type Screens } from './helpers';

export const playScreens: Screens = {
  'forza4-quit': (c) => forza4(c, '343452').press('q'),
  'forza4-export': (c) => forza4(c, '343452').press('q 6'),
  'forza4-help': (c) => forza4(c, '').press('?'),
  'xtetris-confirm': (c) => xtetris(c, TOWER).press('t left enter'),
  'xtetris-help': (c) => xtetris(c, []).press('?'),
};
