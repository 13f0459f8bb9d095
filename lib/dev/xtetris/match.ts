import { range } from '../../core/numbers';
import { pick, seededRandom, type Random } from '../../core/random';
import type { Plan } from '../../xtetris/cpu/beam';
import { chooseMove } from '../../xtetris/cpu/brain';
import type { Level } from '../../xtetris/cpu/levels';
import { drawNoise, type Noise } from '../../xtetris/cpu/noise';
import type { Move } from '../../xtetris/move';
import { fittingMoves, play, start, type State } from '../../xtetris/rules';

export type Player = (state: State, random: Random) => Move;

export const STANDARD_PIECES = 20;
/** Tuning and training play on seeds from here up; the tests and the benchmark stay below. */
export const FIRST_TUNING_SEED = 1_000_000;

export const cpu =
  (level: Level): Player =>
  (state, random) =>
    chooseMove(state, level, random);

/** A player that makes the first move of a plan. */
export const planner =
  (plan: (state: State, noise: Noise) => Plan): Player =>
  (state, random) =>
    plan(state, drawNoise(random)).placements[0].move;

export const careless: Player = (state, random) => pick(random, fittingMoves(state));

export const soloStart = (pieces = STANDARD_PIECES): State => start({ mode: 'solo', pieces, first: 0 });

/** Odd seeds give the first move to the second player. */
export const versusStart = (seed: number, pieces = STANDARD_PIECES): State =>
  start({ mode: 'versus', pieces, first: seed % 2 === 0 ? 0 : 1 });

/** Plays on to the end, or for `moves` moves. As in the app, each move draws on a random stream of its own. */
export function playOut(from: State, players: readonly Player[], seed: number, moves = Infinity): State {
  let state = from;
  for (let played = 0; state.turn !== null && played < moves; played++) {
    state = play(state, players[state.turn](state, seededRandom(seed, played)));
  }
  return state;
}

/** A solo game after `moves` random drops, or null if they have already lost it. */
export function carelessOpening(moves: number, seed: number, pieces = STANDARD_PIECES): State | null {
  const state = playOut(soloStart(pieces), [careless], seed, moves);
  return state.turn === null ? null : state;
}

/** The final states of `games` versus games, with alternating starts. */
export const contest = (players: readonly Player[], games: number, pieces = STANDARD_PIECES): State[] =>
  range(games).map((seed) => playOut(versusStart(seed, pieces), players, seed));
