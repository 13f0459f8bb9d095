import type { Context } from '../../app/context';
import { attempt, type Refusal } from '../../basics/refusal';
import { triedMoves } from '../../game/match';
import type { GameTypes } from '../../game/rules';
import { Handle } from '../../runner/handle';
import { think } from '../../runner/thinker';
import { recordOf } from '../record/record';
import { today, type Challenge } from './challenges';

/** Writes how a puzzle went into the record: its first failure, and its first success. */
export class Scorekeeper<G extends GameTypes> {
  private failed = false;
  private closed = false;

  /** `warn` gets a write that failed. Without it, nothing is written. */
  constructor(
    private readonly context: Context<G>,
    private readonly handle: Handle<G>,
    private readonly challenge: Challenge<G>,
    private readonly warn?: (failure: Refusal) => void,
  ) {
    handle.listen((news) => {
      const status = news.type === 'changed' && news.change === 'verdict' && handle.session.verdict?.status;
      if (status && status !== 'open') this.note(status === 'solved');
    });
  }

  /** Whoever has seen the solution cannot solve the puzzle any more. */
  giveUp(): void {
    this.note(false);
    this.closed = true;
  }

  /** A whole answer from the puzzle's start. */
  reveal(): Promise<G['move'][]> {
    this.giveUp();
    return think(this.context.thinker, this.handle.match, 'solution', this.challenge.puzzle, []);
  }

  /** The next move of a right answer. */
  async nextMove(): Promise<G['move']> {
    const { match } = this.handle;
    const { puzzle } = this.challenge;
    return (await think(this.context.thinker, match, 'solution', puzzle, triedMoves(match)))[0];
  }

  private note(solved: boolean): void {
    if (this.closed || (this.failed && !solved)) return;
    const { context, challenge } = this;
    const helped = this.failed || this.handle.match.assists.includes('hint');
    const daily = challenge.day === today(context) ? challenge.day : undefined;
    const entry = {
      at: new Date(context.surroundings.now()).toISOString(),
      key: challenge.key,
      level: challenge.puzzle.goal.level,
      solved,
      helped,
      daily,
    };
    const failure = this.warn && attempt(() => recordOf(context).puzzles.append(entry));
    if (failure) this.warn?.(failure);
    this.failed ||= !solved;
    this.closed = solved;
  }
}
