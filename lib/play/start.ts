import { Autosave, type Context, type OpenedGame, type RunningGame } from '../app';
import { offline, peopleSeats, seenFrom, type GameTypes, type Match, type Seat } from '../game';
import { attach, Runner } from '../runner';
import type { Ticket } from '../saves';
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
