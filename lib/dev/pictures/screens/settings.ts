import { forza4Program } from '../../../forza4/program';
import { xtetrisProgram } from '../../../xtetris/program';
import { forza4, menu, more, type Screens } from './helpers';

export const settingsScreens: Screens = {
  settings: (c) => more(menu(forza4Program, c)).press('5 down'),
  keys: (c) => more(menu(xtetrisProgram, c)).press('6 up enter down down down enter s'),
  'too-small': (c) => forza4(c, '').resize(40, 10),
};
