import { forza4Program } from '../../../forza4/program';
import { xtetrisProgram } from '../../../xtetris/program';
import { ANNA, CPU, playing, RAGGED, xtetrisMatch } from '../../samples';
import { DUEL, forza4, menu, more, xtetris, type Screens } from './helpers';

/** These differ little from the screens that have snapshots. */
export const otherScreens: Screens = {
  'forza4-7x6-hint': (c) => forza4(c, '4453', [ANNA, CPU], '7x6').press('h').settle(),
  'forza4-rules': (c) => more(menu(forza4Program, c)).press('6'),
  'forza4-no-games': (c) => more(menu(forza4Program, c)).press('1'),
  'forza4-online': (c) => menu(forza4Program, c).press('5'),
  'forza4-puzzle-id': async (c) => (await menu(forza4Program, c).press('4 2').settle()).press('p'),
  'forza4-play-on': async (c) =>
    (await more(menu(forza4Program, c)).press('3 down enter').settle()).press('g'),
  'xtetris-hint': (c) => xtetris(c, RAGGED, [ANNA], 2).press('h').settle(),
  'xtetris-clocks': (c) =>
    playing(xtetrisProgram, c, {
      ...xtetrisMatch(DUEL, [ANNA, CPU]),
      policy: { timeControl: { minutes: 5, seconds: 3 } },
      clock: { left: [251_000, 187_000], asOf: 0 },
    }),
  'xtetris-versus-review': async (c) => {
    const resigned = await xtetris(c, DUEL, [ANNA, CPU]).keys('q 6 y');
    return resigned.press('v').settle();
  },
  'xtetris-course': (c) => menu(xtetrisProgram, c).press('8'),
  'xtetris-puzzles': (c) => menu(xtetrisProgram, c).press('5'),
  'xtetris-daily': (c) => menu(xtetrisProgram, c).press('7').settle(),
};
