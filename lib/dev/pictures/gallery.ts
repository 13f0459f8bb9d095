import fs from 'node:fs';
import path from 'node:path';
import { forza4Product } from '../../forza4/product';
import type { Product } from '../../cli/product';

import { xtetrisProduct } from '../../xtetris/product';
import { type Match } from '../../game/match';
import { HUMAN, REMOTE } from '../../game/player';
import type { GameTypes } from '../../game/rules';

import type { Forza4 } from '../../forza4/types';
import type { Invites } from '../../runner/link';
import type { Runner } from '../../runner/runner';
import { sitDown } from '../../app/sitting';
import { formatDocument } from '../../saves/document';
import type { Frame } from '../../terminal/drawing/frame';
import type { XTetris } from '../../xtetris/types';
import {
  alternate,
  ANNA,
  BRUNO,
  CPU,
  forza4Match,
  FOUR_ROWS_READY,
  playing,
  RAGGED,
  SAVE_MOVES,
  SAVE_PAR_MOVES,
  TOWER,
  xtetrisMatch,
} from '../samples';
import { Simulator, type Conditions } from '../simulator';

/** The menu, over a data folder that holds `matches`, saved a day apart. */
function menu<G extends GameTypes>(
  product: Product<G>,
  conditions: Conditions,
  matches: Match<G>[] = [],
): Simulator<G> {
  const simulator = new Simulator(product, conditions);
  const { folder } = simulator.app.context.library;
  fs.mkdirSync(folder, { recursive: true });
  matches.forEach((match, day) => {
    const savedAt = new Date(2026, 2, 20 - day, 18, 30).toISOString();
    fs.writeFileSync(path.join(folder, `${day}.json`), formatDocument(match, { savedAt }));
  });
  return simulator.openMenu();
}

const forza4 = (conditions: Conditions, ...match: Parameters<typeof forza4Match>): Simulator<Forza4> =>
  playing(forza4Product, conditions, forza4Match(...match));

const xtetris = (conditions: Conditions, ...match: Parameters<typeof xtetrisMatch>): Simulator<XTetris> =>
  playing(xtetrisProduct, conditions, xtetrisMatch(...match));

const more = <G extends GameTypes>(atMenu: Simulator<G>): Simulator<G> => atMenu.press('end enter');

const reviewed = <G extends GameTypes>(atEnd: Simulator<G>): Promise<Simulator<G>> =>
  atEnd.press('v').settle();

/** Green allows two threats at once. */
const LOST = '13344526';
const DUEL = alternate(FOUR_ROWS_READY, RAGGED);

const AIM_AT_THE_GAP = `i up ${'right '.repeat(6).trim()}`;
const WIDE_NAMES = [
  { name: '小明 Niccolò Maria de’ Medici-Żółć il Magnifico', kind: HUMAN },
  { name: 'Zoë 🎲👩‍👩‍👧', kind: HUMAN },
];

const forza4Games = (): Match<Forza4>[] => [
  forza4Match('3434521', [ANNA, CPU]),
  forza4Match(SAVE_MOVES),
  forza4Match(`${SAVE_MOVES}5`),
  { ...forza4Match('1212121', [ANNA, CPU]), assists: ['hint'] },
  forza4Match('12121262', [ANNA, CPU]),
];
const xtetrisGames = (): Match<XTetris>[] => [
  xtetrisMatch(DUEL, [ANNA, CPU]),
  { ...xtetrisMatch([...TOWER, 'I 1 4'], [BRUNO]), assists: ['undo', 'hint'] },
  xtetrisMatch([...FOUR_ROWS_READY, 'I 1 10', ...TOWER, 'I 1 4']),
];

const INVITE = '192.168.1.20:7404/K7M0-1XQ4-ZZ9A';

/** A host's screen, with a stand-in for the connection. */
function hosting(conditions: Conditions, digits: string, isUp: boolean): [Simulator<Forza4>, Runner<Forza4>] {
  const simulator = new Simulator(forza4Product, conditions);
  const { app } = simulator;
  const match = forza4Match(digits, [ANNA, { ...BRUNO, kind: REMOTE }]);
  const sitting = sitDown(app.context, { match: { ...match, series: { wins: [2, 1], draws: 0 } } });
  const waysIn = (invite: string): Invites['play'] => [{ invite, line: `forza4 join ${invite}` }];
  const invites = { play: waysIn(INVITE), watch: waysIn(INVITE.replace(/\/.*/, '/3HW8-TC5N-0PGE')) };
  const nothing = async (): Promise<void> => undefined;
  const link = { relay: nothing, say: nothing, settled: nothing, close: nothing };
  sitting.runner.link = { ...link, ticket: undefined, invites, isUp, watchers: isUp ? 2 : 0 };
  app.handle(() => app.routes.online(app, sitting, { invite: true }));
  return [simulator, sitting.runner];
}

function onlineGame(conditions: Conditions): Shot {
  const [simulator, runner] = hosting(conditions, '3434425223', true);
  runner.announce({ type: 'said', by: 1, words: 'Back again, the train was in a tunnel' });
  runner.announce({ type: 'said', by: 0, words: 'Nothing lost!' });
  return simulator.press('right');
}

type Shot = { readonly frame: Frame };

/** Every screen, reached by real keys. The snapshot tests and the pictures both come from here. */
export const GALLERY: Record<string, (conditions: Conditions) => Shot | Promise<Shot>> = {
  'forza4-menu': (c) => menu(forza4Product, c, forza4Games()),
  'forza4-nothing-to-continue': (c) => menu(forza4Product, c).press('2'),
  'forza4-new-game': (c) => menu(forza4Product, c).press('1').type('Anna'),
  'forza4-vs-cpu': (c) => menu(forza4Product, c).press('3'),
  'forza4-play': (c) => forza4(c, '343452', [ANNA, CPU]).press('right'),
  'forza4-falling': (c) => forza4(c, '343452').press('2').wait(120),
  'forza4-7x6': (c) => forza4(c, '44536', WIDE_NAMES, '7x6'),
  'forza4-hint': (c) => forza4(c, '342543346', [CPU, ANNA]).press('h').settle(),
  'forza4-win': (c) => forza4(c, SAVE_MOVES).press('6 1').settle(),
  'forza4-draw': (c) => forza4(c, SAVE_PAR_MOVES).press('5').settle(),
  'forza4-threats': (c) => forza4(c, '12121', [CPU, ANNA]).press('h'),
  'forza4-review': (c) => reviewed(forza4(c, LOST, [ANNA, CPU])),
  'forza4-review-help': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('?'),
  'forza4-retry': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('e').settle(),
  'forza4-board': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('left 1').settle(),
  'forza4-position': async (c) => (await reviewed(forza4(c, LOST, [ANNA, CPU]))).press('p'),
  'forza4-puzzles': (c) => menu(forza4Product, c).press('4'),
  'forza4-puzzle': (c) => menu(forza4Product, c).press('4 2').settle(),
  'forza4-puzzle-failed': async (c) =>
    (await menu(forza4Product, c).press('4 2').settle()).press('6').settle(),
  'forza4-quit': (c) => forza4(c, '343452').press('q'),
  'forza4-export': (c) => forza4(c, '343452').press('q 6'),
  'forza4-more': (c) => more(menu(forza4Product, c)),
  'forza4-games': (c) => more(menu(forza4Product, c, forza4Games())).press('1 down'),
  'forza4-statistics': (c) => more(menu(forza4Product, c, forza4Games())).press('2'),
  'forza4-help': (c) => forza4(c, '').press('?'),
  'online-host': (c) => menu(forza4Product, c).press('5 1').type('Anna'),
  'online-invite': (c) => hosting(c, '', false)[0],
  'online-join': (c) => menu(forza4Product, c).press('5 2').paste(`forza4 join ${INVITE}`),
  'online-game': onlineGame,
  settings: (c) => more(menu(forza4Product, c)).press('5 down'),
  keys: (c) => more(menu(xtetrisProduct, c)).press('6 up enter down down down enter s'),
  'too-small': (c) => forza4(c, '').resize(40, 10),
  'xtetris-menu': (c) => menu(xtetrisProduct, c, xtetrisGames()),
  'xtetris-watch-form': (c) => more(menu(xtetrisProduct, c)).press('5'),
  'xtetris-solo': (c) => xtetris(c, RAGGED, [ANNA], 2).press('j up right right right right right'),
  'xtetris-versus': (c) => xtetris(c, DUEL, [ANNA, CPU]).press(AIM_AT_THE_GAP),
  'xtetris-inversion': (c) => xtetris(c, DUEL, WIDE_NAMES).press(`${AIM_AT_THE_GAP} enter`).wait(650),
  'xtetris-overflow': (c) => xtetris(c, TOWER).press('t left'),
  'xtetris-confirm': (c) => xtetris(c, TOWER).press('t left enter'),
  'xtetris-solo-end': (c) => xtetris(c, [...FOUR_ROWS_READY, 'I 1 10', ...TOWER]).press('t enter y'),
  'xtetris-versus-end': (c) =>
    xtetris(c, [...DUEL, 'I 1 10', 'I 1 1', 'T 0 1', 'I 1 1', 'O 0 5', 'I 1 1'], [ANNA, CPU]),
  'xtetris-games': (c) => more(menu(xtetrisProduct, c, xtetrisGames())).press('1 down'),
  'xtetris-review': async (c) =>
    reviewed(
      xtetris(c, [...FOUR_ROWS_READY.slice(0, 7), 'I 0 7', 'L 2 1', 'O 0 3'], [ANNA], 3).press('q 6 2'),
    ),
  'xtetris-puzzle': async (c) => (await menu(xtetrisProduct, c).press('5 2').settle()).press('h').settle(),
  'xtetris-new-game': (c) => menu(xtetrisProduct, c).press('3'),
  'xtetris-scores': (c) => more(menu(xtetrisProduct, c, xtetrisGames())).press('3'),
  'xtetris-help': (c) => xtetris(c, []).press('?'),
};
