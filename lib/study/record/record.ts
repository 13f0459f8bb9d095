import path from 'node:path';
import { schema as puzzlesSchema } from '#dist/schemas/puzzles.js';
import { schema as reviewsSchema } from '#dist/schemas/reviews.js';
import type { GameTypes } from '../../game/rules';
import type { Context } from '../../app/context';
import type { SaveDocument } from '../../saves/document';
import { Journal } from '../../storage/journal';

/** The schemas beside this file describe the fields. */
export interface PuzzleTry {
  readonly at: string;
  readonly key: string;
  readonly level: number;
  readonly solved: boolean;
  readonly helped: boolean;
  readonly daily?: string;
}

export interface ReviewedGame {
  readonly at: string;
  readonly game: number;
  readonly moves: number;
  readonly sound: number;
  readonly helped: boolean;
  readonly mistakes?: Pick<SaveDocument, 'setup' | 'moves'> & { readonly at: readonly number[] };
}

/** What the saved games cannot tell: the puzzles tried, and what the reviews found. */
export const recordOf = <G extends GameTypes>({
  library: { folder },
}: Context<G>): { puzzles: Journal<PuzzleTry>; reviews: Journal<ReviewedGame> } => ({
  puzzles: new Journal(path.join(folder, 'puzzles.jsonl'), puzzlesSchema),
  reviews: new Journal(path.join(folder, 'reviews.jsonl'), reviewsSchema),
});
