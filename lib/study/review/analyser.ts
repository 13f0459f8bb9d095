import type { GameTypes } from '../../game/rules';
import type { Analysis } from './analysis';
import type { Shell } from '../../terminal/widgets/shell';
import { Waiting } from '../../terminal/widgets/waiting';

interface Hooks {
  /** Whether to go on; by default until every move is done. */
  wanted?(): boolean;
  /** The move that the player is looking at. */
  inView?(): number;
  progressed?(): void;
}

/** Fills in an analysis, one move after another, without holding up a key. */
export class Analyser<G extends GameTypes> {
  private readonly waiting: Waiting;

  constructor(
    shell: Shell,
    private readonly analysis: Analysis<G>,
    private readonly hooks: Hooks,
  ) {
    this.waiting = new Waiting(shell);
  }

  start(): void {
    const { analysis, hooks } = this;
    const index = hooks.wanted?.() === false ? undefined : analysis.nextUnknown(hooks.inView?.());
    if (index === undefined || this.waiting.active) return;
    this.waiting.for(analysis.review(index), () => {
      hooks.progressed?.();
      this.start();
      analysis.record();
    });
  }

  stop(): void {
    this.waiting.stop();
  }
}
