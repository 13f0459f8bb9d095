import { orRefusal, Queue, Refusal, type Text } from '../basics';
import { isOver, type GameTypes, type Match } from '../game';
import type { Library, Origin, Slot, Ticket } from '../saves';
import { savesText } from '../storage';

interface Options {
  readonly origin?: Origin;
  readonly ticket?: Ticket;
}

/** Keeps a running game in its own file of the data folder. */
export class Autosave<G extends GameTypes> {
  /** Why the last write failed, while the game exists nowhere else. */
  failure: Text | undefined;
  private slot: Slot;
  private readonly writes = new Queue();
  /** The game as it was last written. */
  private latest: Match<G>;

  constructor(
    private readonly library: Library<G>,
    match: Match<G>,
    private readonly options: Options,
  ) {
    this.slot = library.slot(options.origin);
    this.latest = match;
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
  saveByHand(match: Match<G>): Promise<string> {
    return this.write(match, true);
  }

  revert(): Promise<void> {
    return this.writes.add(() => this.slot.revert());
  }

  private write(match: Match<G>, byHand: boolean): Promise<string> {
    return this.writes.add(async () => {
      const isRematch = match.id !== this.latest.id && match.seed !== this.latest.seed;
      if (isRematch && !this.options.ticket) this.slot = this.library.slot();
      this.latest = match;
      const file = await this.slot.save(match, { byHand, ticket: this.options.ticket });
      this.failure = undefined;
      return file;
    });
  }
}
