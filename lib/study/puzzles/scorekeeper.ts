import { triedMoves } from '../../game/match';
import { attempt, type Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Context } from '../../app/context';
import type { Runner } from '../../runner/runner';
import { think } from '../../runner/thinker';
import { today, type Challenge } from './challenges';
import { recordOf } from '../record/record';

/** Writes how a puzzle went into the record: its first failure, and its first success. */
export class Scorekeeper<G extends GameTypes> {
  private failed = false;
  private closed = false;

  /** `warn` gets a write that failed. Without it, nothing is written. */
  constructor(
    private readonly context: Context<G>,
    private readonly runner: Runner<G>,
    private readonly challenge: Challenge<G>,
    private readonly warn?: (failure: Refusal) => void,
  ) {
    runner.listen((news) => {
      const status = news.type === 'changed' && news.change === 'verdict' && runner.session.verdict?.status;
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
    return think(this.context.thinker, this.runner.match, 'solution', this.challenge.puzzle, []);
  }

  /** The next move of a right answer. */
  async nextMove(): Promise<G['move']> {
    const { match } = this.runner;
    const { puzzle } = this.challenge;
    return (await think(this.context.thinker, match, 'solution', puzzle, triedMoves(match)))[0];
  }

  private note(solved: boolean): void {
    if (this.closed || (this.failed && !solved)) return;
    const { context, challenge } = this;
    const helped = this.failed || this.runner.match.assists.includes('hint');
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
