// The robots' ways of playing. Each is the model of people, to which the placements that break a habit look a few points worse.
import type { Random } from '../../basics';
import { ALL_PLACEMENTS } from '../cpu/placements';
import { OVERFLOW, Skyline, Stack } from '../cpu/stack';
import type { Move, Piece } from '../pieces';
import { ATTACK_ROWS, mover, type State } from '../rules';
import { drawMove } from './model';
import { traitsOf } from './traits';

/** What a habit can tell of a move that fits. */
interface Option {
  readonly piece: Piece;
  /** In rows, as it is turned. */
  readonly height: number;
  /** How many rows it completes. */
  readonly rows: number;
}

export interface Habit {
  /** Undefined for a move on which the habit has no bearing. */
  follows(option: Option, state: State): boolean | undefined;
  /** In points: how much worse any other move looks. Chosen by hand: enough to be noticed, and too little to be relied on. */
  readonly pull: number;
  /** The plain rating that plays at the robot's own once it has the habit. lib/dev/robots/fit.ts fits it. */
  readonly strength: number;
}

/** Whether the piece is the second of a pair of the same kind. */
function completesPair({ piece }: Option, state: State): boolean {
  const taken = state.taken[mover(state)];
  return taken.endsWith(piece) && !taken.endsWith(piece + piece);
}

export const HABITS = {
  sweepomat: { follows: ({ rows }) => rows > 0, pull: 5, strength: 541 },
  twintron: { follows: completesPair, pull: 3, strength: 604 },
  hoardomat: { follows: ({ rows }) => rows === 0 || rows >= ATTACK_ROWS, pull: 5, strength: 1010 },
  zapmatic: { follows: ({ rows }) => rows >= ATTACK_ROWS, pull: 8, strength: 1057 },
  zigzagbot: { follows: ({ piece }) => piece === 'S' || piece === 'Z', pull: 1, strength: 1295 },
  copytron: { follows: ({ piece }, { last }) => piece === last?.move.piece, pull: 0.8, strength: 1550 },
  magnetron: { follows: ({ piece }) => piece === 'I', pull: 1.2, strength: 1716 },
  stiltbot: {
    follows: ({ piece, height }) => (piece === 'O' ? undefined : height > 2),
    pull: 0.9,
    strength: 1832,
  },
} satisfies Record<string, Habit>;

export type RobotId = keyof typeof HABITS;

export const isRobotId = (id: string): id is RobotId => Object.hasOwn(HABITS, id);

/** For each placement, whether it follows the habit; undefined too if it cannot be played. */
export function following(state: State, { follows }: Habit): (boolean | undefined)[] {
  const before = Stack.of(state.fields[mover(state)]);
  const skyline = new Skyline().trace(before);
  const after = new Stack();
  return ALL_PLACEMENTS.map((placement) => {
    const { piece } = placement.move;
    const bottom = skyline.landing(placement);
    if (state.stock[piece] === 0 || bottom === OVERFLOW) return undefined;
    const rows = after.copy(before).drop(placement, bottom);
    return follows({ piece, height: placement.masks.length, rows }, state);
  });
}

export function drawWithHabit(state: State, habit: Habit, random: Random): Move {
  const bias = following(state, habit).map((follows) => (follows === false ? -habit.pull : 0));
  return drawMove(state, traitsOf(habit.strength), random, bias);
}
