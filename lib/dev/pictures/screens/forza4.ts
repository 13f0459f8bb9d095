import { ANNA, CPU, SAVE_MOVES, SAVE_PAR_MOVES } from '../../samples';
import { forza4, WIDE_NAMES, type Screens } from './helpers';

export const forza4Screens: Screens = {
  'forza4-play': (c) => forza4(c, '343452', [ANNA, CPU]).press('right'),
  'forza4-falling': async (c) => (await forza4(c, '343452').press('2').written()).wait(120),
  'forza4-7x6': (c) => forza4(c, '44536', WIDE_NAMES, '7x6'),
  'forza4-hint': (c) => forza4(c, '342543346', [CPU, ANNA]).press('h').settle(),
  'forza4-win': (c) => forza4(c, SAVE_MOVES).press('6 1').settle(),
  'forza4-draw': (c) => forza4(c, SAVE_PAR_MOVES).press('5').settle(),
  'forza4-threats': (c) => forza4(c, '12121', [CPU, ANNA]).press('h').settle(),
};
