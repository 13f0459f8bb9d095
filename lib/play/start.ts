import { Autosave, type Context, type OpenedGame, type RunningGame } from '../app';
import { isOver, offline, peopleSeats, seenFrom, wasHelped } from '../game';
import type { GameTypes, Match, Seat } from '../game';
import { attach, Runner } from '../runner';
import type { Ticket } from '../saves';

interface Options {
  /** For an online game: how to come back to it, and which seats are played here. */
  readonly ticket?: Ticket;
  readonly ownSeats?: readonly Seat[];
}

/** A runner that saves each change, and notes the result in the player's record. */
export function savingRunner<G extends GameTypes>(
  context: Context<G>,
  { match, origin }: OpenedGame<G>,
  { ticket, ownSeats = peopleSeats(match) }: Options = {},
): { runner: Runner<G>; autosave: Autosave<G> } {
  const autosave = new Autosave(context.library, match, { origin, ticket });
  const save = (next: Match<G>, before: Match<G>): Promise<void> => {
    if (isOver(next) && !isOver(before)) context.noteEnd(seenFrom(next, ownSeats));
    if (wasHelped(next) && !wasHelped(before)) context.record.results.noteHelp(before);
    return context.track(autosave.save(seenFrom(next, ownSeats)));
  };
  const runner = new Runner(seenFrom(match, peopleSeats(match)), {
    thinker: context.thinker,
    time: context.surroundings,
    // An online game is saved even for a script, since the other player depends on it.
    save: context.surroundings.writes || ticket ? save : undefined,
    isCopy: ticket?.role === 'guest',
  });
  return { runner, autosave };
}

/** Starts a game at this keyboard. */
export function startGame<G extends GameTypes>(context: Context<G>, opened: OpenedGame<G>): RunningGame<G> {
  const { runner, autosave } = savingRunner(context, { ...opened, match: offline(opened.match) });
  return { handle: attach(runner), autosave, source: opened.source };
}
