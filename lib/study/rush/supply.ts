// The puzzles of a timed run, which are made while the player thinks.
import type { Context } from '../../app';
import { orRefusal, Queue, Refusal } from '../../basics';
import { derivedSeed, PUZZLE_LEVELS, type GameTypes } from '../../game';
import type { Thinker } from '../../runner';
import { freshPuzzle, notationOf, type PosedPuzzle } from '../puzzles/posed';

const PUZZLES_PER_LEVEL = 3;
/** Enough for some quick answers in a row, even if one puzzle is slow to make. */
const MADE_AHEAD = 3;

export class Supply<G extends GameTypes> {
  /** For all questions during the run. A new one would cancel the making of a puzzle, so here they wait their turn. */
  readonly thinker: Thinker;
  private readonly made = new Map<number, Promise<PosedPuzzle<G>>>();
  private taken = 0;
  private isPreparing = false;

  constructor(
    private readonly context: Context<G>,
    private readonly setup: G['setup'],
    private readonly seed: number,
  ) {
    const queue = new Queue();
    this.thinker = { ask: (question, signal) => queue.add(() => context.thinker.ask(question, signal)) };
  }

  /** Rejects with a `Refusal` if the puzzle cannot be made. */
  async next(): Promise<PosedPuzzle<G>> {
    const posed = await this.make(this.taken);
    this.made.delete(this.taken++);
    return posed;
  }

  /** Makes the next few puzzles, one at a time, so that a verdict waits for one at most. */
  async prepare(): Promise<void> {
    this.isPreparing = true;
    for (let ahead = 0; ahead < MADE_AHEAD && this.isPreparing; ahead++)
      if ((await orRefusal(this.make(this.taken + ahead))) instanceof Refusal) return;
  }

  /** To be called before the thinker is used for anything else. */
  stop(): void {
    this.isPreparing = false;
  }

  private make(index: number): Promise<PosedPuzzle<G>> {
    const { game, record, surroundings } = this.context;
    const { easiestThemes = [] } = notationOf(game);
    const usual = Math.max(0, index - easiestThemes.length);
    const request = {
      setup: this.setup,
      theme: easiestThemes.at(index),
      level: Math.min(PUZZLE_LEVELS, 1 + Math.floor(usual / PUZZLES_PER_LEVEL)),
      seed: derivedSeed(this.seed, index),
    };
    const making =
      this.made.get(index) ??
      freshPuzzle({ game, record, surroundings, thinker: this.thinker }, request).catch((error: unknown) => {
        this.made.delete(index);
        throw error;
      });
    this.made.set(index, making);
    return making;
  }
}
