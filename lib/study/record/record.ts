import fs from 'node:fs';
import path from 'node:path';
import { schema as dailySchema } from '#dist/schemas/daily.js';
import { schema as puzzlesSchema } from '#dist/schemas/puzzles.js';
import { schema as resultsSchema } from '#dist/schemas/results.js';
import { schema as reviewsSchema } from '#dist/schemas/reviews.js';
import type { Context } from '../../app';
import { formatDay } from '../../basics';
import type { Assist, GameTypes, Player, WrittenPlayer } from '../../game';
import { Journal } from '../../storage';

const RESULTS_FILE = 'results.jsonl';

// The schemas beside this file describe the fields.

/** A set-up as it is written to a file, where the first player is 1 or 2. */
type WrittenSetup = { readonly first: number };

export interface ResultEntry {
  readonly at: string;
  readonly id: string;
  readonly setup: WrittenSetup;
  readonly players: readonly Player[];
  readonly assists: readonly Assist[];
  readonly played: number;
  readonly winner: number | null;
  readonly scores?: readonly number[];
  readonly seed?: number;
  readonly moves?: string;
  readonly left?: 'help' | 'dropped' | 'unfinished';
  readonly lost?: boolean;
}

export type WrittenResult = Omit<ResultEntry, 'players'> & { readonly players: readonly WrittenPlayer[] };

export interface PuzzleTry {
  readonly at: string;
  readonly key: string;
  readonly level: number;
  readonly solved: boolean;
  readonly helped: boolean;
  readonly hint?: true;
  readonly source?: 'mistake' | 'lesson';
  readonly daily?: string;
}

export interface ReviewedGame {
  readonly at: string;
  readonly game: number;
  readonly moves: number;
  readonly sound: number;
  readonly helped: boolean;
  readonly id?: string;
  readonly faults?: Readonly<Record<string, { readonly count: number; readonly cost: number }>>;
  readonly puzzles?: readonly string[];
  readonly mistakes?: {
    readonly setup: WrittenSetup;
    readonly moves: readonly string[];
    readonly at: readonly number[];
  };
}

export interface DailyGame {
  readonly at: string;
  readonly day: string;
  readonly key: string;
  readonly onItsDay: boolean;
  readonly helped: boolean;
  readonly moves: readonly string[];
  readonly result?: { readonly score: number; readonly par: number };
}

interface PlayerRecord {
  readonly results: Journal<WrittenResult>;
  readonly reviews: Journal<ReviewedGame>;
  readonly puzzles: Journal<PuzzleTry>;
  readonly daily: Journal<DailyGame>;
  /** A line for each move of one day's game, until it is finished. */
  dailyMoves(day: string): Journal<DailyGame>;
}

/** The files that hold all that a player has done. Two terminals may write the same line, so readers drop repeats. */
export function recordOf<G extends GameTypes>({ library: { folder } }: Context<G>): PlayerRecord {
  return {
    results: new Journal(path.join(folder, RESULTS_FILE), resultsSchema),
    reviews: new Journal(path.join(folder, 'reviews.jsonl'), reviewsSchema),
    puzzles: new Journal(path.join(folder, 'puzzles.jsonl'), puzzlesSchema),
    daily: new Journal(path.join(folder, 'daily.jsonl'), dailySchema),
    dailyMoves: (day) => new Journal(path.join(folder, `daily-${day}.jsonl`), dailySchema),
  };
}

export const hasResults = <G extends GameTypes>({ library }: Context<G>): boolean =>
  fs.existsSync(path.join(library.folder, RESULTS_FILE));

export const timestamp = <G extends GameTypes>({ surroundings }: Context<G>): string =>
  new Date(surroundings.now()).toISOString();

export const today = <G extends GameTypes>({ surroundings }: Context<G>): string =>
  formatDay(surroundings.now());
