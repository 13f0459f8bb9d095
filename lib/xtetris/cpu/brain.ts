import type { Random } from '../../basics';
import type { Move } from '../move';
import { drawMove } from '../people/model';
import { traitsOf } from '../people/traits';
import type { State } from '../rules';
import { Variation } from './beam';
import { LEVELS, type Level } from './levels';
import { duelOf, shippedNetwork } from './network/network';
import { drawNoise, type Placement } from './placements';
import { planForPoints, planSolo, SOLO_BUDGET } from './solo';
import { searchVersus, VERSUS_NODES, VERSUS_NOISE } from './versus';
import { blendedWeights } from './weights';

/**
 * How much the lower levels care for large clears, from 0 to 1. This and LAPSES were set by hand, to space the levels.
 */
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
  const [nodes, noise] =
    level === 'expert'
      ? [VERSUS_NODES, drawNoise(random, VERSUS_NOISE)]
      : [1, drawNoise(random, GLANCE_NOISE)];
  return searchVersus(shippedNetwork(), duelOf(state), nodes, noise).line[0];
}

/** `kind` is a level's name or a rating. The move depends on the arguments alone, and fits whenever any does. */
export function chooseMove(state: State, kind: string, random: Random): Move {
  const level = LEVELS.find((name) => name === kind);
  if (!level) return drawMove(state, traitsOf(Number(kind)), random);
  return (state.setup.mode === 'solo' ? playAlone : playVersus)(state, level, random).move;
}

export const advise = (state: State, random: Random): { move: Move } => ({
  move: chooseMove(state, 'expert', random),
});
