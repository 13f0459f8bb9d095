import type { ValidateFunction } from 'ajv';
import type { Game, GameTypes, Player } from '../game';
import type { Library } from '../saves';
import type { Journal } from '../storage';

/** What the parts of a record need of the profile that they belong to. */
export interface RecordOwner<G extends GameTypes> {
  readonly game: Game<G>;
  readonly library: Library<G>;
  /** False for a script, whose record stays in memory. */
  readonly writes: boolean;
  now(): number;
  /** The person's own day at that time, by default now. */
  dayOf(time?: number): string;
  /** The players, with those at this keyboard who are someone else marked as being elsewhere. */
  ownView(players: readonly Player[]): readonly Player[];
  /** The schemas beside this file describe each journal's lines. Two terminals may write the same one, so readers drop repeats. */
  journal<Line extends object, Entry = Line>(
    name: string,
    schema: ValidateFunction,
    toEntries?: (line: Line) => Entry[],
  ): Journal<Line, Entry>;
}

export const timestamp = (time: number): string => new Date(time).toISOString();
