// A timed run of puzzles, for the full screen and line mode alike.
import { runUnsaved, type Context } from '../../app';
import { join, present, sentences, type Text } from '../../basics';
import { isDecided, MINUTE, needsCpu, type GameTypes, type Session } from '../../game';
import { USUAL_RUN_MINUTES } from '../../profile';
import type { Handle } from '../../runner';
import { puzzleMatch, type PosedPuzzle } from '../puzzles/posed';
import { TryRecorder } from '../puzzles/recorder';
import { Supply } from './supply';
import { rushText as text } from './text';

const MOST_FAILURES = 3;

/** `setup` gives the grid. */
export interface RunTerms<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly minutes?: number;
  readonly seed?: number;
}

export class Run<G extends GameTypes> {
  readonly minutes: number;
  readonly supply: Supply<G>;
  /** The player's best before this run. */
  readonly best: number;
  readonly failed: PosedPuzzle<G>[] = [];
  solved = 0;
  ending: keyof typeof text.endings | undefined;
  /** Called when the time has run out between two moves. */
  onTimeUp: () => void = () => undefined;
  private spent = 0;
  private running: { readonly since: number; cancel(): void } | undefined;

  constructor(
    private readonly context: Context<G>,
    readonly terms: RunTerms<G>,
  ) {
    this.minutes = terms.minutes ?? USUAL_RUN_MINUTES;
    this.best = context.record.runs.best(this.minutes);
    this.supply = new Supply(context, terms.setup, terms.seed ?? context.surroundings.freshSeed());
  }

  /** In milliseconds. */
  get left(): number {
    const current = this.running ? this.context.surroundings.elapsed() - this.running.since : 0;
    return Math.max(0, Math.round(this.minutes * MINUTE - this.spent - current));
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  get tally(): Text {
    return join([text.solved(this.solved), text.failed(this.failed.length, MOST_FAILURES)], ', ');
  }

  /** How the run ended, and how it compares with the player's best. */
  get result(): Text {
    const { ending = 'left', solved, best, terms } = this;
    const isBest = solved > best && terms.seed === undefined;
    const score = join(present(text.solved(solved), !isBest && best > 0 && text.best(best)), ', ');
    return sentences(join([text.endings[ending], score], ': '), isBest && text.newBest);
  }

  /** Sets up a puzzle of the supply, and starts the clock. Throws a `Refusal` if a club denies it. */
  pose(posed: PosedPuzzle<G>): Handle<G> {
    const handle = runUnsaved(this.supply, { ...puzzleMatch(this.context, posed), policy: { fair: true } });
    handle.listen((news) => news.type === 'changed' && this.follow(posed, handle.session));
    this.follow(posed, handle.session);
    void this.supply.prepare();
    return handle;
  }

  end(ending: NonNullable<Run<G>['ending']>): void {
    const { minutes, solved, failed, terms } = this;
    if (this.ending) return;
    this.stopClock();
    this.supply.stop();
    this.ending = ending;
    const seeded = terms.seed !== undefined || undefined;
    if (solved + failed.length > 0)
      this.context.record.runs.note({ minutes, solved, failed: failed.length, seeded });
  }

  /** The clock runs only while the player can move. */
  private follow(posed: PosedPuzzle<G>, session: Session<G>): void {
    this.stopClock();
    if (this.ending || needsCpu(session)) return;
    if (!isDecided(session)) this.startClock();
    else if (session.verdict?.status === 'solved') this.solved++;
    else this.fail(posed, session);
  }

  /** A puzzle that was failed in a hurry comes back under My mistakes, and moves no rating. */
  private fail(posed: PosedPuzzle<G>, session: Session<G>): void {
    const mistake = { ...posed, source: 'mistake' } as const;
    new TryRecorder(this.context, mistake).changed(session);
    if (this.failed.push(mistake) === MOST_FAILURES) this.end('failures');
  }

  private startClock(): void {
    const { elapsed, after } = this.context.surroundings;
    const cancel = after(this.left, () => {
      this.spent = this.minutes * MINUTE;
      this.end('time');
      this.onTimeUp();
    });
    this.running = { since: elapsed(), cancel };
  }

  private stopClock(): void {
    this.spent = this.minutes * MINUTE - this.left;
    this.running?.cancel();
    this.running = undefined;
  }
}
