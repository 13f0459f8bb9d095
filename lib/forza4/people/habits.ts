// The robots' ways of playing. Each is the model of people, with the odds of some columns raised.
import { allThreats, landing, moverOf, openThreats, waiterOf } from '../coach/threats';
import { AXES, isOpen, openColumns, play, type BoardName, type Column, type State } from '../rules';
import { People } from './people';
import type { Prover } from './tactics';

export interface Habit {
  /** Whether an open column follows the habit. */
  follows(state: State, column: Column): boolean;
  /** The factor on the odds of such a column. Chosen by hand: enough to be noticed, and too little to be relied on. */
  readonly pull: number;
  /** The plain rating that plays at the robot's own once it has the habit. lib/dev/robots/fit.ts fits these. */
  readonly strength: Readonly<Record<BoardName, number>>;
}

/** A strong player has few good openings. With a habit among them too, one learned game would often beat it. */
const OPENING_DISCS = 8;

const heightsOf = (state: State): number[] => openColumns(state).map((open) => state.columns[open].length);

/** Whether the disc lands at the end of two opposing discs that touch, in any direction. */
function stopsPair(state: State, column: Column): boolean {
  const [x, y] = landing(state, column);
  const isOpposing = (dx: number, dy: number): boolean => state.columns[x + dx]?.[y + dy] === waiterOf(state);
  return AXES.some(([, dx, dy]) =>
    [1, -1].some((way) => isOpposing(way * dx, way * dy) && isOpposing(2 * way * dx, 2 * way * dy)),
  );
}

const threatensAtOnce = (state: State, column: Column): boolean =>
  openThreats(play(state, column), moverOf(state)).length > 0;

/** Whether it makes a threat on a cell that cannot be played yet, and none on a cell that can. */
const threatensLater = (state: State, column: Column): boolean =>
  allThreats(play(state, column), moverOf(state)).length > allThreats(state, moverOf(state)).length &&
  !threatensAtOnce(state, column);

export const HABITS = {
  stackbot: {
    follows: ({ moves }, column) => column === moves.at(-2),
    pull: 15,
    strength: { '6x7': 622, '7x6': 607 },
  },
  planomat: {
    follows: (state, column) => state.columns[column].length === Math.min(...heightsOf(state)),
    pull: 8,
    strength: { '6x7': 726, '7x6': 728 },
  },
  edgetron: {
    follows: ({ columns }, column) => column === 0 || column === columns.length - 1,
    pull: 15,
    strength: { '6x7': 1059, '7x6': 1033 },
  },
  alarmatic: { follows: threatensAtOnce, pull: 30, strength: { '6x7': 1088, '7x6': 1095 } },
  blockotron: { follows: stopsPair, pull: 15, strength: { '6x7': 1246, '7x6': 1229 } },
  echobot: {
    follows: ({ moves }, column) => column === moves.at(-1),
    pull: 7,
    strength: { '6x7': 1360, '7x6': 1343 },
  },
  trapmatic: { follows: threatensLater, pull: 200, strength: { '6x7': 1587, '7x6': 1611 } },
  flankotron: {
    follows: ({ moves }, column) =>
      moves.length >= OPENING_DISCS && Math.abs(column - moves[moves.length - 1]) === 1,
    pull: 25,
    strength: { '6x7': 1834, '7x6': 1839 },
  },
} satisfies Record<string, Habit>;

export type RobotId = keyof typeof HABITS;

export const isRobotId = (id: string): id is RobotId => Object.hasOwn(HABITS, id);

/** The model of people, with a habit. */
export const withHabit = (prover: Prover, state: State, { follows, pull }: Habit): People =>
  new People(
    prover,
    state,
    state.columns.map((_, column) => (isOpen(state, column) && follows(state, column) ? pull : 1)),
  );
