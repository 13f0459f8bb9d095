import type { Match } from '../../core/match';
import { seededRandom } from '../../core/random';
import type { Brain, GameId, GameTypes } from '../../core/rules';

/** Asks for a level's move or, without a level, for advice. */
export interface Question {
  readonly game: GameId;
  readonly state: GameTypes['state'];
  readonly level?: string;
  readonly seed: number;
  readonly played: number;
}

export function questionOn<G extends GameTypes>(
  { rules, states, seed, played }: Match<G>,
  level?: string,
): Question {
  return { game: rules.id, state: states[played], level, seed, played };
}

export async function answer({ game, state, level, seed, played }: Question): Promise<unknown> {
  const brain: Brain<GameTypes> =
    game === 'forza4' ? await import('../../forza4/cpu/brain') : await import('../../xtetris/cpu/brain');
  const random = seededRandom(seed, played);
  return level === undefined ? brain.advise(state, random) : brain.chooseMove(state, level, random);
}
