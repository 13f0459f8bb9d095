import type { GameTypes, Match } from '../game';
import { attach, Runner, type Handle, type Link } from '../runner';
import type { Autosave } from './autosave';
import type { Context } from './context';
import type { OpenedGame } from './game-files';

/** One person's part in a game that is being played. */
export interface RunningGame<G extends GameTypes> {
  readonly handle: Handle<G>;
  /** Missing where this person keeps no save: in a puzzle, as a watcher, and in a game that the club stores. */
  readonly autosave?: Autosave<G>;
  readonly link?: Link;
  /** Calls the game off, where that is allowed until both have moved. Throws a `Refusal`. */
  abort?(): void;
  /** Asked when the game ends. Without it, there may always be a rematch. */
  allowsRematch?(): boolean;
  readonly source?: OpenedGame<G>['source'];
}

/** A handle on a game that is not saved, such as a puzzle. */
export const runUnsaved = <G extends GameTypes>(
  { thinker }: Pick<Context<G>, 'thinker'>,
  match: Match<G>,
): Handle<G> => attach(new Runner(match, { thinker }));

export async function leaveGame<G extends GameTypes>({ handle, link }: RunningGame<G>): Promise<void> {
  handle.pause();
  // A guest's move may never be answered, so only closing the link ends the wait for it.
  await link?.close();
  await handle.settled();
  handle.detach();
}
