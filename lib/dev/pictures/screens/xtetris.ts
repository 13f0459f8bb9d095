import { ANNA, CPU, FOUR_ROWS_READY, RAGGED, TOWER } from '../../samples';
import { AIM_AT_THE_GAP, DUEL, WIDE_NAMES, xtetris, type Screens } from './helpers';

export const xtetrisScreens: Screens = {
  'xtetris-solo': (c) => xtetris(c, RAGGED, [ANNA], 2).press('j up right right right right right'),
  'xtetris-versus': (c) => xtetris(c, DUEL, [ANNA, CPU]).press(AIM_AT_THE_GAP),
  'xtetris-inversion': (c) => xtetris(c, DUEL, WIDE_NAMES).keys(`${AIM_AT_THE_GAP} enter 650ms`),
  'xtetris-overflow': (c) => xtetris(c, TOWER).press('t left'),
  'xtetris-solo-end': (c) => xtetris(c, [...FOUR_ROWS_READY, 'I 1 10', ...TOWER]).keys('t enter y'),
  'xtetris-versus-end': (c) =>
    xtetris(c, [...DUEL, 'I 1 10', 'I 1 1', 'T 0 1', 'I 1 1', 'O 0 5', 'I 1 1'], [ANNA, CPU]),
};
