import { puzzleOf, stateOf, strengthOf, triedMoves } from '../game';
import type { Action, GameTypes, Session } from '../game';
import { think, type Thinker } from './thinker';

/** What the CPU does in a session that waits for it: a move, or its verdict on a try at a puzzle. */
export async function cpuAction<G extends GameTypes>(
  thinker: Thinker,
  { match, verdict }: Session<G>,
): Promise<Action<G>> {
  const state = stateOf(match);
  const puzzle = puzzleOf(match);
  if (!puzzle) {
    const strength = strengthOf(match.players[state.turn ?? 0]);
    return { type: 'move', move: await think(thinker, match, 'chooseMove', state, strength) };
  }
  const tried = triedMoves(match);
  if (!verdict) return { type: 'verdict', verdict: await think(thinker, match, 'judgeTry', puzzle, tried) };
  // A puzzle's defence is that of its solution, so that the solution can be played as it is printed.
  const [move] = await think(thinker, match, 'solution', puzzle, tried);
  return { type: 'move', move };
}
