import { pick, range, seededRandom, type Random } from '../../basics';
import { createMatch, openSession, stateOf, step, type Match } from '../../game';
import { Runner, type Thinker } from '../../runner';
import type { Plan } from '../../xtetris/cpu/beam';
import { chooseMove } from '../../xtetris/cpu/brain';
import type { Level } from '../../xtetris/cpu/levels';
import { drawNoise, type Noise } from '../../xtetris/cpu/placements';
import { xtetris } from '../../xtetris/game';
import type { Move } from '../../xtetris/pieces';
import { fittingMoves, mover, start, type State } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';

export type Contestant = (state: State, random: Random) => Move;

export const STANDARD_PIECES = 20;

export const cpu =
  (level: Level | number): Contestant =>
  (state, random) =>
    chooseMove(state, level, random);

/** A player that makes the first move of a plan. */
export const planner =
  (plan: (state: State, noise: Noise) => Plan): Contestant =>
  (state, random) =>
    plan(state, drawNoise(random)).placements[0].move;

export const careless: Contestant = (state, random) => pick(random, fittingMoves(state));

export const soloStart = (pieces = STANDARD_PIECES): State => start({ mode: 'solo', pieces, first: 0 });

/** Odd seeds give the first move to the second player. */
export const versusStart = (seed: number, pieces = STANDARD_PIECES): State =>
  start({ mode: 'versus', pieces, first: seed % 2 === 0 ? 0 : 1 });

/** A match between CPUs, which may start from any position. */
function matchFrom(from: State, seed: number): Match<XTetris> {
  const players = from.fields.map(() => ({ name: '', kind: 'level', level: 'contestant' }) as const);
  return createMatch({ ...xtetris, start: () => from }, { setup: from.setup, players, seed });
}

/** Steps a session to its end, or for `moves` moves, and draws each move's random numbers as a runner does. */
export function playOut(from: State, players: readonly Contestant[], seed: number, moves = Infinity): State {
  let session = openSession(matchFrom(from, seed));
  for (let at = 0; at < moves; at++) {
    const state = stateOf(session.match);
    if (state.turn === null) break;
    const move = players[state.turn](state, seededRandom(seed, at));
    ({ session } = step(session, { type: 'move', move, seat: state.turn, at }));
  }
  return stateOf(session.match);
}

/** A solo game after `moves` random drops, or null if they have already lost it. */
export function carelessOpening(moves: number, seed: number, pieces = STANDARD_PIECES): State | null {
  const state = playOut(soloStart(pieces), [careless], seed, moves);
  return state.turn === null ? null : state;
}

/** The final states of `games` versus games, with alternating starts. Each is a runner with no listener. */
export async function contest(
  players: readonly Contestant[],
  games: number,
  pieces = STANDARD_PIECES,
): Promise<State[]> {
  const thinker: Thinker = {
    async ask({ inputs, seed, played }) {
      const state = inputs[0] as State;
      return players[mover(state)](state, seededRandom(seed, played));
    },
  };
  const ends: State[] = [];
  for (const seed of range(games)) {
    const runner = new Runner(matchFrom(versusStart(seed, pieces), seed), { thinker });
    await runner.playOn();
    ends.push(stateOf(runner.match));
  }
  return ends;
}
