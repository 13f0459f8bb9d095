import type { Context } from '../../app';
import type { Text } from '../../basics';
import type { GameTypes, Session } from '../../game';
import type { PosedPuzzle } from './posed';

export interface TryOutcome {
  readonly words: Text;
  /** One line that is meant to be copied. */
  readonly line: Text;
}

/** Keeps in the record how a puzzle goes, on the full screen and in line mode alike. */
export interface Recorder<G extends GameTypes> {
  hinted(): void;
  /** The player has asked for the solution. */
  revealed(): void;
  /** Called after each of the player's own moves, verdicts and undos. */
  changed(session: Session<G>): void;

  /** What to say of a try that is over, in place of the usual words. */
  outcome?(session: Session<G>): TryOutcome;
}

type TryEvent = 'hint' | 'failed' | 'shown' | 'solved';

/** Writes a puzzle's first hint, its first failure, the first look at its solution, and its first success. */
export class TryRecorder<G extends GameTypes> implements Recorder<G> {
  private readonly written = new Set<TryEvent>();
  /** Settled when the puzzle is opened, so that midnight does not break a streak. */
  private readonly daily: string | undefined;

  constructor(
    private readonly context: Context<G>,
    private readonly posed: PosedPuzzle<G>,
  ) {
    this.daily = posed.day === context.today ? posed.day : undefined;
  }

  hinted(): void {
    this.write('hint');
  }

  revealed(): void {
    this.write('shown');
  }

  changed({ verdict, match }: Session<G>): void {
    // A puzzle that was saved to a file brings its hints along.
    if (match.assists.includes('hint')) this.hinted();
    if (verdict && verdict.status !== 'open') this.write(verdict.status);
  }

  private write(event: TryEvent): void {
    const { context, written, daily } = this;
    const { key, puzzle, source } = this.posed;
    if (written.has(event) || written.has('solved')) return;
    const [solved, hint] = [event === 'solved', event === 'hint' || undefined];
    context.record.puzzles.note({
      key,
      level: puzzle.goal.level,
      solved,
      helped: hint ?? written.size > 0,
      hint,
      shown: event === 'shown' || undefined,
      source,
      daily,
    });
    written.add(event);
  }
}
