import type { Context } from '../../app';
import { attempt, Refusal, type Text } from '../../basics';
import type { GameTypes, Session } from '../../game';
import { recordOf, timestamp, today, type PuzzleTry } from '../record/record';
import type { PosedPuzzle } from './posed';
import { isUnaided } from './progress';
import { comesBackOn } from './retries';

/** Gets the cause of a write that failed. */
export type Warn = (cause: Text) => void;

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

/** Without `warn` nothing is written, since a script leaves nothing on disk. */
export function writeOrWarn(warn: Warn | undefined, write: () => void): void {
  const failure = warn && attempt(write);
  if (failure instanceof Refusal) warn?.(failure.text);
}

/** Writes a puzzle's first hint, its first failure and its first success. */
export class TryRecorder<G extends GameTypes> implements Recorder<G> {
  private readonly written = new Set<'hint' | 'failed' | 'solved'>();
  /** Settled when the puzzle is opened, so that midnight does not break a streak. */
  private readonly daily: string | undefined;

  constructor(
    private readonly context: Context<G>,
    private readonly posed: PosedPuzzle<G>,
    private readonly warn?: Warn,
  ) {
    this.daily = posed.day === today(context) ? posed.day : undefined;
  }

  hinted(): void {
    this.write('hint');
  }

  revealed(): void {
    this.write('failed');
  }

  changed({ verdict, match }: Session<G>): void {
    // A puzzle that was saved to a file brings its hints along.
    if (match.assists.includes('hint')) this.hinted();
    if (verdict && verdict.status !== 'open') this.write(verdict.status);
  }

  /** Whether a hint or a failure of the last few days, in any terminal, has given the answer away. */
  private wasHelpedLately(): boolean {
    const { context, posed } = this;
    const last = recordOf(context)
      .puzzles.read()
      .entries.findLast(({ key }) => key === posed.key);
    return last !== undefined && !isUnaided(last) && comesBackOn(last) > today(context);
  }

  private write(event: 'hint' | 'failed' | 'solved'): void {
    const {
      context,
      posed: { key, puzzle, source },
      written,
      daily,
    } = this;
    if (written.has(event) || written.has('solved')) return;
    writeOrWarn(this.warn, () => {
      const helped = event === 'hint' || written.size > 0 || this.wasHelpedLately();
      const hint: PuzzleTry['hint'] = event === 'hint' || undefined;
      const outcome = { solved: event === 'solved', helped, hint };
      recordOf(context).puzzles.append({
        at: timestamp(context),
        key,
        level: puzzle.goal.level,
        ...outcome,
        source,
        daily,
      });
    });
    written.add(event);
  }
}
