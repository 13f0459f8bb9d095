import { Autosave } from '../app/autosave';
import type { Context } from '../app/context';
import type { OpenedGame } from '../app/game-files';
import type { RunningGame } from '../app/running-game';
import { offline, peopleSeats, seenFrom, type Match } from '../game/match';
import type { GameTypes } from '../game/rules';
import type { Seat } from '../game/seat';
import { attach } from '../runner/handle';
import { Runner } from '../runner/runner';
import type { Ticket } from '../saves/document';
import { recordChange } from '../study/record/results';

interface Options {
  /** Unless set, only a save by hand writes anything. */
  readonly autosaves?: boolean;
  /** For an online game: how to come back to it, and which seats are played here. */
  readonly ticket?: Ticket;
  readonly ownSeats?: readonly Seat[];
}

/** A runner that saves each change, and notes the result in the player's record. */
export function savingRunner<G extends GameTypes>(
  context: Context<G>,
  { match, origin }: OpenedGame<G>,
  { autosaves = true, ticket, ownSeats = peopleSeats(match) }: Options,
): { runner: Runner<G>; autosave: Autosave<G> } {
  const record = (before: Match<G>, after: Match<G> | null): void => recordChange(context, before, after);
  const autosave = new Autosave(context.library, seenFrom(match, ownSeats), { origin, ticket, record });
  const save = (next: Match<G>): Promise<void> => context.track(autosave.save(seenFrom(next, ownSeats)));
  const runner = new Runner(seenFrom(match, peopleSeats(match)), {
    thinker: context.thinker,
    time: context.surroundings,
    save: autosaves ? save : undefined,
    isCopy: ticket?.role === 'guest',
  });
  return { runner, autosave };
}

/** Starts a game at this keyboard. */
export function startGame<G extends GameTypes>(
  context: Context<G>,
  opened: OpenedGame<G>,
  { autosaves }: Pick<Options, 'autosaves'> = {},
): RunningGame<G> {
  const { runner, autosave } = savingRunner(
    context,
    { ...opened, match: offline(opened.match) },
    { autosaves },
  );
  return { handle: attach(runner), autosave, source: opened.source };
}
