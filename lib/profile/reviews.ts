import { schema } from '#dist/schemas/reviews.js';
import { attempt, groupsOf, oldestFirst, Refusal } from '../basics';
import { createMatch, isOver, writtenMoves, type GameTypes, type Match, type Puzzle } from '../game';
import { setupOf, type GameData } from '../saves';
import { checksum, type Journal } from '../storage';
import type { RecordOwner } from './owner';
import type { Result } from './result';
import type { Results } from './results';

/** What the coach found in the player's own moves of one game. */
export interface Review {
  readonly at: string;
  readonly moves: number;
  readonly sound: number;
  readonly helped: boolean;
  readonly faults?: Readonly<Record<string, { readonly count: number; readonly cost: number }>>;
  /** The IDs of the puzzles that were made from the mistakes. */
  readonly puzzles?: readonly string[];
}

/** The oldest lines have no `id`. They name their game by a checksum, and their puzzles by positions in it. */
interface Line extends Review {
  readonly id?: string;
  readonly game: number;
  readonly mistakes?: Pick<GameData, 'setup' | 'moves'> & { readonly at: readonly number[] };
}

/** A mistake to try again. Without a `position`, `key` is its puzzle's ID. */
export interface Mistake<G extends GameTypes> {
  readonly key: string;
  readonly position?: Pick<Puzzle<G>, 'setup' | 'moves'>;
}

/** Whether a key has the form `GAME:MOVE`, and so is no ID. */
export const namesPosition = (key: string): boolean => key.includes(':');

export class Reviews<G extends GameTypes> {
  readonly journal: Journal<Line>;

  constructor(
    private readonly owner: RecordOwner<G>,
    private readonly results: Results<G>,
  ) {
    this.journal = owner.journal('reviews', schema);
  }

  get unread(): number {
    return this.journal.unread + this.journal.entries.filter(({ sound, moves }) => sound > moves).length;
  }

  /** One for each game, from the oldest. A line with an `id` takes the place of one without, since it says more. */
  get all(): Review[] {
    const lines = this.journal.entries.filter(({ sound, moves }) => sound <= moves);
    const superseded = new Set(lines.filter(({ id }) => id).map(({ game }) => game));
    const current = lines.filter(({ id, game }) => id || !superseded.has(game));
    return groupsOf(current, ({ id, game }) => id ?? game)
      .map(([first]) => first)
      .sort(oldestFirst);
  }

  /** The finished games that the coach has yet to go through, from the newest. */
  get missing(): Result<G>[] {
    const reviewed = new Set(this.journal.entries.map(({ id }) => id));
    // In a game of two, one move may be none of the player's.
    const hasOwnMoves = ({ played, players }: Result<G>): boolean => played >= players.length;
    return this.results.finished
      .filter((result) => !reviewed.has(result.id) && hasOwnMoves(result) && this.results.hasMoves(result))
      .reverse();
  }

  /** From the newest game. */
  get mistakes(): Mistake<G>[] {
    return this.journal.entries
      .toReversed()
      .flatMap((line) => [...(line.puzzles ?? []).map((key) => ({ key })), ...this.positionsIn(line)]);
  }

  has({ id }: Result<G>): boolean {
    return this.journal.entries.some((line) => line.id === id);
  }

  note({ id, at }: Result<G>, match: Match<G>, review: Omit<Review, 'at'>): void {
    const game = checksum(JSON.stringify([match.setup, match.seed, writtenMoves(match)]));
    const hasPuzzles = this.journal.entries.some((line) => !line.id && line.game === game);
    this.journal.append([{ at, game, id, ...review, puzzles: hasPuzzles ? [] : review.puzzles }]);
  }

  private positionsIn({ game, mistakes }: Line): Mistake<G>[] {
    const rules = this.owner.game;
    if (!mistakes || !rules.setupSchema(mistakes.setup)) return [];
    return mistakes.at.flatMap((played) => {
      const position = { setup: setupOf<G>(mistakes), moves: mistakes.moves.slice(0, played) };
      const match = attempt(() =>
        createMatch(rules, { setup: position.setup, players: [], seed: 0 }, position.moves),
      );
      return match instanceof Refusal || isOver(match) ? [] : { key: `${game}:${played}`, position };
    });
  }
}
