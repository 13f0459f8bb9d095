import type { GameTypes } from '../game/rules';
import { Autosave } from './autosave';
import type { Context } from './context';
import type { OpenedGame } from './game-files';
import { Runner } from '../runner/runner';

/** A game that is being played, and what keeps it on disk. */
export interface Sitting<G extends GameTypes> {
  readonly runner: Runner<G>;
  readonly autosave: Autosave<G>;
}

export function sitDown<G extends GameTypes>(
  { thinker, library }: Context<G>,
  { match, origin }: OpenedGame<G>,
  { automatic = true } = {},
): Sitting<G> {
  const runner = new Runner(match, thinker);
  return { runner, autosave: new Autosave(runner, library, { origin, automatic }) };
}
