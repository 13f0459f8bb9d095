// What the CPU answers: the move of each level, and for the coach, the value and the line that the expert predicts.
import type { Random } from '../../basics';
import { WIDTH } from '../field';
import { drawWithHabit, HABITS, isRobotId, type RobotId } from '../people/habits';
import { drawMove } from '../people/model';
import { traitsOf } from '../people/traits';
import type { Move } from '../pieces';
import { bestPoints, leadOf, mover, play, type State } from '../rules';
import { Variation } from './beam';
import type { Level } from './levels';
import { duelOf, shippedNetwork } from './network/network';
import { drawNoise, I_PIECE, NO_NOISE, placementOf, type Placement } from './placements';
import { cellsLeft, planForPoints, planSolo, SOLO_BUDGET } from './solo';
import { LOSS, searchVersus, VERSUS_NODES, VERSUS_NOISE } from './versus';
import { blendedWeights } from './weights';

/** How much the lower levels care for large clears, from 0 to 1. This and LAPSES were set by hand. */
const AMBITION = { easy: 0.28, medium: 0.475, hard: 0.66 };
/** In versus, the share of its moves that `medium` makes as `easy` would. */
const LAPSES = 0.17;
/** In points. A level that looks only one move ahead needs more noise than a search does to vary its games. */
const GLANCE_NOISE = 0.6;

function playAlone(state: State, level: Level, random: Random): Placement {
  const root = Variation.of(state);
  if (level === 'expert') return planSolo(root, SOLO_BUDGET, drawNoise(random)).placements[0];
  const weights = blendedWeights(AMBITION[level]);
  return planForPoints(root, { nodes: 1, depth: 1 }, drawNoise(random, GLANCE_NOISE), weights).placements[0];
}

function playVersus(state: State, level: Level, random: Random): Placement {
  if (level === 'easy' || (level === 'medium' && random() < LAPSES)) return playAlone(state, 'easy', random);
  const [nodes, noise] = level === 'expert' ? [VERSUS_NODES, VERSUS_NOISE] : [1, GLANCE_NOISE];
  return searchVersus(shippedNetwork(), duelOf(state), nodes, drawNoise(random, noise)).line[0];
}

/** The move depends on the arguments alone, and fits whenever any does. */
export function chooseMove(state: State, strength: Level | RobotId | number, random: Random): Move {
  if (typeof strength === 'number') return drawMove(state, traitsOf(strength), random);
  if (isRobotId(strength)) return drawWithHabit(state, HABITS[strength], random);
  return (state.setup.mode === 'solo' ? playAlone : playVersus)(state, strength, random).move;
}

export const advise = (state: State, random: Random): { move: Move } => ({
  move: chooseMove(state, 'expert', random),
});

/** A move, and how the search expects the game to go on from it. */
export interface Prediction {
  readonly move: Move;
  /** An estimate: in solo of the final score, in versus of the mover's final lead. */
  readonly value: number;
  /** Starts with `move`. In versus the players take turns. */
  readonly line: readonly Move[];
}

/** An estimate of the points still to come after a plan: 1 for each row under the floor, and the best for the rest. */
function pointsToCome(variation: Variation): number {
  const rows = Math.floor(cellsLeft(variation) / WIDTH);
  const buried = Math.min(rows, variation.stack.floor());
  return buried + bestPoints(rows - buried, variation.stock[I_PIECE]);
}

const movesOf = (placements: readonly Placement[]): Move[] => placements.map(({ move }) => move);

function predictSolo(state: State, nodes = SOLO_BUDGET.nodes, first?: readonly Placement[]): Prediction {
  const root = Variation.of(state);
  const { placements, variations } = planSolo(root, { ...SOLO_BUDGET, nodes, first }, NO_NOISE);
  const goesOn = placements.length >= SOLO_BUDGET.depth && placements.length < root.piecesLeft;
  const value = state.scores[0] + variations[0].points + (goesOn ? pointsToCome(variations[0]) : 0);
  return { move: placements[0].move, value, line: movesOf(placements) };
}

function predictVersus(state: State, nodes = VERSUS_NODES, first?: readonly Placement[]): Prediction {
  const { value, line } = searchVersus(shippedNetwork(), duelOf(state), nodes, NO_NOISE, first);
  return { move: line[0].move, value: leadOf(state, mover(state)) + value, line: movesOf(line) };
}

const predict = (state: State, nodes?: number, first?: readonly Placement[]): Prediction =>
  (state.setup.mode === 'solo' ? predictSolo : predictVersus)(state, nodes, first);

/** The best move that a search of `nodes` finds. The default is the expert's budget. */
export const predictBest = (state: State, nodes?: number): Prediction => predict(state, nodes);

/** The best of some moves, all of which fit. */
export const predictAmong = (state: State, moves: readonly Move[], nodes?: number): Prediction =>
  predict(state, nodes, moves.map(placementOf));

/** The same for any legal move, at the same cost. The search is heuristic, so this value may be the higher one. */
export function predictMove(state: State, move: Move, nodes?: number): Prediction {
  const after = play(state, move);
  if (after.ending !== 'overflow') return predictAmong(state, [move], nodes);
  const value = state.setup.mode === 'solo' ? state.scores[0] : leadOf(state, mover(state)) - LOSS;
  return { move, value, line: [move] };
}
