import type { GameTypes } from '../../game';
import { Waiting, type Shell } from '../../terminal';
import type { Analysis } from './analysis';
import { recordReview } from './recording';

interface Hooks {
  /** Leaves out the moves of the other side. */
  readonly ownMovesOnly?: boolean;
  /** The move that the player is looking at. */
  inView?(): number;
  progressed?(): void;
}

/** Fills in an analysis, one move after another, without holding up a key. Then it adds the review to the record. */
export class Analyser<G extends GameTypes> {
  private readonly waiting: Waiting;
  private isDone = false;

  constructor(
    shell: Shell,
    private readonly analysis: Analysis<G>,
    private readonly hooks: Hooks,
  ) {
    this.waiting = new Waiting(shell);
  }

  start(): void {
    const { analysis, hooks, waiting } = this;
    if (this.isDone || waiting.active) return;
    const index =
      hooks.ownMovesOnly && analysis.ownMovesKnown ? undefined : analysis.nextUnknown(hooks.inView?.());
    if (index === undefined) {
      this.isDone = true;
      return waiting.for(recordReview(analysis), () => undefined);
    }
    waiting.for(analysis.review(index), () => {
      hooks.progressed?.();
      this.start();
    });
  }

  stop(): void {
    if (this.waiting.active) this.isDone = false;
    this.waiting.stop();
  }
}
