import { forza4Product } from '../../../forza4/product';
import { xtetrisProduct } from '../../../xtetris/product';
import { menu, more, forza4Games, xtetrisGames, type Screens } from './helpers';

export const menusScreens: Screens = {
  'forza4-menu': (c) => menu(forza4Product, c, forza4Games()),
  'forza4-nothing-to-continue': (c) => menu(forza4Product, c).press('2'),
  'forza4-new-game': (c) => menu(forza4Product, c).press('1').type('Anna'),
  'forza4-vs-cpu': (c) => menu(forza4Product, c).press('3'),
  'forza4-more': (c) => more(menu(forza4Product, c)),
  'forza4-games': (c) => more(menu(forza4Product, c, forza4Games())).press('1 down'),
  'xtetris-menu': (c) => menu(xtetrisProduct, c, xtetrisGames()),
  'xtetris-watch-form': (c) => more(menu(xtetrisProduct, c)).press('5'),
  'xtetris-games': (c) => more(menu(xtetrisProduct, c, xtetrisGames())).press('1 down'),
  'xtetris-new-game': (c) => menu(xtetrisProduct, c).press('3'),
  'xtetris-scores': (c) => more(menu(xtetrisProduct, c, xtetrisGames())).press('3'),
};
