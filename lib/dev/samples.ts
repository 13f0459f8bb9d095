import { range } from '../basics';
import type { Program } from '../cli/program';
import { forza4Program } from '../forza4/program';
import type { BoardName } from '../forza4/rules';
import type { Forza4 } from '../forza4/types';
import { createMatch, person, type GameTypes, type Match, type Player } from '../game';
import { xtetrisProgram } from '../xtetris/program';
import type { XTetris } from '../xtetris/types';
import { Simulator, type Conditions } from './simulator';

/** The move lists behind the two saves that the original's manual tests with. */
export const SAVE_MOVES = '3333333412561111122224544622654';
export const SAVE_PAR_MOVES = `${SAVE_MOVES}1554466566`;

/** Fills nine columns of four rows, and leaves the tenth for an upright I. */
export const FOUR_ROWS_READY = [
  'J 0 1',
  'I 1 4',
  'J 0 5',
  'Z 0 7',
  'O 0 2',
  'S 1 5',
  'T 3 8',
  'L 2 1',
  'T 2 6',
];

/** A ragged stack that clears nothing. */
export const RAGGED = ['L 0 1', 'S 0 4', 'T 0 7', 'O 0 1', 'J 2 4', 'Z 1 8', 'T 2 3', 'S 1 6', 'L 1 1'];

export const alternate = (first: readonly string[], second: readonly string[]): string[] =>
  range(first.length).flatMap((index) => [first[index], ...second.slice(index, index + 1)]);

/** Fourteen rows high in columns 4 and 5. */
export const TOWER = ['I 1 4', 'I 1 4', 'I 1 4', 'O 0 4'];

export const ANNA = person('Anna');
export const BRUNO = person('Bruno');
export const CPU: Player = { name: 'CPU', kind: 'level', level: 'hard' };

export const forza4Match = (
  digits: string,
  players = [ANNA, BRUNO],
  board: BoardName = '6x7',
): Match<Forza4> =>
  createMatch(forza4Program.game, { setup: { board, first: 0 }, players, seed: 1 }, [...digits]);

export function xtetrisMatch(moves: readonly string[], players = [ANNA], pieces = 20): Match<XTetris> {
  const setup = { mode: players.length === 1 ? 'solo' : 'versus', pieces, first: 0 } as const;
  return createMatch(xtetrisProgram.game, { setup, players, seed: 1 }, moves);
}

export function playing<G extends GameTypes>(
  program: Program<G>,
  conditions: Conditions,
  match: Match<G>,
): Simulator<G> {
  const simulator = new Simulator(program, conditions);
  simulator.app.handle(() => simulator.app.routes.play(simulator.app, { match }));
  return simulator;
}
