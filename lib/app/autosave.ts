import { attempt, orRefusal, Queue, Refusal, type Text } from '../basics';
import { isOver, type GameTypes, type Match } from '../game';
import type { Library, Origin, Slot, Ticket } from '../saves';
import { savesText } from '../storage';

interface Options<G extends GameTypes> {
  readonly origin?: Origin;
  readonly ticket?: Ticket;
  /** Notes in the player's record what became of the game. `after` is null if it was dropped. */
  record(before: Match<G>, after: Match<G> | null): void;
}

/** Keeps a running game in its own file of the data folder. */
export class Autosave<G extends GameTypes> {
  /** Why the last write failed, while the game exists nowhere else. */
  failure: Text | undefined;
  private slot: Slot;
  private readonly writes = new Queue();
  /** The game as the record last heard of it, and as quitting without saving would leave it. */
  private latest: Match<G>;
  private kept: Match<G> | null;

  constructor(
    private readonly library: Library<G>,
    match: Match<G>,
    private readonly options: Options<G>,
  ) {
    this.slot = library.slot(options.origin);
    this.kept = (options.origin?.match as Match<G> | undefined) ?? null;
    this.latest = this.kept ?? match;
  }

  /** Whether quitting without saving would drop anything. */
  get isAhead(): boolean {
    return this.slot.isAhead || this.failure !== undefined;
  }

  /** Notes a failure instead of rejecting, so that play goes on. */
  async save(match: Match<G>): Promise<void> {
    // A game in which nothing has happened is not worth a file, unless it has a tally or an invite to keep.
    const begun = match.moves.length > 0 || isOver(match) || match.series || this.options.ticket;
    if (!begun && !this.slot.hasFile) return;
    const saved = await orRefusal(this.write(match, false));
    if (saved instanceof Refusal) this.failure = savesText.notSaved(saved.text);
  }

  /** Resolves to the file. */
  async saveByHand(match: Match<G>): Promise<string> {
    const file = await this.write(match, true);
    this.kept = match;
    return file;
  }

  revert(): Promise<void> {
    return this.writes.add(() => {
      this.record(this.kept);
      return this.slot.revert();
    });
  }

  private write(match: Match<G>, byHand: boolean): Promise<string> {
    return this.writes.add(async () => {
      const isRematch = match.id !== this.latest.id && match.seed !== this.latest.seed;
      if (isRematch && !this.options.ticket) [this.slot, this.kept] = [this.library.slot(), null];
      this.record(match);
      const file = await this.slot.save(match, { byHand, ticket: this.options.ticket });
      this.failure = undefined;
      return file;
    });
  }

  private record(after: Match<G> | null): void {
    // A result that cannot be noted now is found again in the save.
    attempt(() => this.options.record(this.latest, after));
    this.latest = after ?? this.latest;
  }
}
