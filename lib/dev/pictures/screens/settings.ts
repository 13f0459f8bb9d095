import { forza4Product } from '../../../forza4/product';
import { xtetrisProduct } from '../../../xtetris/product';
import { menu, forza4, more, type Screens } from './helpers';

export const settingsScreens: Screens = {
  settings: (c) => more(menu(forza4Product, c)).press('5 down'),
  keys: (c) => more(menu(xtetrisProduct, c)).press('6 up enter down down down enter s'),
  'too-small': (c) => forza4(c, '').resize(40, 10),
};
