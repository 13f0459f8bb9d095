import { forza4Program } from '../../../forza4/program';
import type { GameTypes } from '../../../game';
import { xtetrisProgram } from '../../../xtetris/program';
import { ANNA, CPU, FOUR_ROWS_READY } from '../../samples';
import type { Simulator } from '../../simulator';
import { forza4, forza4Games, menu, more, xtetris, type Screens } from './helpers';

const reviewed = async <G extends GameTypes>(atEnd: Simulator<G>): Promise<Simulator<G>> =>
  (await atEnd.written()).press('v').settle();

/** The first puzzle of a timed run. Its clock never comes to rest, so no time is let pass. */
async function rush<G extends GameTypes>(atPuzzles: Simulator<G>): Promise<Simulator<G>> {
  return (await atPuzzles.press('6').settle()).wait(1000).press('enter').written();
}

/** Green allows two threats at once. */
const LOST = '13344526';
/** Green leaves three in column 5 unblocked. */
const UNBLOCKED = '35354525';

export const studyScreens: Screens = {
  'forza4-summary': (c) => reviewed(forza4(c, LOST, [ANNA, CPU])),
  'forza4-review': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('enter'),
  'forza4-review-step': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('enter x'),
  'forza4-review-help': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('?'),
  'forza4-retry': async (c) => (await reviewed(forza4(c, UNBLOCKED, [ANNA, CPU]))).press('e').settle(),
  'forza4-board': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('enter left 1').settle(),
  'forza4-explorer': (c) =>
    more(menu(forza4Program, c, forza4Games()))
      .press('3 down enter')
      .settle(),
  'forza4-explorer-7x6': (c) =>
    more(menu(forza4Program, c, forza4Games()))
      .press('3 right down enter')
      .settle(),
  'forza4-drill': (c) => menu(forza4Program, c, forza4Games()).press('4 7').settle(),
  'forza4-drill-failed': async (c) =>
    (await menu(forza4Program, c).press('4 7').settle()).press('1').settle(),
  'forza4-position': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('enter p'),
  'forza4-puzzles': (c) => menu(forza4Program, c).press('4'),
  'forza4-puzzle': (c) => menu(forza4Program, c).press('4 2').settle(),
  'forza4-puzzle-failed': async (c) =>
    (await menu(forza4Program, c).press('6 down down down enter n').settle()).press('6').settle(),
  'forza4-rush-start': (c) => menu(forza4Program, c).press('4 6').settle(),
  'forza4-rush': (c) => rush(menu(forza4Program, c).press('4')),
  'xtetris-rush': (c) => rush(menu(xtetrisProgram, c).press('5')),
  'forza4-rush-over': async (c) => (await rush(menu(forza4Program, c).press('4'))).wait(180_000),
  'forza4-statistics': (c) =>
    more(menu(forza4Program, c, forza4Games()))
      .press('2')
      .settle(),
  'forza4-course': (c) => menu(forza4Program, c).press('6'),
  'forza4-lesson': (c) => menu(forza4Program, c).press('6 down down down enter').settle(),
  'xtetris-lesson': (c) => menu(xtetrisProgram, c).press('8 end enter').settle(),
  'xtetris-review': async (c) =>
    (
      await reviewed(
        xtetris(c, [...FOUR_ROWS_READY.slice(0, 7), 'I 0 7', 'L 2 1', 'O 0 3'], [ANNA], 3).press('q 6 y'),
      )
    ).press('enter'),
  'xtetris-puzzle': async (c) => (await menu(xtetrisProgram, c).press('5 2').settle()).press('h').settle(),
};
