import fs from 'node:fs';
import path from 'node:path';
import type { Program } from '../../../cli/program';
import { forza4Program } from '../../../forza4/program';
import type { Forza4 } from '../../../forza4/types';
import { isOver, person, type GameTypes, type Match } from '../../../game';
import { formatDocument } from '../../../saves';
import type { Frame } from '../../../terminal';
import { xtetrisProgram } from '../../../xtetris/program';
import type { XTetris } from '../../../xtetris/types';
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
  TOWER,
  xtetrisMatch,
} from '../../samples';
import { Simulator, type Conditions } from '../../simulator';

interface Shown {
  readonly frame: Frame;
  resize(width: number, height: number): Shown;
  /** Set for a screen of the club, which has a database open. */
  close?(): Promise<void>;
}

/** Screens by name. Each function reaches its screen by real keys. */
export type Screens = Record<string, (conditions: Conditions) => Shown | Promise<Shown>>;

/** The menu, over a data folder that holds `matches`, saved a day apart. */
export function menu<G extends GameTypes>(
  program: Program<G>,
  conditions: Conditions,
  matches: Match<G>[] = [],
): Simulator<G> {
  const simulator = new Simulator(program, conditions);
  const { folder } = simulator.app.context.library;
  fs.mkdirSync(folder, { recursive: true });
  matches.forEach((match, day) => {
    const savedAt = new Date(2026, 2, 20 - day, 18, 30).toISOString();
    if (isOver(match))
      new Simulator(program, { ...conditions, date: new Date(savedAt) }).app.context.noteEnd({
        ...match,
        seed: day,
      });
    fs.writeFileSync(path.join(folder, `${day}.json`), formatDocument(match, { savedAt }));
  });
  return simulator.openMenu();
}

export const forza4 = (conditions: Conditions, ...match: Parameters<typeof forza4Match>): Simulator<Forza4> =>
  playing(forza4Program, conditions, forza4Match(...match));

export const xtetris = (
  conditions: Conditions,
  ...match: Parameters<typeof xtetrisMatch>
): Simulator<XTetris> => playing(xtetrisProgram, conditions, xtetrisMatch(...match));

export const more = <G extends GameTypes>(atMenu: Simulator<G>): Simulator<G> => atMenu.press('end enter');

export const DUEL = alternate(FOUR_ROWS_READY, RAGGED);

export const AIM_AT_THE_GAP = `i up ${'right '.repeat(6).trim()}`;
export const WIDE_NAMES = [person('小明 Niccolò Maria de’ Medici-Żółć il Magnifico'), person('Zoë 🎲👩‍👩‍👧')];

export const forza4Games = (): Match<Forza4>[] => [
  forza4Match('3434521', [ANNA, CPU]),
  forza4Match(SAVE_MOVES),
  forza4Match(`${SAVE_MOVES}5`),
  { ...forza4Match('1212121', [ANNA, CPU]), assists: ['hint'] },
  forza4Match('12121262', [ANNA, CPU]),
];
export const xtetrisGames = (): Match<XTetris>[] => [
  xtetrisMatch(DUEL, [ANNA, CPU]),
  { ...xtetrisMatch([...TOWER, 'I 1 4'], [BRUNO]), assists: ['undo', 'hint'] },
  xtetrisMatch([...FOUR_ROWS_READY, 'I 1 10', ...TOWER, 'I 1 4']),
];
