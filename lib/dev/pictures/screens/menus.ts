import type { Program } from '../../../cli/program';
import { forza4Program } from '../../../forza4/program';
import type { GameTypes } from '../../../game';
import { xtetrisProgram } from '../../../xtetris/program';
import { Simulator, type Conditions } from '../../simulator';
import { forza4Games, menu, more, xtetrisGames, type Screens } from './helpers';

/** The menu of the first of three profiles. */
async function family<G extends GameTypes>(
  program: Program<G>,
  conditions: Conditions,
): Promise<Simulator<G>> {
  const { profiles } = new Simulator(program, conditions).app.context.surroundings;
  await profiles?.rename(profiles.usual, 'Anna');
  for (const name of ['Bruno', 'Niccolò']) await profiles?.add(name);
  return menu(program, conditions);
}

export const menusScreens: Screens = {
  'forza4-menu': (c) => menu(forza4Program, c, forza4Games()),
  'forza4-nothing-to-continue': (c) => menu(forza4Program, c).press('2'),
  'forza4-new-game': (c) => menu(forza4Program, c).press('1').type('Anna'),
  'forza4-vs-cpu': (c) => menu(forza4Program, c).press('3'),
  'forza4-robots': (c) => menu(forza4Program, c).press('3 end enter'),
  'xtetris-robot-game': (c) => menu(xtetrisProgram, c).press('3 end enter enter').written(),
  profiles: async (c) => (await family(forza4Program, c)).press('p'),
  'xtetris-family': (c) => family(xtetrisProgram, c),
  'forza4-two-profiles': async (c) => (await family(forza4Program, c)).press('1 down right'),
  'forza4-more': (c) => more(menu(forza4Program, c)),
  'forza4-games': (c) => more(menu(forza4Program, c, forza4Games())).press('1 down'),
  'xtetris-menu': (c) => menu(xtetrisProgram, c, xtetrisGames()),
  'xtetris-watch-form': (c) => more(menu(xtetrisProgram, c)).press('5'),
  'xtetris-games': (c) => more(menu(xtetrisProgram, c, xtetrisGames())).press('1 down'),
  'xtetris-new-game': (c) => menu(xtetrisProgram, c).press('3'),
  'xtetris-scores': (c) => more(menu(xtetrisProgram, c, xtetrisGames())).press('3'),
};
