import { isOver } from '../game/match';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import type { Library } from '../saves/library';
import type { Origin, Slot } from '../saves/slot';
import { savesText } from '../storage/text';
import { sessionText } from '../game/text';
import type { Text } from '../basics/text';
import type { News, Runner } from '../runner/runner';

/** Keeps a running game in its own file of the data folder. It must be the runner's first listener. */
export class Autosave<G extends GameTypes> {
  /** Why the last write failed, while the game exists nowhere else. */
  failure: Text | undefined;
  private slot: Slot;

  /** Unless `automatic`, only a save by hand writes anything. */
  constructor(
    private readonly runner: Runner<G>,
    private readonly library: Library<G>,
    { origin, automatic = true }: { origin?: Origin; automatic?: boolean },
  ) {
    this.slot = library.slot(origin);
    runner.listen((news) => this.hear(news, automatic));
  }

  /** Whether quitting without saving would drop anything. */
  get isAhead(): boolean {
    return this.slot.isAhead || this.failure !== undefined;
  }

  /** Returns the file. */
  saveByHand(): string {
    if (this.runner.match.goal) throw new Refusal(sessionText.puzzleNotSaved);
    return this.write(true);
  }

  /** Saves now, and notes a failure instead of throwing it. */
  flush(): void {
    const saved = attempt(() => this.write(false));
    if (saved instanceof Refusal) this.failure = savesText.notSaved(saved.text);
  }

  revert(): void {
    this.slot.revert();
  }

  private hear(news: News<G>, automatic: boolean): void {
    const { match, link } = this.runner;
    if (news.type !== 'changed' && news.type !== 'replaced') return;
    if (news.type === 'changed' && news.change === 'rematch') this.slot = this.library.slot();
    if (!automatic || match.goal || (link && !link.ticket)) return;
    // A game in which nothing has happened is not worth a file, unless it carries a tally or an invite.
    const begun = match.moves.length > 0 || isOver(match) || match.series || link;
    if (begun || this.slot.hasFile) this.flush();
  }

  private write(byHand: boolean): string {
    const file = this.slot.save(this.runner.match, { byHand, ticket: this.runner.link?.ticket });
    this.failure = undefined;
    return file;
  }
}
