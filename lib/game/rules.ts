import type { ValidateFunction } from 'ajv';
import type { Random } from '../basics';
import type { Robot } from './robot';
import type { Seat } from './seat';

/** The types that make up one game, bundled so that shared code needs a single type parameter. */
export interface GameTypes {
  readonly setup: { readonly first: Seat };
  /** Plain immutable data. `turn` is null once the game is over. */
  readonly state: {
    readonly turn: Seat | null;
    readonly winner: Seat | null;
    readonly scores?: readonly number[];
  };
  readonly move: unknown;
  /** What a hint tells, beyond the move. */
  readonly advice: { readonly move: unknown };
}

export interface Rules<G extends GameTypes> {
  /** The name of its command and of its folder. */
  readonly id: string;
  /** The CPU's levels, weakest first. */
  readonly levels: readonly string[];
  /** The highest rating that the CPU can play at, and about where each named level stands. */
  readonly ratings: { readonly highest: number; readonly levels: Readonly<Record<string, number>> };
  /** The named opponents, weakest first. */
  readonly robots?: readonly Robot[];
  /** Checks the set-up in a save or a message. */
  readonly setupSchema: ValidateFunction;
  /** Whether a result with this set-up says anything of a player's strength. By default all do. */
  isRatable?(setup: G['setup']): boolean;
  seatCount(setup: G['setup']): number;
  start(setup: G['setup']): G['state'];
  /** Throws a `Refusal` if the move is illegal. */
  play(state: G['state'], move: G['move']): G['state'];
  /** The same for positions that call for the same move: whatever moves led there, whichever seat is to move, and in a mirror. */
  positionKey(state: G['state']): string;
  /** Throws a `Refusal` if the input is no move at all. */
  parseMove(input: string): G['move'];
  formatMove(move: G['move']): string;
}

/** A game's CPU. Each answer depends on the arguments alone, so a seed replays anywhere. */
export interface Cpu<G extends GameTypes> {
  /** `strength` is a level's name, a robot's ID, or a rating. */
  chooseMove(state: G['state'], strength: string | number, random: Random): G['move'];
  advise(state: G['state'], random: Random): G['advice'];
}
